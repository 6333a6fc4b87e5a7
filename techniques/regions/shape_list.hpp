// Every way to complete a fragment to N cells that can hold N different digits, and why the other tries fail.
#pragma once

#include <boost/container/small_vector.hpp>
#include <vector>

#include "dueldoku/techniques/digits/digit_sets.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {

class ShapeList {
 public:
  /// What is supposed of the shapes, beyond the notes.
  struct Supposed {
    CellSet without{};
    /// This cell holds one of these digits.
    Cell cell = kNoCell;
    Values digits{};
  };

  /// It gives up where there are too many shapes or dead ends to be an argument for a person.
  ShapeList(const View& view, const Growth& growth);
  /// All of them, however many.
  ShapeList(const View& view, const Growth& growth, const Supposed& supposed);

  bool manageable() const;
  const std::vector<CellSet>& shapes() const { return shapes_; }
  /// The cells of all tries.
  CellSet seen() const { return seen_; }
  /// The sentences on why the tries fail. Cites their digits, and adds how many it goes through to `cases`.
  Phrase tellFailures(Explanation& why, int& cases) const;

 private:
  Values candidatesOf(Cell cell) const {
    return cell == supposed_.cell ? supposed_.digits : view_.candidates(cell);
  }
  std::span<const Values> candidatesOf(CellSet cells, CandidateList& list) const;
  void extend(const Growth& growth, CellSet refused);
  /// Each group of cells that a shape was kept from holding, since it has too few digits between them.
  std::vector<CellSet> crowds() const;
  /// For a try that ends too small: why it cannot take what other tries took.
  Phrase sayDeadEnd(CellSet tried) const;
  void addCrowd(CellSet cells, std::vector<CellSet>& crowds) const;

  View view_;
  Growth start_;
  Supposed supposed_;
  bool givesUp_;
  std::vector<CellSet> shapes_;
  boost::container::small_vector<CellSet, 32> tried_;
  /// The tries that end too small with no way on, or full but in pieces.
  boost::container::small_vector<CellSet, 12> strandings_;
  CellSet seen_;
  int deadEnds_ = 0;
};

}  // namespace dueldoku::techniques
