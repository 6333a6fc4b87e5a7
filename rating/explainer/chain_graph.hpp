// The links that one kind of plain chain may use, as hops from a true candidate to the next.
#pragma once

#include "dueldoku/rating/explainer/patterns/links.hpp"

namespace dueldoku {

class ChainGraph {
 public:
  struct Allowed {
    bool weakInCell;
    bool strongInCell;
    bool strongInHouse;
  };
  /// A weak link and then a strong one. A 25x25 has 15,625 candidates.
  struct Hop {
    std::int16_t off;
    std::int16_t on;
  };
  /// The shortest chains from a candidate being true to its being false.
  struct Shortest {
    /// 0 if there are none.
    int nodes = 0;
    std::vector<bool> startsAt{};
  };

  ChainGraph(const patterns::Links& links, Allowed allowed);

  /// The candidates that are true if this one is false, or -1.
  std::span<const int> strongOf(int off) const {
    return std::span(links_.strong(off))
        .subspan(allowed_.strongInCell ? 0 : 1,
                 (allowed_.strongInCell ? 1 : 0) + (allowed_.strongInHouse ? 3 : 0));
  }
  std::span<const int> weakOf(int on) const { return links_.weak(on, allowed_.weakInCell); }
  std::span<const Hop> hopsFrom(int on) const {
    return std::span(hops_).subspan(hopStarts_[on], hopStarts_[on + 1] - hopStarts_[on]);
  }
  /// The candidates with a strong link, which are all that a hop can reach.
  std::span<const int> linked() const { return linked_; }
  /// Looks no further than chains of `mostNodes`.
  Shortest shortestRefutations(int mostNodes) const;

 private:
  const patterns::Links& links_;
  Allowed allowed_;
  std::vector<int> linked_;
  std::vector<Hop> hops_;
  std::vector<std::size_t> hopStarts_;
};

}  // namespace dueldoku
