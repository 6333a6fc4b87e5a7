// The grid as a reader has it at one point of a walkthrough: the notes, and each fragment's letter and
// colour. A lettered fragment keeps both to the end, and no other lettered one has its colour.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku {

inline constexpr int kColourCount = 9;
inline constexpr int kNoColour = -1;

class Position {
 public:
  explicit Position(const Puzzle& puzzle);
  /// The finished grid, its regions lettered in reading order.
  Position(const Puzzle& puzzle, const Solution& solution);

  const State& state() const { return state_; }
  /// Empty until the fragment has been named.
  const std::string& letter(Cell cell) const { return tags_[state_.anchor(cell)].letter; }
  /// Single cells and classic boxes have none.
  int colour(Cell cell) const { return tags_[state_.anchor(cell)].colour; }

  /// Whether the cell's fragment is plainly a region of its own, and has no letter yet. Two fragments that
  /// each have more than half a region's cells never join, so letters never merge and at most N are used.
  bool deservesLetter(Cell cell) const;
  /// The cell by which the cell's piece goes. It stays the same from step to step.
  Cell namesakeOf(Cell cell) const;
  /// "region B", "box 5", "the piece at r4c3" or "r4c3's region".
  Phrase sayRegion(Cell cell) const;

  /// Gives the cell's fragment the next letter, and returns it.
  std::string name(Cell cell);
  /// Gives the letters that the step's wording brings in.
  void takeNames(const Step& step);
  void note(const Facts& facts);
  /// Both of the above.
  void advance(const Step& step);

 private:
  struct Tag {
    std::string letter;
    /// Counts the names given; of two, the earlier is kept.
    int seniority = 0;
    int colour = kNoColour;
    /// The cell that names a piece of several cells, until it is taken into a larger one.
    Cell namesake = kNoCell;
  };

  void nameAll();
  void setLetter(Cell cell, std::string letter);
  void join(const Fact& fact);
  std::array<bool, kColourCount> letteredColours(Cell except) const;
  int freshColour(Cell cell, double letteredCost) const;

  State state_;
  /// By anchor.
  std::vector<Tag> tags_;
  int namesGiven_ = 0;
};

}  // namespace dueldoku
