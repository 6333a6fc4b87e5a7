#include <fmt/format.h>
#include <fmt/ranges.h>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/chunk.hpp>
#include <range/v3/view/enumerate.hpp>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>
#include <set>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/digit_marks.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/colours.hpp"
#include "dueldoku/formats/sudokupad/drawing.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/formats/sudokupad/lz_string.hpp"
#include "dueldoku/formats/sudokupad/rules_text.hpp"

namespace dueldoku {
namespace {

using sudokupad::Spot;

/// In cells.
constexpr double kHalfArrow = 0.2;
constexpr double kScoreOffset = 0.32;
constexpr double kSightArrowTail = 0.22;
constexpr double kSightArrowHead = 0.42;

/// The text must have no control character but line ends.
std::string jsonText(std::string_view text) {
  std::string json = "\"";
  for (const char each : text) {
    if (isOneOf(each, "\"\\\n")) json += '\\';
    json += each == '\n' ? 'n' : each;
  }
  return json + "\"";
}

std::string jsonSpot(Spot spot) { return fmt::format("[{:g},{:g}]", spot.row, spot.column); }

template <class Range>
std::string jsonList(const Range& items) {
  return fmt::format("[{}]", fmt::join(items, ","));
}

/// One character a digit. SudokuPad turns what a player types into small letters before it compares it with
/// the givens and the solution, so 10 must be "a".
std::string symbolsOf(const std::vector<int>& digits) { return lowerCase(writeDigits(digits)); }

class Sheet {
 public:
  Sheet(const Puzzle& puzzle, bool withMarks)
      : puzzle_(puzzle), grid_(puzzle.board.grid()), cells_(grid_.cellCount(), "{}") {
    for (const Fact& clue : puzzle.clues) draw(clue);
    if (withMarks) drawMarks();
  }

  std::string json() const {
    const auto rows = cells_ | ranges::views::chunk(grid_.size()) |
                      ranges::views::transform([](const auto& row) { return jsonList(row); });
    std::string drawing = fmt::format(
        R"("cellSize":50,"cells":{},"regions":{},"lines":{},"arrows":{},"overlays":{},"metadata":{})",
        jsonList(rows), regions(), jsonList(lines_), jsonList(arrows_), jsonList(overlays_), metadata());
    if (!underlays_.empty()) drawing += fmt::format(R"(,"underlays":{})", jsonList(underlays_));
    if (!cages_.empty()) drawing += fmt::format(R"(,"cages":{})", jsonList(cages_));
    return fmt::format(R"({{"id":"dueldoku-{:016x}",{}}})", checksumOf(drawing), drawing);
  }

 private:
  /// SudokuPad keeps a player's progress under the id, so each puzzle needs its own. This is FNV-1a.
  static std::uint64_t checksumOf(std::string_view text) {
    std::uint64_t sum = 0xCBF29CE484222325U;
    for (const char each : text) sum = (sum ^ static_cast<unsigned char>(each)) * 0x100000001B3U;
    return sum;
  }

  /// A point, measured from the middle of the edge: `across` leads towards its far cell, and `along` follows
  /// it.
  std::string spotAt(Edge edge, double across, double along) const {
    const int down = grid_.row(edge.far) - grid_.row(edge.near);
    const int right = grid_.column(edge.far) - grid_.column(edge.near);
    return jsonSpot({grid_.row(edge.near) + 0.5 + (0.5 + across) * down + along * std::abs(right),
                     grid_.column(edge.near) + 0.5 + (0.5 + across) * right + along * std::abs(down)});
  }

  void draw(const Fact& clue) {
    const Edge edge = clue.edge();
    if (clue.places()) {
      cells_[clue.a] = fmt::format(R"({{"value":"{}"}})", symbolsOf(clue.values.list()));
    } else if (clue.kind == Fact::Kind::Beats) {
      arrows_.push_back(
          fmt::format(R"({{"wayPoints":[{},{}],"headLength":0.15,"thickness":3,"color":"#000000"}})",
                      spotAt(edge, -kHalfArrow, 0), spotAt(edge, kHalfArrow, 0)));
    } else if (clue.kind == Fact::Kind::Tie) {
      overlays_.push_back(fmt::format(
          R"({{"center":{},"angle":45,"width":0.22,"height":0.22,"backgroundColor":"#FFFFFF","borderColor":"#000000"}})",
          spotAt(edge, 0, 0)));
    } else if (clue.kind == Fact::Kind::Score) {
      const int score = clue.points.min();
      overlays_.push_back(fmt::format(
          R"({{"center":{},"width":0,"height":0.3,"fontSize":12,"text":"{}{}"}})",
          jsonSpot({grid_.row(clue.a) + 0.5 + kScoreOffset, grid_.column(clue.a) + 0.5 + kScoreOffset}),
          score > 0 ? "+" : "", score));
    } else if (clue.kind == Fact::Kind::Clue && isOnlyOneInItsCell(clue)) {
      drawShape(clue, sudokupad::shapeOf(*clue.clueKind));
    } else if (isBorder(clue, grid_) && !puzzle_.board.regionsKnown()) {
      lines_.push_back(
          fmt::format(R"({{"wayPoints":[{},{}],"thickness":4,"color":"#000000","target":"overlay"}})",
                      spotAt(edge, 0, -0.5), spotAt(edge, 0, 0.5)));
    } else {
      throw InputError(fmt::format("a SudokuPad link cannot carry the clue {}", writeFact(clue, grid_)));
    }
  }

  /// The arrows of two sight lines in one cell would read as a single clue.
  bool isOnlyOneInItsCell(const Fact& clue) {
    return clue.clueKind->form != ClueKind::Form::CellAndBearings || sightCells_.insert(clue.a).second;
  }

  void drawShape(const Fact& clue, sudokupad::Shape shape) {
    using sudokupad::Shape;
    if (shape == Shape::Cages) {
      const std::vector<Cell> cells = clue.cells.list();
      cages_.push_back(
          fmt::format(R"({{"cells":{},"value":"{}","unique":true}})",
                      jsonList(cells | ranges::views::transform([&](Cell cell) { return placeOf(cell); })),
                      clue.values.min()));
    } else if (shape == Shape::Circles || shape == Shape::Squares) {
      underlays_.push_back(fmt::format(
          R"({{"center":{},"width":0.8,"height":0.8,"rounded":{},"backgroundColor":"none","borderColor":"#707070"}})",
          centreOf(clue.a), shape == Shape::Circles));
    } else {
      for (const int index : clue.values)
        drawSmallArrow(clue.a, kCompass.at(index), shape == Shape::GreyArrows);
    }
  }

  void drawSmallArrow(Cell cell, const Bearing& bearing, bool grey) {
    const auto spot = [&](double distance) {
      return jsonSpot({grid_.row(cell) + 0.5 + distance * bearing.down,
                       grid_.column(cell) + 0.5 + distance * bearing.right});
    };
    arrows_.push_back(fmt::format(R"({{"wayPoints":[{},{}],"headLength":0.1,"thickness":2,"color":"{}"}})",
                                  spot(kSightArrowTail), spot(kSightArrowHead),
                                  grey ? sudokupad::kGreyArrowColour : "#000000"));
  }

  std::string placeOf(Cell cell) const { return fmt::format("[{},{}]", grid_.row(cell), grid_.column(cell)); }

  std::string centreOf(Cell cell) const {
    return jsonSpot({grid_.row(cell) + 0.5, grid_.column(cell) + 0.5});
  }

  /// A link has no place for a player's digit, so that becomes the only centre mark of its cell.
  void drawMarks() {
    constexpr std::string_view kForm = "a SudokuPad link";
    const std::vector<CellMarks> digitMarks = digitMarksOf(puzzle_, kForm);
    for (const auto& [cell, marks] : ranges::views::enumerate(digitMarks)) {
      const Values shown = marks.digit == 0 ? marks.candidates : Values{marks.digit};
      if (shown == grid_.digits()) continue;
      cells_[cell] = fmt::format(R"({{"centremarks":["{}"]}})", fmt::join(symbolsOf(shown.list()), R"(",")"));
    }
    for (const Fact& mark : puzzle_.marks) {
      const bool join = mark.kind == Fact::Kind::Joined;
      if (mark.kind == Fact::Kind::Digit) continue;
      if (!join && !isBorder(mark, grid_)) refuseMark(mark, grid_, kForm);
      lines_.push_back(fmt::format(R"({{"wayPoints":[{},{}],"thickness":4,"color":"{}","target":"overlay"}})",
                                   join ? centreOf(mark.a) : spotAt(mark.edge(), 0, -0.5),
                                   join ? centreOf(mark.b) : spotAt(mark.edge(), 0, 0.5),
                                   sudokupad::kPenColour));
    }
  }

  /// Where the solver must find the regions, one region of all the cells draws the rim.
  std::string regions() const {
    const Board& board = puzzle_.board;
    const auto cellsOf = [&](int region) {
      const auto belongs = [&](Cell cell) { return !board.regionsKnown() || board.regions[cell] == region; };
      const auto place = [&](Cell cell) { return placeOf(cell); };
      return jsonList(ranges::views::iota(0, grid_.cellCount()) | ranges::views::filter(belongs) |
                      ranges::views::transform(place) | ranges::to_vector);
    };
    return jsonList(ranges::views::iota(0, board.regionsKnown() ? board.size : 1) |
                    ranges::views::transform(cellsOf));
  }

  std::string metadata() const {
    std::vector<std::string> fields;
    const auto add = [&](std::string_view key, const std::string& text) {
      if (!text.empty()) fields.push_back(fmt::format("\"{}\":{}", key, jsonText(text)));
    };
    add("title", printable(puzzle_.title));
    add("author", printable(puzzle_.author));
    add("source", printable(puzzle_.source));
    add("rules", sudokupad::writeRulesText(puzzle_));
    add("solution", symbolsOf(puzzle_.statedDigits));
    add("solutionregions", writeRegions(puzzle_.statedRegions));
    return fmt::format("{{{}}}", fmt::join(fields, ","));
  }

  const Puzzle& puzzle_;
  const Grid& grid_;
  std::vector<std::string> cells_;
  std::vector<std::string> lines_;
  std::vector<std::string> arrows_;
  std::vector<std::string> overlays_;
  std::vector<std::string> underlays_;
  std::vector<std::string> cages_;
  std::set<Cell> sightCells_;
};

std::string linkTo(const Puzzle& puzzle, bool withMarks) {
  std::string link = "https://sudokupad.app/scl";
  for (const char each : sudokupad::compress(Sheet(puzzle, withMarks).json()))
    link += isOneOf(each, "+/=") ? fmt::format("%{:02X}", static_cast<int>(each)) : std::string(1, each);
  // A solver draws borders with the pen, which is off unless the link asks for it.
  return puzzle.board.regionsKnown() ? link : link + "?setting-toolpen=1";
}

}  // namespace

std::string writeSudokuPadLink(const Puzzle& puzzle) { return linkTo(puzzle, false); }

std::string writeSudokuPadLinkWithMarks(const Puzzle& puzzle) { return linkTo(puzzle, true); }

}  // namespace dueldoku
