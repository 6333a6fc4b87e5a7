#include "dueldoku/techniques/duels/option_words.hpp"

#include <algorithm>

#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

/// With more sets than this, the sentence starts from the digits that the run can hold at all.
constexpr std::size_t kMostMisfits = 3;

}  // namespace

CandidatesAt candidatesIn(const RunOptions& run) {
  return [&run](Cell cell) { return run.side.candidatesAt(cell); };
}

Phrase sayRangeOf(const RunOptions& other, bool least, bool most) {
  Phrase sentences = say::sentences();
  // The supposition has just said what a lone cell holds.
  if (other.side.cells() == other.side.supposed()) return sentences;
  const auto limit = [&](const char* key, Values set) {
    sentences.add(say::message(key)
                      .with("count", other.lengths.max())
                      .with("run", other.name())
                      .with("total", other.side.sayTotal(set)));
  };
  if (other.sums.single() && (least || most)) {
    limit("options.exactly", other.sets.front());
    return sentences;
  }
  if (least) limit("options.least", other.sets.front());
  if (most) limit("options.most", other.sets.back());
  return sentences;
}

Phrase sayOutOfRange(const View& view, const RunOptions& run, int least, int most) {
  const auto start = [&](const char* key) {
    return say::message(key).with("run", run.name()).with("low", least).with("high", most);
  };
  if (least > most) return start("options.none.crossed");
  if (!run.sets.empty() && run.sums.max() < least)
    return start("options.none.low").with("total", say::total(run.sets.back()));
  if (!run.sets.empty() && run.sums.min() > most)
    return start("options.none.high").with("total", say::total(run.sets.front()));
  Phrase candidates = sayCandidates(view, run.side.first(run.lengths.max()), candidatesIn(run));
  if (candidates.parts.empty() || run.side.hasNotedTotals(run.lengths))
    candidates.add(say::message("options.by-total"));
  return start(run.sets.empty() ? "options.unfillable" : "options.none.gap")
      .with("totals", say::anyValue(Values::between(least, most)))
      .with("candidates", std::move(candidates));
}

Phrase sayOptionsOf(const View& view, const RunOptions& run, std::span<const Values> options) {
  CellSet open = run.side.first(run.lengths.max());
  const bool settled =
      unplaced(view, open).empty() || (open.single() && candidatesIn(run)(open.min()).single());
  if (settled && run.lengths.single()) return say::sentences();
  const bool justSupposed = open == run.side.supposed();
  if (justSupposed && options.size() == run.sets.size()) return say::sentences();
  Phrase totals = say::anyOf();
  for (const Values set : options) totals.add(run.side.sayTotal(set));
  const CellSet known = (open - unplaced(view, open)) | run.side.supposed();
  Phrase candidates =
      run.lengths.max() > 1 ? sayCandidates(view, open, candidatesIn(run), known) : say::sentences();
  const auto changed = [&](Cell cell) { return run.side.candidatesAt(cell) != view.candidates(cell); };
  const char* key =
      std::any_of(open.begin(), open.end(), changed) ? "options.since.supposed" : "options.since";
  if (run.side.hasNotedTotals(run.lengths)) key = "options.noted";
  if (candidates.parts.empty()) key = justSupposed ? "options.of-those" : "options";
  return say::message(key)
      .with("run", run.name())
      .with("totals", std::move(totals))
      .with("candidates", std::move(candidates));
}

Phrase sayMisfits(const View& view, const RunOptions& run, Values taken, std::span<const Values> fitting) {
  std::vector<UnfitSet> misfits;
  Values offered;
  // Sets without a digit that is placed in the run need no mention.
  const Values placed = placedDigits(view, run.side.first(run.lengths.min()));
  for (const int length : run.lengths) {
    for (const Values each : run.side.candidates(length)) offered |= each;
    for (const Values set : setsMaking(digitSum(taken), length, view.grid().digits() - taken)) {
      if (placed.within(set) && std::find(fitting.begin(), fitting.end(), set) == fitting.end())
        misfits.push_back({run.side.first(length), set});
    }
  }
  const auto start = [&](const char* key) {
    return say::message(key)
        .with("run", run.name())
        .with("taken", say::total(taken))
        .with("used", say::allValues(taken))
        .with("sum", digitSum(taken));
  };
  Phrase sentences = say::sentences();

  if (misfits.size() > kMostMisfits) {
    std::erase_if(misfits, [&](const UnfitSet& set) { return !set.digits.within(offered); });
    sentences.add(start("misfit.offers").with("digits", say::allValues(offered - taken)));
  }
  if (!misfits.empty()) {
    sentences.add(start(fitting.empty() ? "misfit" : "misfit.others")
                      .with("sets", saySets(misfits))
                      .with("reasons", sayWhyUnfit(view, misfits, candidatesIn(run))));
  } else if (fitting.empty()) {
    sentences.add(
        start(placed.empty() ? "misfit.none" : "misfit.none.placed").with("digits", say::allValues(placed)));
  }
  return sentences;
}

}  // namespace dueldoku::techniques
