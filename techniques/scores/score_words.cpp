#include "dueldoku/techniques/scores/score_words.hpp"

#include <algorithm>

#include "dueldoku/techniques/duels/equal_sums.hpp"
#include "dueldoku/techniques/duels/matchup.hpp"
#include "dueldoku/techniques/scores/edge_words.hpp"
#include "dueldoku/techniques/scores/parity.hpp"
#include "dueldoku/techniques/scores/score_argument.hpp"

namespace dueldoku::techniques {
namespace {

/// Tells an argument point by point, keeping the sheet as the reader has it.
class ScoreTeller {
 public:
  ScoreTeller(const ScoreSheet& sheet, Explanation& why) : sheet_(sheet), why_(why) {
    said_.fill(Outcomes::of(Points::everything()));
  }

  /// Returns false if the argument ends in a contradiction.
  bool tell(const ScoreArgument& argument, Phrase& sentences, bool nested = false) {
    for (const ScorePoint& point : argument) {
      if (point.inference && !tellInference(*point.inference, sentences)) return false;
      if (point.inference) continue;
      sentences.add(say::message(nested ? "score.suppose-also" : "score.suppose")
                        .with("has", words().sayHas(point.edge, point.supposed)));
      ScoreTeller inside = *this;
      inside.sheet_.narrow(point.edge, point.supposed);
      inside.tell(point.refutation, sentences, true);
      sentences.add(say::message("score.so").with("has", words().sayHas(point.edge, !point.supposed)));
      narrow(point.edge, !point.supposed);
      std::tie(lastEdge_, lastSaid_) = std::pair(point.edge, !point.supposed);
    }
    return true;
  }

  /// Whether the last sentence has stated this conclusion already.
  bool justSaid(const Fact& fact) const {
    if (lastEdge_ < 0 || fact.edge() != scored().edges()[lastEdge_].edge()) return false;
    if (fact.kind == Fact::Kind::Joined) return lastSaid_ == Outcomes::joined();
    if (fact.kind == Fact::Kind::NoTie) return !lastSaid_.tie;
    return fact.kind == Fact::Kind::EdgePoints &&
           (lastSaid_.points & why_.view().grid().pointsAt(fact.edge())).within(fact.allowedPoints());
  }

  /// What the goals still need beyond the sentences so far: the runs' lengths, or a tie that is ruled out.
  void tellTheRest(const Facts& goals, Phrase& sentences) const {
    for (const int edge : scored().allEdges()) {
      const Duel& duel = scored().edges()[edge];
      const Points noted = why_.view().points(duel.edge());
      Outcomes open = said_.at(edge) & Outcomes{noted, !duel.border, !why_.view().knowsNoTie(duel.edge())};
      bool fixesRun = false;
      open = open & !neededAt(edge, goals, fixesRun);
      if (!open.empty())
        sentences.add(say::message("score.also").with("reasons", words().sayWhyNot(edge, open)));
      if (fixesRun) sentences.add(sayLosingRun(edge));
    }
  }

 private:
  using Rule = Inference::Rule;

  const ScoredCell& scored() const { return sheet_.scored(); }
  EdgeWords words() const { return {sheet_, why_}; }
  Cell across(int edge) const { return scored().edges()[edge].edge().far; }

  bool narrow(int edge, const Outcomes& allowed) {
    said_.at(edge) = said_.at(edge) & allowed;
    lastEdge_ = -1;
    return sheet_.narrow(edge, allowed);
  }

  /// The outcomes that the goals leave the edge.
  Outcomes neededAt(int edge, const Facts& goals, bool& fixesRun) const {
    const Duel& duel = scored().edges()[edge];
    const Outcomes possible = sheet_.possible(edge);
    Facts runs;
    duel.concludeRuns(possible.points, runs);
    Outcomes needed = Outcomes::of(Points::everything());
    for (const Fact& goal : goals) {
      if (goal.edge() == duel.edge() && goal.kind == Fact::Kind::EdgePoints)
        needed = needed & Outcomes::of(goal.allowedPoints());
      if (goal.edge() == duel.edge() && goal.kind == Fact::Kind::NoTie) needed = needed & !Outcomes::tied();
      if (goal.edge() == duel.edge() && goal.kind == Fact::Kind::Joined) needed = Outcomes::joined();
      // The run behind a loss is told by an inference of its own, as far as the cell's next edge.
      if (goal.a == scored().cell() || std::find(runs.begin(), runs.end(), goal) == runs.end()) continue;
      fixesRun = true;
      const int nearest = possible.points.min() > 0 ? possible.points.min() : possible.points.max();
      const Points beyond = nearest > 0 ? Points::atLeast(nearest) : Points::atMost(nearest);
      needed = needed & Outcomes::of(possible.points.single() ? possible.points : beyond);
    }
    return needed;
  }

  Phrase sayLosingRun(int edge) const {
    const Points points = sheet_.possible(edge).points;
    const int count = points.min() > 0 ? points.min() : -points.max();
    const std::string key = points.min() > 0 ? "score.beaten-run" : "score.own-run";
    return words()
        .at(points.single() ? key : key + ".least", edge)
        .with("count", count)
        .with("points", say::points(points.min() > 0 ? count : -count));
  }

  /// "It gets this and that", with their total if that takes any adding up.
  Phrase sayBrought(Values edges, Limit limit) const {
    const auto [least, most] = sheet_.rangeOf(edges).value_or(std::pair(0, 0));
    const auto counts = [&](int edge) {
      const Points points = sheet_.possible(edge).points;
      return (limit == Limit::Most ? points.max() : points.min()) != 0;
    };
    const char* key = limit == Limit::Most ? "score.gets.most" : "score.gets.least";
    if (least == most) key = "score.gets.total";
    if (limit == Limit::Parity || std::count_if(edges.begin(), edges.end(), counts) < 2) key = "score.gets";
    return say::message(key)
        .with("brought", words().sayBrought(edges, limit))
        .with("total", say::points(limit == Limit::Most ? most : least));
  }

  Phrase sayMiss() const {
    const auto [least, most] = sheet_.rangeOf(scored().allEdges()).value_or(std::pair(0, 0));
    const bool tooLow = most < scored().score();
    return say::message(tooLow ? "score.too-low" : "score.too-high")
        .with("gets", sayBrought(scored().allEdges(), tooLow ? Limit::Most : Limit::Least))
        .with("score", say::points(scored().score()));
  }

  Phrase saySum(const Inference& inference, const Outcomes& allowed) const {
    const Values others = scored().allEdges().without(inference.edge);
    const auto start = [&](const char* key, Limit limit) {
      return words()
          .at(key, inference.edge)
          .with("gets", sayBrought(others, limit))
          .with("score", say::points(scored().score()));
    };
    if (allowed.points.single())
      return start("score.remainder", Limit::Most).with("points", say::points(allowed.points.min()));
    if (inference.rule == Rule::Parity)
      return start("score.parity", Limit::Parity).with("needed", sayParity(allowed.points.has(0) ? 0 : 1));
    return start("score.bound", inference.rule == Rule::AtMost ? Limit::Least : Limit::Most)
        .with("must", words().sayHas(inference.edge, allowed, "must"));
  }

  Phrase sayWalls(const Inference& inference) const {
    const Values others = scored().allEdges().without(inference.edge);
    CellSet cells;
    for (const int other : others) cells.add(across(other));
    if (inference.rule == Rule::WalledIn)
      return words().at("score.walled-in", inference.edge).with("cells", say::allCells(cells));
    if (inference.rule == Rule::Corner) {
      return words()
          .at(scored().score() == 0 ? "score.corner-zero" : "score.corner", inference.edge)
          .with("score", say::points(scored().score()));
    }
    why_.relyOn("paid-up-rim");
    const int paying = *std::find_if(others.begin(), others.end(), [&](int other) {
      return sheet_.isBorder(other) && sheet_.possible(other).points == Points{scored().score()};
    });
    return words()
        .at("score.paid-up", inference.edge)
        .with("brought", words().sayBrought({paying}, Limit::Most));
  }

  Phrase sayRunSums(const Inference& inference, const Outcomes& allowed) const {
    const Duel& duel = scored().edges()[inference.edge];
    const Values lengths = sheet_.ownLengths(inference.edge);
    Phrase reason;
    if (inference.rule == Rule::SumsDenyWin) {
      const Points out = sheet_.possible(inference.edge).points - allowed.points;
      reason = Matchup{duel.near, lengths.max(), duel.far, out.min()}.tell(why_);
      return words()
          .at("score.sums-deny-win", inference.edge)
          .with("points", say::anyPoints(out))
          .with("lengths", say::anyValue(lengths))
          .with("reason", std::move(reason));
    }
    const RunOptions own(duel.near, lengths);
    const RunOptions other(duel.far);
    return words()
        .at("score.sums-deny-tie", inference.edge)
        .with("lengths", say::anyValue(lengths))
        .with("reason", Mismatch(own, other).tell(why_));
  }

  Phrase sayInference(const Inference& inference, const Outcomes& allowed) const {
    const bool joins = allowed == Outcomes::joined();
    switch (inference.rule) {
      case Rule::WalledIn:
      case Rule::Corner:
      case Rule::PaidUp:
        return sayWalls(inference);
      case Rule::LossBehind:
        why_.relyOn("one-duel-a-line");
        return words()
            .at(joins ? "score.long-loss" : "score.short-loss", inference.edge)
            .with("winner", say::cell(across(sheet_.opposite(inference.edge))));
      case Rule::OwnRun:
        return say::message("score.own-length")
            .with("reasons", words().sayWhyNot(inference.edge, sheet_.noted(inference.edge) & !allowed))
            .with("has", words().sayHas(inference.edge, allowed));
      case Rule::Neighbours: {
        const char* key = sheet_.isJoined(inference.other) ? "score.not-both" : "score.neither";
        return words()
            .at(joins ? "score.both" : key, inference.edge)
            .with("neighbour", say::cell(across(inference.other)));
      }
      case Rule::SumsDenyWin:
      case Rule::SumsDenyTie:
        return sayRunSums(inference, allowed);
      default:
        return saySum(inference, allowed);
    }
  }

  bool tellInference(const Inference& inference, Phrase& sentences) {
    const Outcomes allowed = sheet_.allowedBy(inference).value_or(Outcomes{});
    const int edge = inference.edge;
    const bool walledIn = inference.rule == Rule::WalledIn && sheet_.isBorder(edge);
    if (inference.rule == Rule::Total || walledIn) {
      sentences.add(walledIn ? say::message("score.no-way-out") : sayMiss());
      return false;
    }
    sentences.add(sayInference(inference, allowed));
    const Outcomes left = sheet_.possible(edge) & allowed;
    if (left.empty()) {
      sentences.add(say::message("score.but").with("reasons", words().sayWhyNot(edge, allowed)));
      return false;
    }
    // Later sentences call the edge a join, so the reader is told here why it is one.
    if (left == Outcomes::joined() && allowed != left) {
      const Outcomes open = allowed & !left;
      sentences.add(words().at("score.hence-join", edge).with("reasons", words().sayWhyNot(edge, open)));
      return narrow(edge, left);
    }
    narrow(edge, allowed);
    if (inference.rule <= Rule::AtMost || inference.rule == Rule::PaidUp)
      std::tie(lastEdge_, lastSaid_) = std::pair(edge, allowed);
    return true;
  }

  ScoreSheet sheet_;
  Explanation& why_;
  /// For each edge, what the sentences so far allow it.
  std::array<Outcomes, kDirections.size()> said_;
  /// The edge and the points that the last sentence has stated, if it stated any.
  int lastEdge_ = -1;
  Outcomes lastSaid_;
};

}  // namespace

Phrase argueFromScore(const ScoredCell& scored, const Facts& goals,
                      std::initializer_list<Inference::Rule> preferred, Explanation& why,
                      const RunLimits* limits) {
  if (!why.wantsWords()) return say::sentences();
  const ScoreSheet sheet(scored, limits);
  const std::optional<ScoreArgument> argument = argueScore(sheet, goals, preferred);
  if (!argument) {
    why.goThrough(kMostListed + 1);
    return say::message("score.by-listing");
  }
  why.goThrough(std::max(1, refutationsIn(*argument)));
  Phrase sentences = say::sentences();
  ScoreTeller teller(sheet, why);
  if (teller.tell(*argument, sentences)) teller.tellTheRest(goals, sentences);
  if (isContradiction(goals)) return sentences;
  bool points = false;
  bool marks = false;
  for (const Fact& goal : goals)
    (goal.kind == Fact::Kind::EdgePoints ? points : marks) |= !teller.justSaid(goal);
  if (points || marks) sentences.add(say::message(points ? "score.result" : "score.marks"));
  return sentences;
}

void explainScore(const ScoredCell& scored, std::initializer_list<Inference::Rule> preferred,
                  Explanation& why, const RunLimits* limits) {
  Phrase argument = argueFromScore(scored, why.concludes(), preferred, why, limits);
  why.say(scored.tell(isContradiction(why.concludes()) ? "score.impossible" : "score", why)
              .with("argument", std::move(argument)));
}

}  // namespace dueldoku::techniques
