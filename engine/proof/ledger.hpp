// The ledger knows which step supplied each note, and so what a premise rests on once bookkeeping is
// undone.
#pragma once

#include <vector>

#include "dueldoku/engine/state/state.hpp"

namespace dueldoku {

/// One noted fact that a premise rests on.
struct Support {
  /// For facts that the ledger's starting state already held.
  static constexpr int kOutside = -2;
  /// For the supposition of a case.
  static constexpr int kSupposed = -1;

  int step = kOutside;
  Fact fact;
};

class Ledger {
 public:
  explicit Ledger(State start);

  /// Steps must be recorded in order.
  void record(int step, std::span<const Fact> facts);
  /// What a fact rests on, given `now`, the state before step `time`, which must know it.
  /// Bookkeeping goes before a struck candidate, since placed digits stay on the path anyway.
  std::vector<Support> supportOf(const Fact& fact, const State& now, int time) const;

 private:
  class Inquiry;
  struct Entry {
    int step;
    Fact fact;
  };

  State start_;
  /// By cell.
  std::vector<std::vector<Entry>> digits_;
  /// Points and ties ruled out, by edge.
  std::vector<std::vector<Entry>> duels_;
  std::vector<Entry> joins_;
  /// Places in `joins_`, by the starting state's anchor of either cell.
  std::vector<std::vector<int>> joinsAt_;
  std::vector<Entry> separations_;
  std::vector<Entry> sums_;
  std::vector<Entry> runs_;
};

}  // namespace dueldoku
