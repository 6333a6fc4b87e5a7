// Conclusions about a cell's digits, in the form that reads best.
#pragma once

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/techniques/digits/digit_sets.hpp"

namespace dueldoku::techniques {

/// Adds that the cell holds one of `allowed`, if that is news. Values that are no digits count for nothing.
inline void narrow(const View& view, Cell cell, Values allowed, Facts& facts) {
  allowed &= view.grid().digits();
  const Values struck = view.candidates(cell) - allowed;
  if (struck.empty()) return;
  const bool fewLeft = !allowed.empty() && (allowed.size() <= 2 || allowed.size() <= struck.size());
  facts.push_back(fewLeft ? Fact::digitIn(cell, allowed) : Fact::digitNot(cell, struck));
}

/// The candidates of up to nine cells, in reading order.
class CandidatesOf {
 public:
  CandidatesOf(const View& view, CellSet cells, Values except = {}) {
    for (const Cell cell : cells) list_.at(count_++) = view.candidates(cell) - except;
  }
  std::span<const Values> all() const { return std::span(list_).first(count_); }

 private:
  CandidateList list_;
  std::size_t count_ = 0;
};

inline CellSet unplaced(const View& view, CellSet cells) {
  CellSet open;
  for (const Cell cell : cells) {
    if (view.digit(cell) == 0) open.add(cell);
  }
  return open;
}

}  // namespace dueldoku::techniques
