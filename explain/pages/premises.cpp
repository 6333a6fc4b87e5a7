#include "dueldoku/explain/pages/premises.hpp"

#include <algorithm>
#include <tuple>

namespace dueldoku {
namespace {

/// Of two origins that one step can see, the shorter id of a case or number of a step is the earlier.
bool comesFirst(const Origin& a, const Origin& b) {
  const auto rank = [](const Origin& origin) {
    const auto depth = std::ranges::count(origin.id, '.');
    return std::tuple(2 * depth + (origin.supposed ? 1 : 0), origin.id.size(), origin.id);
  };
  return rank(a) < rank(b);
}

void addOrigin(const Origin& origin, std::vector<Origin>& origins) {
  const auto at = std::ranges::lower_bound(origins, origin, comesFirst);
  if (at == origins.end() || *at != origin) origins.insert(at, origin);
}

}  // namespace

struct Provenance::Trace {
  Premise premise;
  /// Whether a step's note or a supposition is needed, beyond digits, joins and borders.
  bool noted = false;
};

Provenance::Provenance(const Puzzle& puzzle) : puzzle_(puzzle), state_(puzzle), ledger_(state_) {}

Provenance::Provenance(const Provenance& outer, const Fact& supposition, std::string prefix)
    : puzzle_(outer.puzzle_),
      outer_(&outer),
      prefix_(std::move(prefix)),
      state_(outer.state_),
      ledger_(state_) {
  state_.apply(supposition);
  ledger_.record(Support::kSupposed, std::span(&supposition, 1));
}

void Provenance::advance(const Step& step) {
  state_.apply(step.concludes);
  ledger_.record(taken_++, step.concludes);
}

void Provenance::trace(const Fact& fact, Trace& found) const {
  if (!state_.knows(fact)) return;
  for (const Support& support : ledger_.supportOf(fact, state_, taken_)) {
    const Fact& part = support.fact;
    if (support.step == Support::kOutside && outer_ != nullptr) {
      outer_->trace(part, found);
    } else if (support.step == Support::kOutside) {
      found.premise.usesClues = true;
    } else if (support.step == Support::kSupposed) {
      addOrigin({prefix_.substr(0, prefix_.size() - 1), true}, found.premise.origins);
      found.noted = true;
    } else {
      addOrigin({prefix_ + std::to_string(support.step + 1)}, found.premise.origins);
      const bool drawn =
          part.lasting() || (part.kind == Fact::Kind::Separate &&
                             state_.grid().around(state_.fragment(part.a)).meets(state_.fragment(part.b)));
      found.noted = found.noted || !drawn;
    }
  }
}

Premise Provenance::premiseOf(const Fact& fact) const {
  Trace found{{Premise::Sort::Plain, {fact}}};
  trace(fact, found);
  const auto states = [&](const Fact& clue) {
    return clue == fact || (clue.kind == Fact::Kind::Tie && fact == Fact::tie(clue.edge().reversed()));
  };
  if (found.noted || !state_.knows(fact)) found.premise.sort = Premise::Sort::Note;
  if (std::ranges::any_of(puzzle_.clues, states)) found.premise.sort = Premise::Sort::Clue;
  return found.premise;
}

/// Notes merge only where their origins agree, so that each link stays beside the figure that it explains.
bool Provenance::belongTogether(const Premise& group, const Premise& single) const {
  if (group.sort != single.sort) return false;
  if (group.sort == Premise::Sort::Clue) return true;
  const Fact& a = group.facts.front();
  const Fact& b = single.facts.front();
  if (a.kind != b.kind) return false;
  if (a.kind == Fact::Kind::Joined && !state_.joined(a.a, b.a)) return false;
  if (group.origins == single.origins) return true;
  if (group.sort == Premise::Sort::Note) return false;
  return a.kind == Fact::Kind::Joined || a.kind == Fact::Kind::Separate ||
         (a.kind == Fact::Kind::Digit && a.negated == b.negated && a.values == b.values);
}

std::vector<Premise> Provenance::premisesOf(const Step& step) const {
  std::vector<Premise> premises;
  for (const Fact& fact : step.because) {
    const Premise single = premiseOf(fact);
    const auto group =
        std::ranges::find_if(premises, [&](const Premise& each) { return belongTogether(each, single); });
    if (group == premises.end()) {
      premises.push_back(single);
      continue;
    }
    group->facts.push_back(fact);
    group->usesClues = group->usesClues || single.usesClues;
    for (const Origin& origin : single.origins) addOrigin(origin, group->origins);
  }
  std::ranges::stable_sort(premises, {}, &Premise::sort);
  return premises;
}

}  // namespace dueldoku
