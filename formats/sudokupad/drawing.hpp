// What a SudokuPad or f-puzzles file holds: digits, regions, words and shapes, whose meaning is still to be
// found.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dueldoku::sudokupad {

inline constexpr int kNoRegion = -1;

/// In cells, from the top left corner.
struct Spot {
  double row = 0;
  double column = 0;
};

struct Stroke {
  std::vector<Spot> points{};
  std::string colour{};
  /// In pixels, of which a cell has 64.
  double thickness = 0;
  /// An arrow has a head at its last point.
  bool hasHead = false;
  /// The key under which f-puzzles lists it, if it is a constraint and not only drawn.
  std::string constraint{};
};

/// A rectangle or circle, with any text in it.
struct Figure {
  Spot centre{};
  double width = 0;
  double height = 0;
  /// In degrees, clockwise.
  double angle = 0;
  bool rounded = false;
  std::string text{};
  std::string fill{};
  std::string outline{};
};

struct Cage {
  /// Their centres.
  std::vector<Spot> cells{};
  std::string value{};
  /// As for a stroke.
  std::string constraint{};
};

struct DrawnCell {
  std::string given{};
  int region = kNoRegion;
  /// The player's digit, or candidates.
  std::vector<std::string> entered{};
};

struct Drawing {
  std::string title;
  std::string author;
  std::string source;
  std::string rules;
  /// One character a cell.
  std::string solution;
  std::string solutionRegions;
  int rows = 0;
  int columns = 0;
  /// In reading order.
  std::vector<DrawnCell> cells;
  std::vector<Stroke> strokes;
  std::vector<Figure> figures;
  std::vector<Cage> cages;
  /// What else it has that may be a rule, as in `the rule "antiknight"`.
  std::vector<std::string> others;
};

/// Reads the JSON of either program, or SudokuPad's zipped text. Throws `InputError` if it is neither.
Drawing readDrawing(std::string_view text);

}  // namespace dueldoku::sudokupad
