#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <range/v3/range/conversion.hpp>
#include <range/v3/view/chunk.hpp>
#include <range/v3/view/enumerate.hpp>
#include <range/v3/view/filter.hpp>
#include <range/v3/view/iota.hpp>
#include <range/v3/view/transform.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/digit_marks.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/colours.hpp"
#include "dueldoku/formats/sudokupad/drawing.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/formats/sudokupad/lz_string.hpp"
#include "dueldoku/formats/sudokupad/recognition.hpp"
#include "dueldoku/formats/sudokupad/rules_text.hpp"
#include "dueldoku/formats/sudokupad/spelled_clues.hpp"

namespace dueldoku {
namespace {

using sudokupad::Spot;

/// In cells.
constexpr double kHalfArrow = 0.2;
constexpr double kScoreOffset = 0.32;
constexpr double kSightArrowTail = 0.22;
constexpr double kSightArrowHead = 0.42;
constexpr double kFrameWidth = 0.8;
constexpr double kOutsidePitch = 0.7;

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

[[noreturn]] void refuseClue(const Fact& clue, const Grid& grid) {
  throw InputError(fmt::format("a SudokuPad link cannot carry the clue {}", writeFact(clue, grid)));
}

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
    } else if (clue.kind == Fact::Kind::Clue) {
      drawSketch(clue, clue.clueKind->sketch(clue));
    } else if (sudokupad::isSpelledOut(clue, puzzle_.board) && grid_.size() <= kLargestChaosSize) {
      return;
    } else if (isBorder(clue, grid_) && !puzzle_.board.regionsKnown()) {
      lines_.push_back(
          fmt::format(R"({{"wayPoints":[{},{}],"thickness":4,"color":"#000000","target":"overlay"}})",
                      spotAt(edge, 0, -0.5), spotAt(edge, 0, 0.5)));
    } else {
      refuseClue(clue, grid_);
    }
  }

  void drawSketch(const Fact& clue, const Sketch& sketch) {
    if (!ownNameOf(clue).empty()) return drawLetter(clue.a, sketch);
    if (!sketch.outside.empty()) return drawOutside(clue.a, sketch);
    if (!sketch.path.empty()) return drawPath(sketch);
    if (sketch.frame == Sketch::Frame::Cage) {
      const std::vector<Cell> cells = clue.cells.list();
      cages_.push_back(
          fmt::format(R"({{"cells":{},"value":"{}","unique":true}})",
                      jsonList(cells | ranges::views::transform([&](Cell cell) { return placeOf(cell); })),
                      sketch.label));
    } else if (sketch.frame != Sketch::Frame::None) {
      drawFrame(clue.a, sketch.frame == Sketch::Frame::Circle, "#707070", kFrameWidth);
    }
    for (const int index : sketch.arrows) drawSmallArrow(clue.a, kCompass.at(index), sketch.hollowArrows);
  }

  void drawFrame(Cell cell, bool rounded, std::string_view colour, double width) {
    underlays_.push_back(fmt::format(
        R"({{"center":{0},"width":{1},"height":{1},"rounded":{2},"backgroundColor":"none","borderColor":"{3}"}})",
        centreOf(cell), width, rounded, colour));
  }

  void drawPath(const Sketch& sketch) {
    std::vector<std::string> points;
    for (const Cell cell : sketch.path) points.push_back(centreOf(cell));
    if (sketch.stroke != Sketch::Stroke::Arrow) {
      const bool wide = sketch.stroke == Sketch::Stroke::Line;
      lines_.push_back(fmt::format(R"({{"wayPoints":{},"thickness":{},"color":"{}"}})", jsonList(points),
                                   wide ? 12 : 4,
                                   wide ? sudokupad::kWideLineColour : sudokupad::kThinLineColour));
      return;
    }
    // Smaller than a count's circle, so that both show in one cell.
    constexpr double kRadius = 0.35;
    const Cell foot = sketch.path.front();
    const int down = grid_.row(sketch.path[1]) - grid_.row(foot);
    const int right = grid_.column(sketch.path[1]) - grid_.column(foot);
    const double reach = kRadius / std::hypot(down, right);
    points.front() =
        jsonSpot({grid_.row(foot) + 0.5 + reach * down, grid_.column(foot) + 0.5 + reach * right});
    drawFrame(foot, true, sudokupad::kShaftColour, 2 * kRadius);
    arrows_.push_back(fmt::format(R"({{"wayPoints":{},"headLength":0.25,"thickness":3,"color":"{}"}})",
                                  jsonList(points), sudokupad::kShaftColour));
  }

  void drawOutside(Cell first, const Sketch& sketch) {
    const Edge outwards{grid_.neighbour(first, sketch.inwards), first};
    int& depth = outsideDepths_[{first, sketch.inwards}];
    for (auto figure = sketch.outside.rbegin(); figure != sketch.outside.rend(); ++figure) {
      overlays_.push_back(fmt::format(
          R"({{"center":{},"width":0.6,"height":0.6,"fontSize":16,"text":"{}","rounded":{},"borderColor":"{}"}})",
          spotAt(outwards, 1.45 + kOutsidePitch * depth++, 0), *figure, sketch.frame == Sketch::Frame::Circle,
          sketch.frame == Sketch::Frame::None ? "none" : sudokupad::kNumberFrameColour));
    }
  }

  /// It only shows the player where a rule applies. The rule itself is spelled out.
  void drawLetter(Cell cell, const Sketch& sketch) {
    const std::string centre = sketch.labelled.near != kNoCell
                                   ? spotAt(sketch.labelled, 0, 0)
                                   : jsonSpot({grid_.row(cell) + 0.2, grid_.column(cell) + 0.8});
    overlays_.push_back(fmt::format(
        R"({{"center":{},"width":0.3,"height":0.3,"fontSize":12,"text":{},"backgroundColor":"#FFFFFF","borderColor":"{}"}})",
        centre, jsonText(sketch.label), sudokupad::kLetterColour));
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
    add("rules", sudokupad::writeRulesText(puzzle_) + sudokupad::spellOutClues(puzzle_));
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
  /// How many numbers stand outside each cell at the rim.
  std::map<std::pair<Cell, Direction>, int> outsideDepths_;
};

/// Two clues can be drawn so that they look like one, as the arrows of two sight lines in one cell do.
void requireReadsBack(const Puzzle& puzzle, const std::string& json) {
  if (std::ranges::count(puzzle.clues, Fact::Kind::Clue, &Fact::kind) == 0) return;
  const Facts read = sudokupad::recognise(sudokupad::readDrawing(json), {.ignoreUnknown = true}).puzzle.clues;
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind == Fact::Kind::Clue && std::ranges::count(read, clue) == 0)
      refuseClue(clue, puzzle.board.grid());
  }
}

std::string linkTo(const Puzzle& puzzle, bool withMarks) {
  const std::string json = Sheet(puzzle, withMarks).json();
  requireReadsBack(puzzle, json);
  std::string link = "https://sudokupad.app/scl";
  for (const char each : sudokupad::compress(json))
    link += isOneOf(each, "+/=") ? fmt::format("%{:02X}", static_cast<int>(each)) : std::string(1, each);
  // A solver draws borders with the pen, which is off unless the link asks for it.
  return puzzle.board.regionsKnown() ? link : link + "?setting-toolpen=1";
}

}  // namespace

std::string writeSudokuPadLink(const Puzzle& puzzle) { return linkTo(puzzle, false); }

std::string writeSudokuPadLinkWithMarks(const Puzzle& puzzle) { return linkTo(puzzle, true); }

}  // namespace dueldoku
