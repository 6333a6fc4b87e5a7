#include "dueldoku/techniques/scores/edge_words.hpp"

#include "dueldoku/techniques/scores/parity.hpp"

namespace dueldoku::techniques {
namespace {

constexpr Points kWins = Points::atLeast(1);
constexpr Points kLosses = Points::atMost(-1);

Points lossesOf(Values lengths) {
  Points losses;
  for (const int length : lengths) losses.add(-length);
  return losses;
}

}  // namespace

Phrase EdgeWords::at(const std::string& key, int edge) const {
  return say::message(key).with("other", say::cell(duelAt(edge).edge().far));
}

/// "it is lone in its row", "its run in the row has 2 or 3 cells".
Phrase EdgeWords::sayOwnRun(int edge) const {
  if (sheet_.isLone(edge)) why_.relyOn("lone-cells");
  return say::message(sheet_.isLone(edge) ? "edge.lone" : "edge.own-run")
      .with("line", say::line(why_.view().grid(), why_.view().grid().lineOf(duelAt(edge).edge())))
      .with("lengths", say::anyValue(sheet_.ownLengths(edge)));
}

/// Where the grid had the outcome already, the clause says which clue or step gave it.
Phrase EdgeWords::withSource(Phrase clause, int edge, bool byNote) const {
  const Edge across = duelAt(edge).edge();
  return say::message("edge.sourced")
      .with("clause", std::move(clause))
      .with("source", byNote ? say::noteSource(across) : say::source(across));
}

Phrase EdgeWords::sayExact(int edge, int points) const {
  const Duel& duel = duelAt(edge);
  const Points noted = notedOnGrid(edge);
  Phrase bare = at("brings.exactly", edge).with("points", say::points(points));
  const auto because = [&](Phrase reason) {
    return say::message("brings.because").with("brings", std::move(bare)).with("reason", std::move(reason));
  };
  if (noted.single() && (points > 0 ? duel.far : duel.near).room() > 1)
    return because(say::noteSource(duel.edge()));
  const bool byLength = points > 0 ? duel.far.closed() : sheet_.ownLengths(edge).single();
  if (!byLength) return duel.points.single() ? because(sayWhyNot(edge, !Outcomes::of({points}))) : bare;
  Phrase reason = points > 0 ? say::message("edge.beats-run").with("run", say::run(duel.far.first(points)))
                             : say::message(points == -1 ? "edge.loses-lone" : "edge.loses-with")
                                   .with("run", say::run(duel.near.first(-points)));
  if (points == -1) why_.relyOn("lone-cells");
  if (noted.within(points > 0 ? kWins : kLosses)) return because(withSource(std::move(reason), edge, false));
  // The grid may leave the duel only one way to go, though no step has said so.
  return because(duel.points.single() ? sayWhyNot(edge, !Outcomes::of({points})) : reason);
}

Phrase EdgeWords::sayMost(int edge) const {
  const Duel& duel = duelAt(edge);
  const int most = sheet_.possible(edge).points.max();
  Phrase bare = at(most == 0 ? "brings.no-win" : "brings.at-most", edge).with("points", say::points(most));
  std::optional<Phrase> reason;
  if (most == duel.far.longest()) {
    reason = at(most == 1 ? "edge.other-lone" : "edge.other-at-most", edge).with("count", most);
    if (most == 1) why_.relyOn("lone-cells");
  } else if (most < 0 && -most == sheet_.ownLengths(edge).min()) {
    reason = say::message(most == -1 ? "edge.loses" : "edge.loses-at-least").with("count", -most);
    if (notedOnGrid(edge).within(kLosses)) reason = withSource(std::move(*reason), edge, false);
  } else if (most == sheet_.scored().loneCellBeats() && sheet_.isLone(edge) &&
             sheet_.scored().seesLoneCells()) {
    reason = say::message("edge.lone-limit").with("run", sayOwnRun(edge)).with("count", most);
  } else if (most == duel.points.max()) {
    reason = sayWhyNot(edge, Outcomes::of(Points::atLeast(most + 1)));
    if (most == notedOnGrid(edge).max()) reason = say::noteSource(duel.edge());
  }
  return reason ? say::message("brings.because")
                      .with("brings", std::move(bare))
                      .with("reason", std::move(*reason))
                : bare;
}

Phrase EdgeWords::sayLeast(int edge) const {
  const Duel& duel = duelAt(edge);
  const int least = sheet_.possible(edge).points.min();
  const char* key = least > 0 ? "brings.at-least" : "brings.at-worst";
  Phrase bare = at(least == 0 ? "brings.no-loss" : key, edge).with("points", say::points(least));
  std::optional<Phrase> reason;
  if (least < 0 && -least == sheet_.ownLengths(edge).max()) {
    reason = sayOwnRun(edge);
  } else if (least == duel.far.shortest()) {
    reason = say::message(least == 1 ? "edge.wins" : "edge.wins-at-least").with("count", least);
    if (notedOnGrid(edge).within(kWins)) reason = withSource(std::move(*reason), edge, false);
  } else if (least == duel.points.min()) {
    reason = sayWhyNot(edge, Outcomes::of(Points::atMost(least - 1)));
    if (least == notedOnGrid(edge).min()) reason = say::noteSource(duel.edge());
  }
  return reason ? say::message("brings.because")
                      .with("brings", std::move(bare))
                      .with("reason", std::move(*reason))
                : bare;
}

Phrase EdgeWords::sayBrought(Values edges, Limit limit) const {
  Phrase list = say::allOf();
  CellSet joins;
  CellSet ties;
  CellSet zeros;
  for (const int edge : edges) {
    const Outcomes possible = sheet_.possible(edge);
    const Cell other = duelAt(edge).edge().far;
    if (possible.empty()) continue;
    if (possible == Outcomes::joined()) {
      // An edge that is known only to bring nothing is not called a join before a step has drawn it.
      (duelAt(edge).joined || duelAt(edge).points != Points{0} ? joins : zeros).add(other);
    } else if (possible.points == Points{0}) {
      (possible.join ? zeros : ties).add(other);
    } else if (possible.points.single()) {
      list.add(sayExact(edge, possible.points.min()));
    } else if (limit == Limit::Parity) {
      Phrase either = at(possible.points.min() % 2 == 0 ? "brings.even" : "brings.odd", edge);
      const Points otherParity = withParityOf(possible.points.min() + 1);
      Phrase reasons = notedOnGrid(edge).meets(otherParity) ? sayWhyNot(edge, Outcomes::of(otherParity))
                                                            : say::noteSource(duelAt(edge).edge());
      list.add(say::message("brings.because")
                   .with("brings", std::move(either))
                   .with("reason", std::move(reasons)));
    } else {
      list.add(limit == Limit::Most ? sayMost(edge) : sayLeast(edge));
    }
  }
  for (const auto& [key, cells] :
       {std::pair{"brings.joins", joins}, {"brings.ties", ties}, {"brings.zeros", zeros}}) {
    if (!cells.empty()) list.add(say::message(key).with("cells", say::allCells(cells)));
  }
  return list;
}

Phrase EdgeWords::sayHas(int edge, const Outcomes& outcomes, const std::string& stem) const {
  const Points points = outcomes.points;
  const auto plain = [&](const char* key) { return at(stem + key, edge); };
  const auto figure = [&](const char* key, int value) {
    return plain(key).with("points", say::points(value));
  };
  if (outcomes == Outcomes::joined()) return at("has.join", edge);
  if (outcomes == Outcomes::tied()) return at("has.tie", edge);
  if (points == Points::everything()) return at(outcomes.join ? "has.no-tie" : "has.border", edge);
  if (points == Points::everything().without(0)) return at("has.win-or-loss", edge);
  if (points == kWins) return plain(".win");
  if (points == kLosses) return plain(".loss");
  if (points == Points::atLeast(0)) return plain(".no-loss");
  if (points == Points::atMost(0)) return plain(".no-win");
  if (points == Points::atLeast(points.min()))
    return figure(points.min() > 0 ? ".at-least" : ".at-worst", points.min());
  if (points == Points::atMost(points.max()))
    return figure(points.max() > 0 ? ".at-most" : ".at-best", points.max());
  if (const Points struck = Points::everything() - points; struck.single())
    return at("has.not", edge).with("points", say::points(struck.min()));
  return at("has.exactly", edge).with("points", say::anyPoints(points));
}

/// The wins and losses that the two runs' lengths rule out, with what is known of lone cells.
Points EdgeWords::ruledOutByLengths(int edge) const {
  const Side& far = duelAt(edge).far;
  Points fitting = far.asWins() | lossesOf(sheet_.ownLengths(edge));
  const int limit = sheet_.scored().loneCellBeats();
  if (sheet_.scored().seesLoneCells() && sheet_.isLone(edge)) fitting &= Points::atMost(limit);
  if (sheet_.scored().seesLoneCells() && far.longest() == 1) fitting &= Points::atLeast(-limit);
  return Points::everything().without(0) - fitting;
}

void EdgeWords::addWhyNoWin(int edge, Points wins, Phrase& clauses) const {
  const Side& far = duelAt(edge).far;
  const int limit = sheet_.scored().loneCellBeats();
  if (wins.meets(far.asWins())) {
    clauses.add(say::message("edge.lone-limit").with("run", sayOwnRun(edge)).with("count", limit));
    wins &= Points::atMost(limit);
  }
  if (wins.empty()) return;
  if (far.longest() == 1) why_.relyOn("lone-cells");
  clauses.add(at(far.longest() == 1 ? "why.win-lone" : "why.win-length", edge)
                  .with("lengths", say::anyValue(far.lengths())));
}

void EdgeWords::addWhyNoLoss(int edge, Points losses, Phrase& clauses) const {
  const Points costs = lossesOf(sheet_.ownLengths(edge));
  const int limit = sheet_.scored().loneCellBeats();
  if (losses.meets(costs)) {
    why_.relyOn("lone-cells");
    clauses.add(at("edge.other-limit", edge).with("count", limit));
    losses &= Points::atLeast(-limit);
  }
  if (!losses.empty()) clauses.add(at("why.loss-length", edge).with("run", sayOwnRun(edge)));
}

void EdgeWords::addWhyNoZero(int edge, const Outcomes& outcomes, Phrase& clauses) const {
  const Duel& duel = duelAt(edge);
  if (outcomes.join) clauses.add(at("has.border", edge));
  if (!outcomes.tie) return;
  if (sheet_.isLone(edge) && duel.far.longest() == 1) {
    why_.relyOn("lone-cells");
    clauses.add(at("why.both-lone", edge).with("run", sayOwnRun(edge)));
  } else {
    clauses.add(why_.view().knowsNoTie(duel.edge()) ? withSource(at("has.no-tie", edge), edge, true)
                                                    : at("has.no-tie", edge));
  }
}

Phrase EdgeWords::sayWhyNot(int edge, const Outcomes& outcomes) const {
  const Outcomes noted = sheet_.noted(edge);
  const Points onGrid = notedOnGrid(edge);
  Phrase clauses{Phrase::Kind::Clauses};
  // One clause does for all if the edge is known to be something else altogether.
  if (duelAt(edge).joined ||
      (noted == Outcomes::joined() && !duelAt(edge).points.single() && !outcomes.tie)) {
    clauses.add(at("has.join", edge));
    return clauses;
  }
  for (const Points known : {kWins, kLosses, Points{0}}) {
    if (!onGrid.within(known) || outcomes.points.meets(known)) continue;
    clauses.add(withSource(sayHas(edge, Outcomes::of(known)), edge, false));
    return clauses;
  }
  const Points decided = outcomes.points.without(0);
  const Points unfit = decided & onGrid & ruledOutByLengths(edge);
  addWhyNoWin(edge, unfit & kWins, clauses);
  addWhyNoLoss(edge, unfit & kLosses, clauses);
  addWhyNoZero(edge, outcomes, clauses);
  const auto denied = [&](Points values, Points left) {
    if (!left.meets(values.min() > 0 ? kWins : kLosses) && (values.within(kWins) || values.within(kLosses)))
      return at(values.min() > 0 ? "has.no-win" : "has.no-loss", edge);
    return at("has.not", edge).with("points", say::anyPoints(values));
  };
  const Points room = why_.view().grid().pointsAt(duelAt(edge).edge());
  if (const Points struck = (decided & room) - onGrid; !struck.empty())
    clauses.add(withSource(denied(struck, onGrid), edge, true));
  if (const Points argued = (decided & onGrid) - unfit; !argued.empty())
    clauses.add(denied(argued, noted.points));
  // What is left asks for a longer run than the grid has room for.
  if (clauses.parts.empty() && !decided.empty())
    decided.min() > 0 ? addWhyNoWin(edge, decided, clauses) : addWhyNoLoss(edge, decided, clauses);
  return clauses;
}

}  // namespace dueldoku::techniques
