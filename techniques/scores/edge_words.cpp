#include "dueldoku/techniques/scores/edge_words.hpp"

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
  if (!byLength) return duel.points.single() ? because(say::noteSource(duel.edge())) : bare;
  Phrase reason = points > 0 ? say::message("edge.beats-run").with("run", say::run(duel.far.first(points)))
                             : say::message(points == -1 ? "edge.loses-lone" : "edge.loses-with")
                                   .with("run", say::run(duel.near.first(-points)));
  if (points == -1) why_.relyOn("lone-cells");
  return because(noted.within(points > 0 ? kWins : kLosses) ? withSource(std::move(reason), edge, false)
                                                            : reason);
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
  } else if (most == duel.points.max()) {
    reason = say::noteSource(duel.edge());
  } else if (most < sheet_.noted(edge).points.max() && most > 0) {
    why_.relyOn("lone-cells");
    reason =
        say::message("edge.lone-limit").with("run", sayOwnRun(edge)).with("count", sheet_.loneCellBeats());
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
    reason = say::noteSource(duel.edge());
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
      Phrase either = at("brings.exactly", edge).with("points", say::anyPoints(possible.points));
      Phrase reasons = sayWhyNot(edge, Outcomes::of(Points::everything() - possible.points));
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

Phrase EdgeWords::sayHas(int edge, const Outcomes& outcomes) const {
  const Points points = outcomes.points;
  const auto figure = [&](const char* key, int value) {
    return at(key, edge).with("points", say::points(value));
  };
  if (outcomes == Outcomes::joined()) return at("has.join", edge);
  if (outcomes == Outcomes::tied()) return at("has.tie", edge);
  if (points == Points::everything()) return at(outcomes.join ? "has.no-tie" : "has.border", edge);
  if (points == Points::everything().without(0)) return at("has.win-or-loss", edge);
  if (points == kWins) return at("has.win", edge);
  if (points == kLosses) return at("has.loss", edge);
  if (points == Points::atLeast(0)) return at("has.no-loss", edge);
  if (points == Points::atMost(0)) return at("has.no-win", edge);
  if (points == Points::atLeast(points.min()))
    return figure(points.min() > 0 ? "has.at-least" : "has.at-worst", points.min());
  if (points == Points::atMost(points.max())) return figure("has.at-most", points.max());
  if (const Points struck = Points::everything() - points; struck.single())
    return figure("has.not", struck.min());
  return at("has.exactly", edge).with("points", say::anyPoints(points));
}

void EdgeWords::addWhyNoWin(int edge, Points wins, Phrase& clauses) const {
  const Side& far = duelAt(edge).far;
  if (sheet_.isLone(edge) && far.longest() > sheet_.loneCellBeats() && wins.max() > sheet_.loneCellBeats()) {
    clauses.add(
        say::message("edge.lone-limit").with("run", sayOwnRun(edge)).with("count", sheet_.loneCellBeats()));
    wins &= Points::atMost(sheet_.loneCellBeats());
  }
  if (wins.within(far.asWins())) return;
  if (far.longest() == 1) why_.relyOn("lone-cells");
  clauses.add(at(far.longest() == 1 ? "why.win-lone" : "why.win-length", edge)
                  .with("lengths", say::anyValue(far.lengths())));
}

Phrase EdgeWords::sayWhyNot(int edge, const Outcomes& outcomes) const {
  const Duel& duel = duelAt(edge);
  const Outcomes noted = sheet_.noted(edge);
  Phrase clauses{Phrase::Kind::Clauses};
  if (noted == Outcomes::joined() || noted == Outcomes::tied()) {
    clauses.add(sayHas(edge, noted));
    return clauses;
  }
  const Points onGrid = notedOnGrid(edge);
  // One clause does for all if the duel is known to go the other way.
  for (const Points sign : {kWins, kLosses}) {
    if (!noted.points.within(sign) || outcomes.points.meets(sign)) continue;
    Phrase has = sayHas(edge, Outcomes::of(sign));
    clauses.add(onGrid.within(sign) ? withSource(std::move(has), edge, false) : has);
    return clauses;
  }
  Points rest = outcomes.points.without(0);
  if (const Points wins = rest & kWins; !wins.empty() && onGrid.meets(kWins)) {
    addWhyNoWin(edge, wins, clauses);
    rest &= kLosses |
            (duel.far.asWins() & (sheet_.isLone(edge) ? Points::atMost(sheet_.loneCellBeats()) : kWins));
  }
  if (const Points costs = lossesOf(sheet_.ownLengths(edge));
      !(rest & kLosses).within(costs) && onGrid.meets(kLosses)) {
    clauses.add(
        at("why.loss-length", edge).with("run", sayOwnRun(edge)).with("points", say::anyPoints(costs)));
    rest &= kWins | costs;
  }
  if (outcomes.join && (duel.border || !noted.points.has(0) || !noted.join))
    clauses.add(at("has.border", edge));
  if (outcomes.tie && !duel.mayTie) clauses.add(withSource(at("has.no-tie", edge), edge, true));
  if (outcomes.tie && duel.mayTie) clauses.add(at("has.no-tie", edge));
  const auto denied = [&](Points values) {
    if (values.within(kWins) && !noted.points.meets(kWins)) return at("has.no-win", edge);
    if (values.within(kLosses) && !noted.points.meets(kLosses)) return at("has.no-loss", edge);
    return at("has.not", edge)
        .with("points", say::anyPoints(values & why_.view().grid().pointsAt(duel.edge())));
  };
  if (!(rest - onGrid).empty()) clauses.add(withSource(denied(rest - onGrid), edge, true));
  if (rest.meets(onGrid)) clauses.add(denied(rest & onGrid));
  return clauses;
}

}  // namespace dueldoku::techniques
