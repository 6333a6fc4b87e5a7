// The command rate.
#include <fmt/core.h>

#include <algorithm>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/explain/rating.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::app {
namespace {

struct RateArguments : Arguments {
  std::vector<std::string> fields{"rating", "effort", "stars"};
};

std::string figureOf(const Rating& rating, const std::string& field) {
  if (field == "stars") return std::to_string(rating.stars);
  return fmt::format("{:.1f}", field == "rating" ? onScale(rating.hardest) : rating.effort);
}

/// Quoted, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csvText(const std::string& text) {
  const std::string shown = printable(text);
  const std::string_view start = trimmed(shown).substr(0, 1);
  std::string cell = start.find_first_of("=+-@") == std::string_view::npos ? "\"" : "\"'";
  for (const char each : shown) cell.append(each == '"' ? 2 : 1, each);
  return cell + "\"";
}

std::string lineFor(const RateArguments& arguments, const std::string& title, std::string_view status,
                    const std::optional<Rating>& rating) {
  if (arguments.format == "csv") {
    std::string line = fmt::format("{},{}", csvText(title), status);
    for (const std::string& field : arguments.fields)
      line.append(",").append(rating ? figureOf(*rating, field) : "");
    return line + "\n";
  }
  std::string line = printable(title) + ":";
  if (!rating) return fmt::format("{} {}\n", line, status);
  for (const std::string& field : arguments.fields)
    line += fmt::format(" {} {},", field, figureOf(*rating, field));
  line.back() = '\n';
  return line;
}

Walkthrough rated(const Arguments& arguments, const Puzzle& puzzle, const Catalogue& catalogue) {
  Progress progress(puzzle.title);
  return rate(puzzle, catalogue, solveOptionsOf(arguments, puzzle, progress));
}

int runRate(const RateArguments& arguments) {
  const Catalogue catalogue = catalogueOf(arguments);
  const std::vector<PuzzleEntry> entries = puzzlesOf(arguments);
  const bool json = arguments.format == "json";
  Output output(arguments.output);
  if (arguments.format == "csv") {
    std::string header = "title,status";
    for (const std::string& field : arguments.fields) header.append(",").append(field);
    output.add(header + "\n");
  }
  int status = kDone;
  int number = 0;
  for (const PuzzleEntry& entry : entries) {
    ++number;
    const std::string title = entry.title.empty() ? fmt::format("puzzle {}", number) : entry.title;
    if (!entry.puzzle) {
      complain(entry.error);
      output.add(json ? writeError(entry.title, entry.error) + "\n" : lineFor(arguments, title, "error", {}));
      status = kUnreadable;
      continue;
    }
    const Walkthrough walk = rated(arguments, *entry.puzzle, catalogue);
    output.add(json ? writeRating(walk, arguments.fields) + "\n"
                    : lineFor(arguments, title, nameOf(walk.status), walk.rating));
    status = std::max(status, statusOf(walk));
  }
  output.finish();
  return status;
}

}  // namespace

Command rateCommand() {
  const auto arguments = std::make_shared<RateArguments>();
  return commandOn(arguments, "rate", "One line a puzzle: rating, effort and stars",
                   {puzzleOptions(*arguments),
                    outputOptions(*arguments, {"text", "csv", "json"}),
                    {{"--fields", "The figures to give", &arguments->fields, {"rating", "effort", "stars"}}},
                    solvingOptions(*arguments)},
                   runRate);
}

}  // namespace dueldoku::app
