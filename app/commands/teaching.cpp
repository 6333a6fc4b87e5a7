// The commands hint, learn, sheet and serve.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/app/commands/server.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/teach/hints/hint_report.hpp"
#include "dueldoku/teach/learn/lesson_text.hpp"
#include "dueldoku/teach/learn/sheet.hpp"

namespace dueldoku::app {
namespace {

constexpr int kDefaultPort = 8642;
constexpr int kHighestPort = 65535;

/// Each command reads those that it offers.
struct TeachingArguments : Arguments {
  int level = 1;
  bool why = false;
  std::optional<std::string> technique;
  bool answers = false;
  std::string title;
  int port = kDefaultPort;
};

/// The techniques, words and limits that the arguments ask for.
class Means {
 public:
  explicit Means(const Arguments& arguments)
      : arguments_(arguments),
        catalogue_(catalogueOf(arguments)),
        language_(withTeachingWords(languageOf(arguments))) {}

  const Language& language() const { return language_; }
  Tutor tutor(Progress& progress) const {
    return {
        catalogue_,
        language_,
        {.maxWhatIf = arguments_.maxWhatIf, .workLimit = arguments_.workLimit, .onWork = progress.ticker()},
        {arguments_.searchLimit.value_or(exact::kDefaultSearchLimit), progress.ticker()}};
  }

 private:
  const Arguments& arguments_;
  Catalogue catalogue_;
  Language language_;
};

int runHint(const TeachingArguments& arguments) {
  const Means means(arguments);
  const bool json = arguments.format == "json";
  Output output(arguments);
  int status = kDone;
  for (const PuzzleEntry& entry : puzzlesToWorkThrough(arguments, Marks::Used)) {
    if (!entry.puzzle) {
      complain(entry.error);
      if (json) output.add(writeError(entry.title, entry.error) + "\n");
      status = kUnreadable;
      continue;
    }
    Progress progress(entry.title);
    const Tutor tutor = means.tutor(progress);
    const Hint hint = hintFor(*entry.puzzle, tutor, arguments.why);
    output.add(json ? writeHintJson(hint, arguments.level, tutor) + "\n"
                    : writeHintText(hint, arguments.level, tutor, terminalFor(arguments)));
    status = std::max(status,
                      hint.kind == Hint::Kind::Move || hint.kind == Hint::Kind::Solved ? kDone : kNegative);
  }
  output.finish(status);
  return status;
}

int runLearn(const TeachingArguments& arguments) {
  const Means means(arguments);
  Progress progress(arguments.technique.value_or(""));
  const Tutor tutor = means.tutor(progress);
  const Terminal terminal = terminalFor(arguments);
  Output output(arguments);
  output.add(arguments.technique ? writeLesson(*arguments.technique, arguments.answers, tutor, terminal)
                                 : writeContents(tutor, terminal));
  output.finish(kDone);
  return kDone;
}

int runSheet(const TeachingArguments& arguments) {
  const Means means(arguments);
  Output output(arguments);
  Sheet sheet(means.language());
  int status = kDone;
  for (const PuzzleEntry& entry : puzzlesToWorkThrough(arguments)) {
    if (!entry.puzzle) {
      complain(entry.error);
      status = kUnreadable;
      continue;
    }
    Progress progress(entry.title);
    const exact::Solutions solutions = means.tutor(progress).solutionsOf(*entry.puzzle);
    sheet.add(*entry.puzzle, solutions);
    if (solutions.count == SolutionCount::One) continue;
    complain(fmt::format("\"{}\": no single solution to print; check says why", entry.title));
    status = std::max(status, kNegative);
  }
  if (!sheet.empty()) output.add(sheet.html(arguments.title));
  output.finish(status);
  return status;
}

int runServe(const TeachingArguments& arguments) {
  servePage(arguments.port, [](int port) {
    std::cout << fmt::format("http://127.0.0.1:{}/\n", port) << std::flush;
    complain("open that address in a browser; Ctrl-C stops the server");
  });
  return kDone;
}

}  // namespace

std::vector<Command> teachingCommands() {
  const auto hint = std::make_shared<TeachingArguments>();
  const auto learn = std::make_shared<TeachingArguments>();
  const auto sheet = std::make_shared<TeachingArguments>();
  const auto serve = std::make_shared<TeachingArguments>();
  const Option level{"--level",
                     "1 where to look (the default), 2 which idea, 3 the argument, 4 the whole step",
                     &hint->level,
                     {},
                     Option::Range{1, kTopLevel}};
  const Option port{"--port",
                    fmt::format("The port on 127.0.0.1, {} by default; 0 takes a free one", kDefaultPort),
                    &serve->port,
                    {},
                    Option::Range{0, kHighestPort}};
  return {commandOn(hint, "hint", "The next move from a position, or its wrong marks",
                    {puzzleOptions(*hint),
                     {level, {"--why", "Show why a wrong mark is wrong", &hint->why}},
                     outputOptions(*hint, {"text", "json"}),
                     wordingOptions(*hint),
                     solvingOptions(*hint)},
                    runHint),
          commandOn(learn, "learn", "The rules and the list of lessons, or one lesson",
                    {{{"TECHNIQUE", "The lesson to show", &learn->technique},
                      {"--answers", "Give the exercises' answers", &learn->answers}},
                     outputOptions(*learn, {}),
                     wordingOptions(*learn)},
                    runLearn),
          commandOn(sheet, "sheet", "Puzzles to print, as HTML, with the solutions at the back",
                    {puzzleOptions(*sheet),
                     outputOptions(*sheet, {}),
                     {{"--title", "The heading of the sheet", &sheet->title},
                      wordingOptions(*sheet).front(),
                      searchLimitOption(*sheet)}},
                    runSheet),
          commandOn(serve, "serve", "The page for playing, learning and setting", {{port}}, runServe)};
}

}  // namespace dueldoku::app
