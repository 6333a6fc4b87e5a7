#include "dueldoku/engine/proof/trace.hpp"

#include <algorithm>
#include <stdexcept>

#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/state/condense.hpp"

namespace dueldoku {

/// One walk back over the main path, or over one case.
class Tracer::Pass {
 public:
  Pass(Tracer& owner, const State& start, const std::optional<Fact>& suppose, std::span<const Move> moves)
      : owner_(owner), moves_(moves), inCase_(suppose.has_value()), ledger_(start), wanted_(moves.size()) {
    State state = start;
    if (suppose) {
      state.apply(*suppose);
      ledger_.record(Support::kSupposed, std::span(&*suppose, 1));
    }
    for (int index = 0; index < count(); ++index) {
      if (index == 0 || !moves[index].alongside) moments_.push_back({index, state});
      state.apply(moves[index].concludes);
      // A move that was found some time before it was made is no source for what others had concluded by
      // then.
      Facts news = moves[index].concludes;
      std::erase_if(news, [&](const Fact& fact) { return now().knows(fact); });
      ledger_.record(index, news);
    }
    moments_.push_back({count(), std::move(state)});
  }

  Steps run(const Facts& goals) {
    if (isContradiction(goals)) {
      wanted_.back() = goals;
    } else {
      for (const Fact& goal : goals) need(goal);
    }
    Steps steps;
    for (int index = count() - 1; index >= 0; --index) {
      while (moments_.back().time > index) moments_.pop_back();
      if (wanted_[index].empty()) continue;
      steps.push_back(stepFor(moves_[index], condense(now().grid(), wanted_[index])));
      for (const Fact& premise : steps.back().because) {
        if (!now().knows(premise))
          throw std::logic_error(steps.back().technique + " cites a fact that is not known");
        need(premise);
      }
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
  }

  /// What the steps took from the starting state.
  const Facts& outside() const { return outside_; }

 private:
  /// The state on which the moves from `time` on were found.
  struct Moment {
    int time;
    State state;
  };

  int count() const { return static_cast<int>(moves_.size()); }
  const State& now() const { return moments_.back().state; }

  void need(const Fact& fact) {
    for (const Support& support : ledger_.supportOf(fact, now(), moments_.back().time)) {
      if (support.step >= 0) wanted_[support.step].push_back(support.fact);
      if (support.step == Support::kOutside) outside_.push_back(support.fact);
    }
  }

  /// Dearest is a step that nothing else needs, and of those the latest, which has the most behind it.
  int priceOf(const Fact& fact) const {
    int price = 0;
    for (const Support& support : ledger_.supportOf(fact, now(), moments_.back().time)) {
      if (support.step < 0 || (!inCase_ && support.fact.lasting())) continue;
      price = std::max(price, support.step + 1 + (wanted_[support.step].empty() ? count() : 0));
    }
    return price;
  }

  Step stepFor(const Move& move, const Facts& wanted) {
    if (move.isWhatIf()) return owner_.traceWhatIf(now(), move);
    const Price price = [this](const Fact& fact) { return priceOf(fact); };
    Justifier& justifier = owner_.justifier_;
    std::optional<Step> step =
        justifier.justify(*move.technique, move.site, now(), wanted, move.difficulty, price);
    // A note can rest on this move together with one made alongside it.
    if (!step)
      step = justifier.justify(*move.technique, move.site, now(), move.concludes, move.difficulty, price);
    if (!step) throw std::logic_error(move.technique->name + " does not repeat its own finding");
    return std::move(*step);
  }

  Tracer& owner_;
  std::span<const Move> moves_;
  bool inCase_;
  Ledger ledger_;
  std::vector<Moment> moments_;
  /// For each move, the parts of its conclusions that later steps use.
  std::vector<Facts> wanted_;
  Facts outside_;
};

Steps Tracer::trace(const State& start, std::span<const Move> moves, const Facts& goals) {
  return Pass(*this, start, std::nullopt, moves).run(goals);
}

Step Tracer::traceWhatIf(const State& state, const Move& move) {
  if (move.traced) return *move.traced;
  Step step;
  step.technique = move.technique->name;
  step.difficulty = move.difficulty;
  step.concludes = move.concludes;
  for (const Branch& branch : move.branches) {
    const bool fails = !branch.moves.empty() && isContradiction(branch.moves.back().concludes);
    Pass pass(*this, state, branch.suppose, branch.moves);
    step.cases.push_back({branch.suppose, pass.run(fails ? Facts{Fact::contradiction()} : move.concludes)});
    step.because.insert(step.because.end(), pass.outside().begin(), pass.outside().end());
  }
  step.because.insert(step.because.end(), move.covering.begin(), move.covering.end());
  step.because = condense(state.grid(), step.because);
  return step;
}

}  // namespace dueldoku
