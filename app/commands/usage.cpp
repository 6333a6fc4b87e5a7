// The command usage: the man page and the shell completions, from the commands' tables.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku::app {
namespace {

std::string inRoff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char each : text) escaped.append(each == '-' ? "\\" : "").append(1, each);
  return escaped;
}

std::string withSeparator(const std::string& names, std::string_view separator) {
  const std::size_t comma = names.find(',');
  return comma == std::string::npos
             ? names
             : fmt::format("{}{}{}", names.substr(0, comma), separator, names.substr(comma + 1));
}

std::string manEntry(const Option& option) {
  std::string value = fmt::format("{}", fmt::join(option.choices, "|"));
  if (value.empty() && !option.isArgument() && !std::holds_alternative<bool*>(option.target))
    value = std::holds_alternative<std::vector<std::string>*>(option.target) ? "LIST"
                                                                             : (option.range ? "N" : "VALUE");
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", inRoff(withSeparator(option.names, ", ")),
                     inRoff(value), inRoff(option.help));
}

std::string manPage(const std::vector<Command>& commands) {
  std::string page =
      ".TH DUELDOKU 1\n.SH NAME\ndueldoku \\- solve Duelling Regions and other Sudoku as people do, and "
      "explain how\n"
      ".SH SYNOPSIS\n.B dueldoku\n.I COMMAND\n[\\fIOPTION\\fR...] [\\fIFILE\\fR]\n.SH COMMANDS\n";
  for (const Command& command : commands) {
    page += fmt::format(".SS {}\n{}.\n", command.name, inRoff(command.help));
    for (const Option& option : command.options) page += manEntry(option);
  }
  return page.append(
      ".SH EXIT STATUS\n0 when done, 1 when the answer is negative, and 2 when the call or the input cannot "
      "be read.\n"
      ".SH SEE ALSO\nThe manual in share/doc/dueldoku, and the puzzles in share/dueldoku/corpus, under the "
      "install prefix.\n");
}

std::string bashCompletions(const std::vector<Command>& commands) {
  std::vector<std::string> techniques;
  for (const Technique& technique : standardCatalogue()) techniques.push_back(technique.name);
  std::vector<std::string> names;
  std::string values;
  std::string flags;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::string own = "--help";
    for (const Option& option : command.options) {
      if (option.isArgument()) continue;
      own.append(" ").append(withSeparator(option.names, " "));
      const bool namesTechnique = option.names == "--without" || option.names == "--technique" ||
                                  option.names == "--up-to" || option.names == "--lesson";
      if (namesTechnique || !option.choices.empty())
        values += fmt::format("    '{} {} '*) words='{}' ;;\n", command.name, option.names,
                              fmt::join(namesTechnique ? techniques : option.choices, " "));
    }
    flags += fmt::format("    '{} '*' -'*) words='{}' ;;\n", command.name, own);
  }
  return fmt::format(
      "_dueldoku() {{\n  local words='' current=${{COMP_WORDS[COMP_CWORD]}}\n"
      "  case \"${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}} $current\" in\n{}{}  esac\n"
      "  if ((COMP_CWORD == 1)); then words='{} --help --version'; fi\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n}}\ncomplete -o default -F "
      "_dueldoku dueldoku\n",
      values, flags, fmt::join(names, " "));
}

int runUsage(const Arguments& arguments) {
  Output output(arguments);
  output.add(arguments.format == "bash" ? bashCompletions(allCommands()) : manPage(allCommands()));
  output.finish(kDone);
  return kDone;
}

}  // namespace

Command usageCommand() {
  const auto arguments = std::make_shared<Arguments>();
  arguments->format = "man";
  return commandOn(
      arguments, "usage", "The man page, or the completions for Bash",
      {{{"--as", "Which of the two", &arguments->format, {"man", "bash"}}}, outputOptions(*arguments, {})},
      runUsage);
}

}  // namespace dueldoku::app
