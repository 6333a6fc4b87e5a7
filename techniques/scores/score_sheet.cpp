#include "dueldoku/techniques/scores/score_sheet.hpp"

#include <algorithm>

#include "dueldoku/techniques/scores/parity.hpp"

namespace dueldoku::techniques {
namespace {

using Rule = Inference::Rule;

Outcomes tidied(Outcomes outcomes) {
  if (!outcomes.points.has(0)) outcomes.join = outcomes.tie = false;
  if (!outcomes.join && !outcomes.tie) outcomes.points.remove(0);
  return outcomes;
}

}  // namespace

Outcomes Outcomes::operator&(const Outcomes& other) const {
  return tidied({points & other.points, join && other.join, tie && other.tie});
}

Outcomes Outcomes::operator!() const {
  return tidied({(Points::everything() - points).with(0), !join, !tie});
}

ScoreSheet::ScoreSheet(const ScoredCell& scored, const RunLimits* limits)
    : scored_(&scored), limits_(limits) {
  for (const int edge : scored.allEdges()) {
    const Duel& duel = scored.edges()[edge];
    edges_.at(edge) = tidied({duel.points, !duel.border, duel.mayTie && !duel.joined});
  }
  for (const int edge : scored.allEdges()) possible_.at(edge) = workOutPossible(edge);
}

Values ScoreSheet::ownLengths(int edge) const {
  const Values lengths = scored_->edges()[edge].near.lengths();
  if (opposite(edge) < 0) return lengths;
  if (isBorder(opposite(edge))) return lengths & Values{1};
  return isJoined(opposite(edge)) ? lengths.without(1) : lengths;
}

Outcomes ScoreSheet::workOutPossible(int edge) const {
  Outcomes outcomes = noted(edge);
  const Values lengths = ownLengths(edge);
  if (!lengths.has(1)) outcomes.points.remove(-1);
  if (!lengths.within({1})) return outcomes;
  outcomes.points &= Points::atLeast(-1);
  if (!scored_->seesLoneCells()) return outcomes;
  outcomes.points &= Points::atMost(scored_->loneCellBeats());
  outcomes.tie = outcomes.tie && scored_->edges()[edge].far.longest() > 1;
  return tidied(outcomes);
}

bool ScoreSheet::narrow(int edge, const Outcomes& allowed) {
  edges_.at(edge) = noted(edge) & allowed;
  for (const int changed : {edge, opposite(edge)}) {
    if (changed >= 0) possible_.at(changed) = workOutPossible(changed);
  }
  return !possible(edge).empty() && (opposite(edge) < 0 || !possible(opposite(edge)).empty());
}

bool ScoreSheet::narrow(const Inference& inference, const Outcomes& allowed) {
  if (inference.rule == Rule::OneLoss && !narrow(opposite(inference.edge), allowed)) return false;
  return inference.rule == Rule::JustEnough ? settleAll() : narrow(inference.edge, allowed);
}

bool ScoreSheet::needsMost() const {
  const std::optional<std::pair<int, int>> range = rangeOf(scored_->allEdges());
  return range && range->second == scored_->score();
}

/// Gives every edge its most, or else its least. Returns whether that makes the score.
bool ScoreSheet::settleAll() {
  const ScoreSheet before = *this;
  const bool most = needsMost();
  for (const int edge : before.openEdges()) {
    const Points points = before.possible(edge).points;
    if (points.empty() || !narrow(edge, Outcomes::of({most ? points.max() : points.min()}))) return false;
  }
  return needsMost();
}

Values ScoreSheet::openEdges() const {
  Values open;
  for (const int edge : scored_->allEdges()) {
    if (!possible(edge).points.single()) open.add(edge);
  }
  return open;
}

std::optional<std::pair<int, int>> ScoreSheet::rangeOf(Values edges) const {
  std::pair range{0, 0};
  for (const int edge : edges) {
    const Points points = possible(edge).points;
    if (points.empty()) return std::nullopt;
    const bool paired = opposite(edge) >= 0 && edges.has(opposite(edge));
    if (!paired) range.first += points.min();
    if (paired && opposite(edge) < edge) range.first += leastInLine(points, possible(opposite(edge)).points);
    range.second += points.max();
  }
  return range;
}

Values ScoreSheet::joinable() const {
  Values edges;
  for (const int edge : scored_->allEdges()) {
    if (!isBorder(edge)) edges.add(edge);
  }
  return edges;
}

std::pair<int, int> ScoreSheet::lostByJoin() const {
  // With one such edge left, it is plainer to say that it is the join.
  if (joinable().size() < 2) return {0, 0};
  std::pair lost{Points::kHighest, Points::kHighest};
  int leastOfEach = 0;
  for (const int edge : scored_->allEdges()) {
    const Points points = possible(edge).points;
    leastOfEach += points.min();
    if (!isBorder(edge)) lost = {std::min(lost.first, points.max()), std::min(lost.second, -points.min())};
  }
  // Two losses in a line may be counted as less than both, and then a join need not take anything away.
  if (rangeOf(scored_->allEdges()).value_or(std::pair(0, 0)).first != leastOfEach) lost.second = 0;
  return lost;
}

std::optional<Outcomes> ScoreSheet::allowedIfJustEnough(int edge, int points) const {
  const Points own = possible(edge).points;
  const bool extreme = !own.empty() && points == (needsMost() ? own.max() : own.min());
  return extreme && ScoreSheet(*this).settleAll() ? std::optional(Outcomes::of({points})) : std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedBySum(const Inference& inference) const {
  const bool total = inference.isTotal();
  const Values others = total ? scored_->allEdges() : scored_->allEdges().without(inference.edge);
  const std::optional<std::pair<int, int>> range = rangeOf(others);
  if (!range) return std::nullopt;
  const auto [least, most] = *range;
  const int score = scored_->score();
  if (total) {
    const auto [offMost, offLeast] = inference.rule == Rule::Total ? std::pair(0, 0) : lostByJoin();
    return score < least + offLeast || score > most - offMost ? std::optional(Outcomes{}) : std::nullopt;
  }
  if (possible(inference.edge).points.single()) return std::nullopt;
  const Values open = openEdges() & others;
  if (inference.rule == Rule::JustEnough) {
    if (open.empty() || open.min() < inference.edge) return std::nullopt;
    return allowedIfJustEnough(inference.edge, needsMost() ? score - most : score - least);
  }
  if (open.empty()) return Outcomes::of({score - most});
  if (inference.rule == Rule::Share) {
    const Points theirs = possible(open.min()).points;
    if (!open.single() || theirs.size() > kMostListed) return std::nullopt;
    return Outcomes::of(theirs.negated().shifted(score - most + theirs.max()));
  }
  if (inference.rule == Rule::AtLeast) return Outcomes::of(Points::atLeast(score - most));
  if (inference.rule == Rule::AtMost) return Outcomes::of(Points::atMost(score - least));
  const auto hasParity = [&](int other) { return parityOf(possible(other).points).has_value(); };
  if (inference.rule != Rule::Parity || !std::all_of(others.begin(), others.end(), hasParity))
    return std::nullopt;
  return Outcomes::of(withParityOf(score - most));
}

std::optional<Outcomes> ScoreSheet::allowedByOneLoss(int edge) const {
  constexpr int kTwoLosses = -2;
  const Values line{edge, opposite(edge)};
  const std::optional<std::pair<int, int>> range = rangeOf(scored_->allEdges() - line);
  if (!range || !line.within(openEdges())) return std::nullopt;
  const int left = scored_->score() - range->first;
  const Outcomes allowed{(range->first == range->second ? Points{left} : Points::atMost(left)).with(0), true,
                         false};
  // Where either edge cannot take the loss, or be the join, the plain sums say more.
  const auto takesBoth = [&](int each) {
    return possible(each).join && (possible(each) & allowed).points.size() > 1;
  };
  return left < kTwoLosses && std::ranges::all_of(line, takesBoth) ? std::optional(allowed) : std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedByWalls(const Inference& inference) const {
  const Values others = scored_->allEdges().without(inference.edge);
  const int score = scored_->score();
  if (inference.rule == Rule::Corner) {
    if (scored_->edgeCount() != 2) return std::nullopt;
    return Outcomes{{0, score}, true, score == 0};
  }
  if (inference.rule == Rule::PaidUp) {
    const auto pays = [&](int other) { return isBorder(other) && possible(other).points == Points{score}; };
    if (scored_->edgeCount() != 3 || std::none_of(others.begin(), others.end(), pays)) return std::nullopt;
    return Outcomes::of({0});
  }
  const bool walled = std::all_of(others.begin(), others.end(), [&](int other) { return isBorder(other); });
  return walled ? std::optional(Outcomes::joined()) : std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedByLossBehind(int edge) const {
  const Points points = opposite(edge) < 0 ? Points{} : noted(opposite(edge)).points;
  if (points.empty()) return std::nullopt;
  if (points == Points{-1}) return Outcomes::border();
  const bool beatsMany = scored_->seesLoneCells() && points.min() > scored_->loneCellBeats();
  return beatsMany || points.max() < -1 ? std::optional(Outcomes::joined()) : std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedByOwnRun(int edge) const {
  // The opposite edge is the plainer reason for a join.
  if (allowedByLossBehind(edge) == Outcomes::joined()) return std::nullopt;
  const Outcomes left = possible(edge);
  return left == Outcomes::joined() || (!left.empty() && left.points.max() < 0) ? std::optional(left)
                                                                                : std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedByNeighbour(int edge, int other) const {
  const Cell here = scored_->edges()[edge].edge().far;
  const Cell there = scored_->edges()[other].edge().far;
  if (scored_->view().joined(here, there)) {
    if (isJoined(other)) return Outcomes::joined();
    if (isBorder(other)) return Outcomes::border();
  }
  if (scored_->view().separate(here, there) && isJoined(other)) return Outcomes::border();
  return std::nullopt;
}

std::optional<Outcomes> ScoreSheet::allowedByRunSums(const Inference& inference) const {
  const Values lengths = ownLengths(inference.edge);
  if (limits_ == nullptr || lengths.empty()) return std::nullopt;
  Points reachable;
  if (lengths.has(1)) reachable |= limits_->alone.at(inference.edge);
  if (lengths.max() > 1) reachable |= limits_->longer.at(inference.edge);
  if (inference.rule == Rule::SumsDenyWin) return Outcomes::of(reachable | Points::atMost(0));
  return Outcomes{Points::everything(), true, reachable.has(0)};
}

bool ScoreSheet::couldApply(const Inference& inference) const {
  const Duel& duel = scored_->edges()[inference.edge];
  const Cell other = scored_->edges()[inference.other].edge().far;
  switch (inference.rule) {
    case Rule::Corner:
      return scored_->edgeCount() == 2;
    case Rule::PaidUp:
      return scored_->edgeCount() == 3 && !duel.joined;
    case Rule::Neighbours:
      return scored_->view().joined(duel.edge().far, other) ||
             scored_->view().separate(duel.edge().far, other);
    case Rule::SumsDenyWin:
    case Rule::SumsDenyTie:
      return limits_ != nullptr && !duel.joined;
    case Rule::OneLoss:
      return opposite(inference.edge) >= 0 && !duel.border && !duel.joined && duel.near.longest() > 2;
    case Rule::LossBehind:
      return opposite(inference.edge) >= 0;
    default:
      // A join that is on the grid takes no share of the score: what it cannot bring shows in the total.
      return !duel.joined;
  }
}

std::optional<Outcomes> ScoreSheet::allowedBy(const Inference& inference) const {
  switch (inference.rule) {
    case Rule::WalledIn:
    case Rule::Corner:
    case Rule::PaidUp:
      return allowedByWalls(inference);
    case Rule::OneLoss:
      return allowedByOneLoss(inference.edge);
    case Rule::LossBehind:
      return allowedByLossBehind(inference.edge);
    case Rule::OwnRun:
      return allowedByOwnRun(inference.edge);
    case Rule::Neighbours:
      return allowedByNeighbour(inference.edge, inference.other);
    case Rule::SumsDenyWin:
    case Rule::SumsDenyTie:
      return allowedByRunSums(inference);
    default:
      return allowedBySum(inference);
  }
}

std::vector<std::uint64_t> ScoreSheet::signature() const {
  const View& view = scored_->view();
  std::vector<std::uint64_t> numbers;
  const auto add = [&](auto... more) { (numbers.push_back(static_cast<std::uint64_t>(more)), ...); };
  add(view.size(), scored_->cell(), scored_->score(), scored_->seesLoneCells(), limits_ != nullptr);
  for (const int edge : scored_->allEdges()) {
    const Duel& duel = scored_->edges()[edge];
    add(noted(edge).points.bits(), noted(edge).join, noted(edge).tie, duel.joined, duel.mayTie,
        duel.near.lengths().bits(), duel.far.lengths().bits());
    if (limits_ != nullptr) add(limits_->alone.at(edge).bits(), limits_->longer.at(edge).bits());
    for (const Duel& other : scored_->edges().first(edge))
      add(view.joined(duel.edge().far, other.edge().far), view.separate(duel.edge().far, other.edge().far));
  }
  return numbers;
}

bool ScoreSheet::shows(const Fact& fact) const {
  for (const int edge : scored_->allEdges()) {
    const Duel& duel = scored_->edges()[edge];
    if (fact.edge() != duel.edge() && fact.edge() != duel.edge().reversed()) continue;
    if (fact.kind == Fact::Kind::EdgePoints) return possible(edge).points.within(fact.allowedPoints());
    if (fact.kind == Fact::Kind::NoTie) return !possible(edge).tie;
    return fact.kind == Fact::Kind::Joined ? possible(edge) == Outcomes::joined() : isBorder(edge);
  }
  Facts runs;
  for (const int edge : fact.isContradiction() ? Values{} : scored_->allEdges()) {
    if (!possible(edge).empty()) scored_->edges()[edge].concludeRuns(possible(edge).points, runs);
  }
  return std::find(runs.begin(), runs.end(), fact) != runs.end();
}

}  // namespace dueldoku::techniques
