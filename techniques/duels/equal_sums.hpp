// The sets of digits that a run could hold, and whether two runs could tie with them.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "dueldoku/techniques/duels/side.hpp"

namespace dueldoku::techniques {

struct RunOptions {
  /// Every set for every length in `allowed`, by rising sum.
  RunOptions(const Side& run, Values allowed);
  explicit RunOptions(const Side& run) : RunOptions(run, run.lengths()) {}

  /// The sets with this sum.
  std::span<const Values> withSum(int sum) const { return within(sum, sum); }
  std::span<const Values> within(int low, int high) const;
  /// Cites all that the options rest on, and shows the run.
  void cite(Explanation& why, Mark::Role role) const;

  /// The cells of the run, if the options settle its length.
  Phrase name() const { return lengths.single() ? say::run(side.first(lengths.min())) : side.name(); }

  Side side;
  Values lengths;
  std::span<const Values> sets;
  Values sums;

 private:
  struct List {
    std::vector<Values> sets;
    Values sums;
    /// Where the sets of each sum begin.
    std::array<std::int16_t, kTotalLimit + 2> starts{};
  };

  using SetList = boost::container::static_vector<Values, std::size_t{1} << kLargestChaosSize>;

  static std::shared_ptr<const List> listOf(const SetList& found);

  std::shared_ptr<const List> list_;
};

bool canTie(const RunOptions& a, const RunOptions& b);

/// The reason why two runs cannot tie: the few sums that one of them has in range, none of which fits.
class Mismatch {
 public:
  Mismatch(const RunOptions& a, const RunOptions& b);

  /// The sets that a reader has to try against the other run.
  int tries() const { return std::max(static_cast<int>(tried_.size()), 1); }
  Phrase tell(Explanation& why) const;

 private:
  /// Starts from the run with the fewer sets in range.
  void choose();
  Phrase sayLimits() const;

  /// The runs as they were given, and with only the lengths that could tie.
  std::array<RunOptions, 2> given_;
  RunOptions own_;
  RunOptions other_;
  /// The sums of `own_` that are tried, and whether the total of both runs is what bounds them.
  int least_ = 0;
  int most_ = 0;
  bool byTotal_ = false;
  std::span<const Values> tried_;
};

}  // namespace dueldoku::techniques
