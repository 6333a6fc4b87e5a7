#include "dueldoku/techniques/duels/equal_sums.hpp"

#include <algorithm>
#include <numeric>
#include "dueldoku/techniques/digits/memo.hpp"
#include "dueldoku/techniques/duels/option_words.hpp"

namespace dueldoku::techniques {
namespace {

std::span<const Values> inRangeOf(const RunOptions& own, const RunOptions& other) {
  return other.sums.empty() ? std::span<const Values>() : own.within(other.sums.min(), other.sums.max());
}

RunOptions tyingWith(const RunOptions& run, const RunOptions& other) {
  return mustOutgrow(run, other) ? RunOptions(run.side, run.lengths.without(1)) : run;
}

}  // namespace

RunOptions::RunOptions(const Side& run, Values allowed) : side(run), lengths(allowed) {
  thread_local Memo<std::shared_ptr<const List>, 13> memo;
  const std::span<const Values> candidates = run.candidates(lengths.max());
  list_ = memo.get(candidates, lengths.bits(), [&] {
    const DigitSets all(candidates);
    SetList found;
    for (const int length : lengths) {
      for (const Values set : all.ofLength(length)) found.push_back(set);
    }
    return listOf(found);
  });
  if (run.hasNotedTotals(lengths)) {
    std::array<Values, kLargestChaosSize + 1> noted;
    for (const int length : lengths) noted.at(length) = run.notedTotals(length);
    SetList found;
    std::copy_if(list_->sets.begin(), list_->sets.end(), std::back_inserter(found),
                 [&](Values set) { return noted[set.size()].has(digitSum(set)); });
    if (found.size() < list_->sets.size()) list_ = listOf(found);
  }
  sets = list_->sets;
  sums = list_->sums;
}

std::shared_ptr<const RunOptions::List> RunOptions::listOf(const SetList& found) {
  const auto list = std::make_shared<List>();
  for (const Values set : found) {
    ++list->starts.at(digitSum(set) + 1);
    list->sums.add(digitSum(set));
  }
  std::partial_sum(list->starts.begin(), list->starts.end(), list->starts.begin());
  auto next = list->starts;
  list->sets.resize(found.size());
  for (const Values set : found) list->sets[next.at(digitSum(set))++] = set;
  return list;
}

std::span<const Values> RunOptions::within(int low, int high) const {
  return sets.subspan(list_->starts.at(low), std::max(0, list_->starts.at(high + 1) - list_->starts.at(low)));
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

Mismatch::Mismatch(const RunOptions& a, const RunOptions& b)
    : own_(tyingWith(a, b)), other_(tyingWith(b, a)), outgrows_(mustOutgrow(a, b) || mustOutgrow(b, a)) {
  if (inRangeOf(other_, own_).size() < inRangeOf(own_, other_).size()) std::swap(own_, other_);
  tried_ = inRangeOf(own_, other_);
}

Phrase Mismatch::tell(Explanation& why) const {
  own_.cite(why, Mark::Role::Run);
  other_.cite(why, Mark::Role::OtherRun);
  const auto start = [&](const char* key) {
    return say::message(key).with("own", own_.name()).with("other", other_.name());
  };
  if (own_.sums.empty() || other_.sums.empty()) return start("mismatch.unfillable");
  if (tries() > kMostListed) {
    why.goThrough(tries());
    return start("mismatch.many").with("count", tries());
  }
  Phrase sentences = say::sentences();
  const auto add = [&](Phrase more) {
    if (!more.parts.empty()) sentences.add(std::move(more));
  };
  if (outgrows_) add(own_.lengths == Values{1} ? sayNotLone(other_, own_) : sayNotLone(own_, other_));
  add(sayRangeOf(other_, own_.sums.min() < other_.sums.min(), own_.sums.max() > other_.sums.max()));
  add(tried_.empty() ? sayOutOfRange(why.view(), own_, other_.sums.min(), other_.sums.max())
                     : sayOptionsOf(why.view(), own_, tried_));
  for (const Values set : tried_) add(sayMisfits(why.view(), other_, set, {}));
  return sentences;
}

}  // namespace dueldoku::techniques
