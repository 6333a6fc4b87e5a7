// Where direct logic ends on a set of clues, and how much further it gets with one more. A setter's next clue
// is chosen by that, on the page and in the generator.
#pragma once

#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

class Standstill {
 public:
  /// The toolkit must outlive it.
  Standstill(const Toolkit& toolkit, State start, Difficulty cap);

  /// Where logic ends with these further clues, or null at a contradiction. It is valid until the next call,
  /// and costs far less than a fresh solve. The moves are added to `made`, if that is given.
  const State* with(const Facts& clues, Moves* made = nullptr);

 private:
  /// Returns false at a contradiction.
  bool goOn(Pipeline& pipeline, Moves* made) const;

  const Toolkit& toolkit_;
  Pipeline pipeline_;
  std::optional<Pipeline> fresh_;
  Difficulty cap_;
  bool sound_;
};

int placedDigits(const State& state);
/// Those known to be joins or borders.
int decidedEdges(const State& state);

}  // namespace dueldoku
