// The command convert.
#include <fmt/format.h>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/losses.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/pasted/hodoku_line.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"

namespace dueldoku::app {
namespace {

struct ConvertArguments : Arguments {
  std::string form = "duel";
  bool withMarks = false;

  /// These two forms are `.duel` records, and so carry everything.
  bool writesRecords() const { return form == "duel" || form == "text"; }
};

/// The answer check is the stated solution, or else the only one that there is.
std::string linkOf(const ConvertArguments& arguments, Puzzle puzzle, const std::string& title) {
  const auto write = arguments.withMarks ? writeSudokuPadLinkWithMarks : writeSudokuPadLink;
  // A clue that cannot be drawn is refused before any search.
  std::string link = write(puzzle);
  if (!puzzle.statedDigits.empty()) return link;
  Progress progress(title);
  const exact::Solutions found = exact::findSolutions(
      puzzle, {arguments.searchLimit.value_or(exact::kDefaultSearchLimit), progress.ticker()});
  if (found.count == SolutionCount::One) {
    puzzle.statedDigits = found.examples.front().digits;
    return write(puzzle);
  }
  std::string_view cause = "the search for its solution reached its limit";
  if (found.count == SolutionCount::None) cause = "it has no solution";
  if (found.count == SolutionCount::Many) cause = "it has more than one solution";
  complain(fmt::format("{}: the link has no answer check, as {}", inQuotes(title), cause));
  return link;
}

bool showsInPicture(const Fact& clue, const Grid& grid) {
  using Kind = Fact::Kind;
  if (clue.kind == Kind::Digit) return clue.places();
  if (clue.kind == Kind::Joined || clue.kind == Kind::Separate) return grid.distance(clue.a, clue.b) == 1;
  return clue.kind != Kind::NoTie && clue.kind != Kind::Sum && clue.kind != Kind::EdgePoints &&
         !clue.concernsRun();
}

std::string pictureOf(const Puzzle& puzzle, const std::string& title) {
  const Grid& grid = puzzle.board.grid();
  for (const Fact& clue : puzzle.clues) {
    if (!showsInPicture(clue, grid))
      throw InputError(fmt::format("a picture cannot carry the clue {}", writeFact(clue, grid)));
  }
  return drawSvg({.puzzle = puzzle, .position = Position(puzzle), .pencilMarks = false}, title);
}

std::string converted(const ConvertArguments& arguments, const Puzzle& puzzle, const std::string& title) {
  if (arguments.form == "sudokupad") return linkOf(arguments, puzzle, title) + "\n";
  if (arguments.form == "line")
    return (arguments.withMarks ? writeHodokuLine(puzzle) : writeDigitLine(puzzle)) + "\n";
  if (arguments.form == "svg") return pictureOf(puzzle, title);
  return arguments.form == "text" ? writeTypedGrid(puzzle) : writeDuel(puzzle);
}

int runConvert(const ConvertArguments& arguments) {
  if (arguments.withMarks && arguments.form == "svg")
    throw InputError("a picture shows only the clues, so --with-marks does not go with --to svg");
  const LossFinder findLoss = [&](const std::string& old, const std::string& fresh) {
    return lossOfPuzzles(old, fresh, readOptionsOf(arguments));
  };
  // A picture cannot be read back, so it never stands in for its puzzle.
  Output output(arguments, arguments.form == "svg" ? LossFinder() : findLoss);
  int status = kDone;
  std::size_t read = 0;
  std::size_t written = 0;
  // Held back until it is known to be the only one.
  std::string picture;
  const auto convert = [&](const PuzzleEntry& entry) {
    if (++read > 1 && arguments.form == "svg")
      throw InputError("a picture shows one puzzle; pick it with --puzzle");
    if (!entry.puzzle) {
      status = kUnreadable;
      return complain(entry.error);
    }
    const std::string title = entry.title.empty() ? fmt::format("puzzle {}", read) : entry.title;
    std::string text;
    try {
      text = converted(arguments, *entry.puzzle, title);
    } catch (const InputError& error) {
      status = kUnreadable;
      return complain(fmt::format("{}: {}; --to duel and --to text can", inQuotes(title), error.what()));
    }
    if (!entry.puzzle->marks.empty() && !arguments.writesRecords() && !arguments.withMarks) {
      complain(fmt::format("{}: its marks are left aside{}", inQuotes(title),
                           arguments.form == "svg" ? "" : "; --with-marks carries them"));
    }
    if (written++ > 0 && arguments.writesRecords()) output.add("---\n");
    for (const std::string& comment : entry.comments) output.add(comment + "\n");
    arguments.form == "svg" ? picture.swap(text) : output.add(text);
  };
  forEachPuzzle(arguments, convert, Marks::Used);
  output.add(picture);
  output.finish(status);
  return status;
}

}  // namespace

Command convertCommand() {
  const auto arguments = std::make_shared<ConvertArguments>();
  return commandOn(
      arguments, "convert", "The puzzle in another form",
      {puzzleOptions(*arguments),
       {{"--to", "The form to write", &arguments->form, {"duel", "sudokupad", "line", "text", "svg"}},
        {"--with-marks", "Carry the player's marks in a line or a link too", &arguments->withMarks}},
       outputOptions(*arguments, {}),
       {searchLimitOption(*arguments)}},
      runConvert);
}

}  // namespace dueldoku::app
