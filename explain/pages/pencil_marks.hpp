// Which cells a diagram shows with their candidates.
#pragma once

#include <set>
#include <vector>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

class PencilMarks {
 public:
  explicit PencilMarks(const Steps& steps) : steps_(steps) {}

  /// For each idea in turn: the cells that have few candidates, that earlier steps have narrowed or whose
  /// digits the idea argues about. Those of earlier diagrams stay, as a solver's pencil marks do.
  std::vector<Cell> before(const Idea& idea, const State& state);

 private:
  void addCellsOf(const Facts& facts);
  void addCellsArguedBy(const Step& step);

  const Steps& steps_;
  std::set<Cell> cells_;
};

}  // namespace dueldoku
