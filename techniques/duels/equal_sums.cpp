#include "dueldoku/techniques/duels/equal_sums.hpp"

#include <algorithm>
#include <numeric>
#include "dueldoku/techniques/digits/memo.hpp"
#include "dueldoku/techniques/duels/option_words.hpp"
#include "dueldoku/techniques/duels/tied_total.hpp"

namespace dueldoku::techniques {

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

Mismatch::Mismatch(const RunOptions& a, const RunOptions& b) : given_{a, b}, own_(a), other_(b) {
  choose();
  // The lengths and the total take sentences of their own, so they are brought in only to spare tries.
  if (tried_.size() <= 1) return;
  Mismatch trimmed = *this;
  trimmed.own_ = RunOptions(a.side, tyingLengths(a, b));
  trimmed.other_ = RunOptions(b.side, tyingLengths(b, a));
  trimmed.choose();
  if (trimmed.tried_.size() < tried_.size()) *this = trimmed;
  trimmed.byTotal_ = true;
  trimmed.choose();
  if (trimmed.tried_.size() + 1 < tried_.size()) *this = trimmed;
}

void Mismatch::choose() {
  tried_ = {};
  if (own_.sums.empty() || other_.sums.empty()) return;
  const auto rangeAgainst = [&](const RunOptions& other) {
    if (!byTotal_) return std::pair(other.sums.min(), other.sums.max());
    const TiedTotal tied(own_.side.grid(), own_, other_);
    return std::pair(std::max(other.sums.min(), tied.least()), std::min(other.sums.max(), tied.most()));
  };
  const auto triesOf = [&](const RunOptions& own, const RunOptions& other) {
    const auto [least, most] = rangeAgainst(other);
    return own.within(least, most);
  };
  if (triesOf(other_, own_).size() < triesOf(own_, other_).size()) std::swap(own_, other_);
  std::tie(least_, most_) = rangeAgainst(other_);
  tried_ = triesOf(own_, other_);
}

Phrase Mismatch::sayLimits() const {
  Phrase sentences = say::sentences();
  const auto add = [&](const Phrase& more) {
    for (const Phrase& each : more.parts) {
      if (std::ranges::count(sentences.parts, each) == 0) sentences.add(each);
    }
  };
  const bool low = own_.sums.min() < least_;
  const bool high = own_.sums.max() > most_;
  add(sayRangeOf(other_, low && least_ == other_.sums.min(), high && most_ == other_.sums.max()));
  const TiedTotal tied(own_.side.grid(), own_, other_);
  if (low && least_ != other_.sums.min()) add(tied.sayHalf(true));
  if (high && most_ != other_.sums.max()) add(tied.sayHalf(false));
  return sentences;
}

Phrase Mismatch::tell(Explanation& why) const {
  own_.cite(why, Mark::Role::Run);
  other_.cite(why, Mark::Role::OtherRun);
  const auto start = [&](const char* key) {
    return say::message(key).with("own", own_.name()).with("other", other_.name());
  };
  if (own_.sums.empty() || other_.sums.empty())
    return sayOutOfRange(why.view(), own_.sums.empty() ? own_ : other_, 0, kTotalLimit);
  if (tries() > kMostListed) {
    why.goThrough(tries());
    return start("mismatch.many").with("count", tries());
  }
  Phrase sentences = say::sentences();
  const auto add = [&](Phrase more) {
    if (!more.parts.empty()) sentences.add(std::move(more));
  };
  for (const std::size_t index : {0U, 1U}) {
    const RunOptions& given = given_.at(index);
    const RunOptions& trimmed = own_.side.edge() == given.side.edge() ? own_ : other_;
    if (trimmed.lengths != given.lengths) add(sayTyingLengths(given, given_.at(1 - index)));
  }
  if (const TiedTotal tied(why.view().grid(), own_, other_); byTotal_ && tied.isOdd()) {
    add(tied.sayOdd());
    return sentences;
  }
  add(sayLimits());
  add(tried_.empty() ? sayOutOfRange(why.view(), own_, least_, most_)
                     : sayOptionsOf(why.view(), own_, tried_));
  for (const Values set : tried_) add(sayMisfits(why.view(), other_, set, {}));
  return sentences;
}

}  // namespace dueldoku::techniques
