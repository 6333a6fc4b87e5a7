#include "dueldoku/techniques/duels/equal_sums.hpp"

#include <algorithm>
#include <numeric>

namespace dueldoku::techniques {
namespace {

std::span<const Values> inRangeOf(const RunOptions& own, const RunOptions& other) {
  return other.sums.empty() ? std::span<const Values>() : own.within(other.sums.min(), other.sums.max());
}

}  // namespace

RunOptions::RunOptions(const Side& run, Values lengths) : side(run) {
  const DigitSets all(run.candidates(lengths.max()));
  for (const int length : lengths) {
    const Values noted = run.notedTotals(length);
    for (const Values set : all.ofLength(length)) {
      if (!noted.has(digitSum(set))) continue;
      sets.push_back(set);
      sums.add(digitSum(set));
    }
  }
  // A counting sort: this runs for every tie in every supposition.
  std::array<int, kTotalLimit> next{};
  for (const Values set : sets) ++next[digitSum(set) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Values> sorted(sets.size());
  for (const Values set : sets) sorted[next[digitSum(set)]++] = set;
  sets = std::move(sorted);
}

std::span<const Values> RunOptions::within(int low, int high) const {
  const auto from =
      std::partition_point(sets.begin(), sets.end(), [&](Values set) { return digitSum(set) < low; });
  return {from, std::partition_point(from, sets.end(), [&](Values set) { return digitSum(set) <= high; })};
}

void RunOptions::cite(Explanation& why, Mark::Role role) const {
  side.citeShortest(why);
  side.citeLongest(why, side.closed() ? Cite::Always : Cite::IfNeeded);
  side.citeLengths(why, Cite::IfNeeded);
  why.citeDigits(side.first(side.shortest()));
  for (const Cell cell : side.first(side.longest())) why.citeDigits(cell, Cite::IfNeeded);
  for (const int length : side.lengths()) why.citeTotal(side.first(length));
  why.show(role, side.first(side.shortest()));
}

bool canTie(const RunOptions& a, const RunOptions& b) {
  for (const int sum : a.sums& b.sums) {
    for (const Values set : a.withSum(sum)) {
      const std::span<const Values> others = b.withSum(sum);
      if (std::any_of(others.begin(), others.end(), [&](Values other) { return !other.meets(set); }))
        return true;
    }
  }
  return false;
}

Mismatch::Mismatch(const RunOptions& a, const RunOptions& b) : own_(&a), other_(&b), tried_(inRangeOf(a, b)) {
  if (inRangeOf(b, a).size() >= tried_.size()) return;
  std::swap(own_, other_);
  tried_ = inRangeOf(b, a);
}

Phrase Mismatch::tell(Explanation& why) const {
  own_->cite(why, Mark::Role::Run);
  other_->cite(why, Mark::Role::OtherRun);
  const auto start = [&](const char* key) {
    return say::message(key).with("own", own_->side.name()).with("other", other_->side.name());
  };
  if (own_->sums.empty() || other_->sums.empty()) return start("mismatch.unfillable");
  const Phrase range = say::message("range").with("low", other_->sums.min()).with("high", other_->sums.max());
  if (tried_.empty()) {
    return start("mismatch.apart")
        .with("range", other_->sums.single() ? say::number(other_->sums.min()) : range);
  }
  if (tries() > kMostListed) return start("mismatch.many").with("count", tries());
  Phrase totals = say::anyOf();
  for (const Values set : tried_) totals.add(say::total(set));
  return start(tried_.size() == own_->sets.size() ? "mismatch" : "mismatch.in-range")
      .with("totals", std::move(totals))
      .with("range", range);
}

}  // namespace dueldoku::techniques
