#include "dueldoku/explain/path/editor.hpp"

#include <algorithm>

#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/explain/path/dependencies.hpp"

namespace dueldoku {
namespace {

/// How much harder one step may be than the hardest of those it replaces.
constexpr Difficulty kForOneVisit = 4;

/// The search for a shortcut leaves out the techniques that are dear to run.
constexpr Difficulty kHardestShortcut = 30;

class Editor {
 public:
  Editor(const Toolkit& toolkit, const State& start, const Steps& steps, Editing editing)
      : toolkit_(toolkit),
        start_(start),
        source_(steps),
        editing_(editing),
        dependencies_(start, steps),
        justifier_(start.board(), Justifier::Prefer::SameWords),
        pipeline_(toolkit, start),
        ledger_(start),
        done_(steps.size()) {
    for (const Step& step : steps) ceiling_ = std::max(ceiling_, step.difficulty);
  }

  Steps run(const Facts& goals) {
    reader_.clash() ? nameClash() : closeRegions();
    for (const int index : dependencies_.suppliersOf(goals)) emit(index);
    const Dependencies edited(start_, path_);
    std::vector<int> roots = edited.suppliersOf(ended() ? Facts{Fact::contradiction()} : goals);
    roots.insert(roots.end(), closings_.begin(), closings_.end());
    const std::vector<bool> needed = edited.neededFor(roots);
    Steps kept;
    for (std::size_t index = 0; index < path_.size(); ++index) {
      if (needed[index]) kept.push_back(std::move(path_[index]));
    }
    return kept;
  }

 private:
  const Technique& techniqueOf(const Step& step) const {
    return **std::find_if(toolkit_.begin(), toolkit_.end(),
                          [&](const Technique* each) { return each->name == step.technique; });
  }

  Facts news(Facts facts) const {
    std::erase_if(facts, [&](const Fact& fact) { return reader_.knows(fact); });
    return facts;
  }

  bool ended() const { return !path_.empty() && isContradiction(path_.back().concludes); }

  /// All that the reader knows is on the path already, so the price is how hard a premise is to see.
  int priceOf(const Fact& fact) const {
    if (start_.knows(fact) || fact.kind == Fact::Kind::Separate) return 0;
    if (fact.lasting()) return 1;
    const std::vector<Support> supports = ledger_.supportOf(fact, reader_, static_cast<int>(path_.size()));
    const auto isNote = [](const Support& support) { return support.step >= 0 && !support.fact.lasting(); };
    return std::any_of(supports.begin(), supports.end(), isNote) ? 3 : 2;
  }

  std::optional<Step> justify(const Technique& technique, int site, const Facts& wanted, Difficulty cap) {
    return justifier_.justify(technique, site, reader_, wanted, cap,
                              [this](const Fact& fact) { return priceOf(fact); });
  }

  /// The easiest step at the same site that concludes `wanted` from what the reader knows now.
  std::optional<Step> atSameSite(const Step& step, const Facts& wanted, Difficulty cap) {
    const Technique& own = techniqueOf(step);
    const bool isClue = isClueSite(own.sites);
    std::optional<Step> best;
    for (const Technique* technique : toolkit_) {
      if (technique->difficulty > cap) break;
      if (technique != &own && (!isClue || technique->sites != own.sites)) continue;
      std::optional<Step> found = justify(*technique, step.site, wanted, cap);
      if (!found || found->combinations > std::max(step.combinations, kMostListed)) continue;
      best = std::move(found);
      cap = best->difficulty - 1;
    }
    return best;
  }

  /// The easiest step of any technique that concludes `wanted` from what the reader knows now.
  std::optional<Step> anywhere(const Facts& wanted, Difficulty cap) {
    State after = reader_;
    for (const Move& move : pipeline_.everyMove(cap)) {
      after = reader_;
      after.apply(move.concludes);
      if (!after.knows(wanted)) continue;
      std::optional<Step> step = justify(*move.technique, move.site, wanted, move.difficulty);
      if (step && step->combinations <= kMostListed) return step;
    }
    return std::nullopt;
  }

  /// Adds what later visits to the same clue would conclude, as far as one argument gives it now.
  Step withLaterVisits(Step step, int index) {
    const Sites sites = techniqueOf(step).sites;
    if (!isClueSite(sites)) return step;
    for (int later = 0; later < static_cast<int>(source_.size()); ++later) {
      const Step& visit = source_[later];
      if (later == index || done_[later] || visit.site != step.site || techniqueOf(visit).sites != sites)
        continue;
      const Facts more = news(visit.concludes);
      if (more.empty() || isContradiction(more) || isContradiction(step.concludes)) continue;
      Facts wanted = step.concludes;
      wanted.insert(wanted.end(), more.begin(), more.end());
      const Difficulty cap = std::min(ceiling_, std::max(step.difficulty, visit.difficulty) + kForOneVisit);
      if (std::optional<Step> both = atSameSite(step, wanted, cap)) step = std::move(*both);
    }
    return step;
  }

  /// The step as the reader can take it now, if they can without the notes that are still to come.
  std::optional<Step> takeNow(const Step& step, const std::vector<int>& missing) {
    const bool sourcesMissing = !missing.empty() && !reader_.knows(step.because);
    const Facts wanted = news(step.concludes);
    if (!step.cases.empty())
      return sourcesMissing ? std::nullopt : std::optional(editWhatIf(toolkit_, start_.board(), step));
    const Difficulty cap =
        sourcesMissing ? std::min(ceiling_, step.difficulty + kForOneVisit) : step.difficulty;
    std::optional<Step> fresh = atSameSite(step, wanted, cap);
    if (!fresh && editing_ == Editing::WholeSolve) {
      Difficulty hardest = step.difficulty;
      for (const int source : missing) hardest = std::max(hardest, source_[source].difficulty);
      fresh = anywhere(wanted, std::min(hardest, kHardestShortcut));
    }
    if (fresh || sourcesMissing) return fresh;
    return step;
  }

  void emit(int index) {
    if (done_[index]) return;
    done_[index] = true;
    const Step& step = source_[index];
    std::vector<int> missing = dependencies_.sourcesOf(index);
    while (!ended() && !reader_.knows(step.concludes)) {
      std::erase_if(missing, [&](int source) { return done_[source]; });
      if (std::optional<Step> taken = takeNow(step, missing)) {
        append(taken->cases.empty() ? withLaterVisits(std::move(*taken), index) : std::move(*taken));
        return reader_.clash() ? nameClash() : closeRegions();
      }
      emit(missing.front());
    }
  }

  void append(Step step) {
    for (const Fact& fact : step.concludes) pipeline_.suppose(fact);
    ledger_.record(static_cast<int>(path_.size()), step.concludes);
    path_.push_back(std::move(step));
  }

  /// Reworded steps may say more than the first ones did, and so clash sooner. The path ends there.
  void nameClash() {
    if (ended()) return;
    std::optional<Step> step = justify(*toolkit_.front(), 0, {Fact::contradiction()}, kNoCap);
    if (step) append(std::move(*step));
  }

  void closeRegions() {
    for (const Technique* technique : toolkit_) {
      if (editing_ != Editing::WholeSolve || !technique->alwaysShown) continue;
      const int sites = siteCount(technique->sites, reader_.grid());
      for (int site = 0; site < sites; ++site) {
        Moves moves;
        findMoves(*technique, reader_, site, moves);
        for (const Move& move : moves) {
          std::optional<Step> step = justify(*technique, site, move.concludes, move.difficulty);
          if (!step) continue;
          closings_.push_back(static_cast<int>(path_.size()));
          append(std::move(*step));
        }
      }
    }
  }

  const Toolkit& toolkit_;
  const State& start_;
  const Steps& source_;
  Editing editing_;
  Dependencies dependencies_;
  Justifier justifier_;
  Difficulty ceiling_ = 0;

  Pipeline pipeline_;
  /// What the reader knows.
  const State& reader_ = pipeline_.state();
  Ledger ledger_;
  Steps path_;
  std::vector<bool> done_;
  /// The steps of the path that are always shown.
  std::vector<int> closings_;
};

}  // namespace

Steps editPath(const Toolkit& toolkit, const State& start, const Steps& steps, const Facts& goals,
               Editing editing) {
  return Editor(toolkit, start, steps, editing).run(goals);
}

Step editWhatIf(const Toolkit& toolkit, const Board& board, Step whatIf) {
  for (Case& each : whatIf.cases) {
    State inside(board);
    inside.apply(whatIf.because);
    inside.apply(each.suppose);
    const bool fails = !each.steps.empty() && isContradiction(each.steps.back().concludes);
    each.steps = editPath(toolkit, inside, each.steps,
                          fails ? Facts{Fact::contradiction()} : whatIf.concludes, Editing::ToGoal);
  }
  return whatIf;
}

}  // namespace dueldoku
