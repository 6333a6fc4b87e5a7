#include "dueldoku/engine/proof/ledger.hpp"

#include <algorithm>
#include <stdexcept>

namespace dueldoku {

/// One question put to the ledger, at one time.
class Ledger::Inquiry {
 public:
  Inquiry(const Ledger& ledger, const State& now, int time)
      : ledger_(ledger), start_(ledger.start_), now_(now), grid_(now.grid()), time_(time) {}

  std::vector<Support> answer(const Fact& fact) && {
    explain(fact);
    preferStronger();
    return std::move(found_);
  }

 private:
  void explain(const Fact& fact) {
    if (start_.knows(fact)) return outside(fact);
    switch (fact.kind) {
      case Fact::Kind::Digit:
        if (fact.places()) return placement(fact.a, fact.values.min());
        for (const int digit : grid_.digits() - fact.allowedValues()) struckDigit(fact.a, digit);
        return;
      case Fact::Kind::Joined:
        return joined(fact.a, fact.b);
      case Fact::Kind::Separate:
        return separate(fact.a, fact.b);
      case Fact::Kind::Tie:
        separate(fact.a, fact.b);
        [[fallthrough]];
      case Fact::Kind::Beats:
      case Fact::Kind::EdgePoints:
        for (const int value : grid_.pointsAt(fact.edge()) - fact.allowedPoints()) {
          struckPoints(fact.edge(), value);
        }
        return;
      case Fact::Kind::NoTie:
        return noTie(fact.edge());
      case Fact::Kind::Sum:
        return sum(fact);
      case Fact::Kind::RunLength:
      case Fact::Kind::RunTotal:
        for (const int value : fact.possibleValues(grid_) - fact.allowedValues()) struckMeasure(fact, value);
        return;
      default:
        throw std::logic_error("a step cites a clue that the puzzle does not have");
    }
  }

  void outside(const Fact& fact) { found_.push_back({Support::kOutside, fact}); }

  /// Credits the first entry before now that `matches` with `part`, the share of it that is used.
  template <class Matches>
  bool credit(const std::vector<Entry>& entries, const Fact& part, Matches matches) {
    for (const Entry& entry : entries) {
      if (entry.step < time_ && matches(entry.fact)) {
        credited_.emplace_back(found_.size(), &entry);
        found_.push_back({entry.step, part});
        return true;
      }
    }
    return false;
  }

  /// Where a later note that is needed anyway strikes a value again, the earlier note is not needed for it.
  void preferStronger() {
    for (const auto& [index, first] : credited_) {
      Support& support = found_[index];
      for (const auto& [unused, later] : credited_) {
        if (later->step > support.step && strikes(later->fact, support.fact)) support.step = later->step;
      }
    }
  }

  static bool strikes(const Fact& note, const Fact& struck) {
    if (!struck.negated || note.kind != struck.kind || note.cells != struck.cells) return false;
    if (note.kind != Fact::Kind::EdgePoints)
      return note.a == struck.a && note.direction() == struck.direction() &&
             !note.allowedValues().meets(struck.values);
    return !note.allowedPoints().meets(note.a == struck.a ? struck.points : struck.points.negated());
  }

  static void require(bool found) {
    if (!found) throw std::logic_error("a step cites a fact that is not known");
  }

  void placement(Cell cell, int digit) {
    const Fact placed = Fact::digitIs(cell, digit);
    if (start_.knows(placed)) return outside(placed);
    require(credit(ledger_.digits_[cell], placed, [&](const Fact& fact) { return fact == placed; }));
  }

  /// A cell that holds the digit and shares a line, or failing that a fragment, with this one.
  Cell peerHolding(Cell cell, int digit) const {
    for (const int line : {grid_.rowLine(cell), grid_.columnLine(cell)}) {
      for (const Cell peer : grid_.line(line)) {
        if (peer != cell && now_.digit(peer) == digit) return peer;
      }
    }
    for (Cell peer = 0; peer < grid_.cellCount(); ++peer) {
      if (peer != cell && now_.digit(peer) == digit && now_.joined(peer, cell)) return peer;
    }
    return kNoCell;
  }

  void struckDigit(Cell cell, int digit) {
    const Fact struck = Fact::digitNot(cell, {digit});
    if (start_.knows(struck)) return outside(struck);
    if (now_.digit(cell) != 0 && now_.digit(cell) != digit) return placement(cell, now_.digit(cell));
    if (const Cell peer = peerHolding(cell, digit); peer != kNoCell) {
      placement(peer, digit);
      if (!grid_.shareLine(peer, cell)) joined(peer, cell);
      return;
    }
    require(credit(ledger_.digits_[cell], struck,
                   [&](const Fact& fact) { return !fact.allowedValues().has(digit); }));
  }

  void joined(Cell a, Cell b) { require(walkJoins(a, b, {})); }

  /// Follows the recorded joins from `from` to `to`; `visited` holds anchors of the starting state.
  bool walkJoins(Cell from, Cell to, CellSet visited) {
    const auto withinStart = [&](Cell end) {
      if (end != from && !start_.board().regionsKnown()) outside(Fact::joined(from, end));
      return true;
    };
    if (start_.joined(from, to)) return withinStart(to);
    visited.add(start_.anchor(from));
    for (const int index : ledger_.joinsAt_[start_.anchor(from)]) {
      const Entry& entry = ledger_.joins_[index];
      if (entry.step >= time_) break;
      const Edge link = start_.joined(from, entry.fact.a) ? entry.fact.edge() : entry.fact.edge().reversed();
      if (visited.has(start_.anchor(link.far)) || !walkJoins(link.far, to, visited)) continue;
      found_.push_back({entry.step, entry.fact});
      return withinStart(link.near);
    }
    return false;
  }

  /// The step that completed the join of the two cells.
  int lastJoinBetween(Cell a, Cell b) {
    const std::size_t before = found_.size();
    joined(a, b);
    int last = Support::kOutside;
    for (const Support& support : std::span(found_).subspan(before)) last = std::max(last, support.step);
    found_.resize(before);
    return last;
  }

  void separate(Cell a, Cell b) {
    if (start_.separate(a, b)) return outside(Fact::separate(a, b));
    // The pair that showed it first, and among those the one that needs the fewest joins to reach.
    Support best;
    std::optional<std::pair<int, int>> bestCost;
    const auto consider = [&](int step, Cell x, Cell y) {
      if (!now_.joined(a, x) || !now_.joined(b, y)) return;
      if (bestCost && step > bestCost->first) return;
      const std::pair cost{
          std::max({step, lastJoinBetween(a, x), lastJoinBetween(b, y)}),
          (step < 0 ? 0 : 2) + (start_.joined(a, x) ? 0 : 1) + (start_.joined(b, y) ? 0 : 1)};
      if (bestCost && cost >= *bestCost) return;
      best = {step, Fact::separate(x, y)};
      bestCost = cost;
    };
    for (const Cell x : now_.fragment(a)) {
      for (const Cell y : start_.separateFrom(x) & now_.fragment(b)) consider(Support::kOutside, x, y);
    }
    for (const Entry& entry : ledger_.separations_) {
      if (entry.step >= time_) break;
      consider(entry.step, entry.fact.a, entry.fact.b);
      consider(entry.step, entry.fact.b, entry.fact.a);
    }
    require(bestCost.has_value());
    found_.push_back(best);
    joined(a, best.fact.a);
    joined(b, best.fact.b);
  }

  void struckPoints(Edge edge, int value) {
    const Fact struck = Fact::pointsNot(edge, {value});
    if (start_.knows(struck)) return outside(struck);
    if (value != 0 && now_.joined(edge.near, edge.far)) return joined(edge.near, edge.far);
    require(credit(ledger_.duels_[grid_.indexOf(edge)], struck, [&](const Fact& fact) {
      return fact.kind != Fact::Kind::NoTie &&
             !fact.allowedPoints().has(fact.a == edge.near ? value : -value);
    }));
  }

  void noTie(Edge edge) {
    if (now_.joined(edge.near, edge.far)) return joined(edge.near, edge.far);
    if (!now_.points(edge).has(0)) return struckPoints(edge, 0);
    require(credit(ledger_.duels_[grid_.indexOf(edge)], Fact::noTie(edge),
                   [](const Fact& fact) { return fact.kind == Fact::Kind::NoTie; }));
  }

  void sum(const Fact& cited) {
    const Values atStart = start_.totals(cited.cells);
    const auto isNoted = [&](const Fact& noted) { return noted.cells == cited.cells; };
    if (std::any_of(start_.sums().begin(), start_.sums().end(), isNoted))
      outside(Fact::sumIn(cited.cells, atStart));
    for (const int total : atStart - cited.allowedValues()) {
      Fact struck = Fact::sumIn(cited.cells, {total});
      struck.negated = true;
      require(credit(ledger_.sums_, struck, [&](const Fact& fact) {
        return fact.cells == cited.cells && !fact.allowedValues().has(total);
      }));
    }
  }

  /// Credits the border or the join that rules the length out, if one does.
  bool lengthMisfits(Cell first, Direction direction, int length) {
    const int stride = grid_.stride(direction);
    for (int index = 1; index < length; ++index) {
      if (!now_.separate(first, first + index * stride)) continue;
      separate(first, first + index * stride);
      return true;
    }
    const Cell beyond = first + length * stride;
    if (length == grid_.room(first, direction) || !now_.joined(first, beyond)) return false;
    joined(first, beyond);
    return true;
  }

  void struckMeasure(const Fact& run, int value) {
    const Fact struck = run.striking({value});
    if (start_.knows(struck)) return outside(struck);
    if (run.kind == Fact::Kind::RunLength && lengthMisfits(run.a, run.direction(), value)) return;
    require(credit(ledger_.runs_, struck, [&](const Fact& fact) {
      return fact.measuresSameRun(run) && !fact.allowedValues().has(value);
    }));
  }

  const Ledger& ledger_;
  const State& start_;
  const State& now_;
  const Grid& grid_;
  int time_;
  std::vector<Support> found_;
  /// Places in `found_`, with the entries credited there.
  std::vector<std::pair<std::size_t, const Entry*>> credited_;
};

Ledger::Ledger(State start)
    : start_(std::move(start)),
      digits_(start_.grid().cellCount()),
      duels_(start_.grid().edges().size()),
      joinsAt_(start_.grid().cellCount()) {}

void Ledger::record(int step, std::span<const Fact> facts) {
  for (const Fact& fact : facts) {
    const Entry entry{step, fact};
    if (fact.kind == Fact::Kind::Digit) digits_[fact.a].push_back(entry);
    if (fact.kind == Fact::Kind::Joined) {
      for (const Cell end : {fact.a, fact.b})
        joinsAt_[start_.anchor(end)].push_back(static_cast<int>(joins_.size()));
      joins_.push_back(entry);
    }
    if (fact.kind == Fact::Kind::Sum) sums_.push_back(entry);
    if (fact.concernsRun()) runs_.push_back(entry);
    if (fact.kind == Fact::Kind::Separate || fact.kind == Fact::Kind::Tie) separations_.push_back(entry);
    if (!fact.concernsDuels() || fact.kind == Fact::Kind::Score) continue;
    duels_[start_.grid().indexOf(fact.edge())].push_back(entry);
    if (fact.kind != Fact::Kind::NoTie && !fact.allowedPoints().has(0)) separations_.push_back(entry);
  }
}

std::vector<Support> Ledger::supportOf(const Fact& fact, const State& now, int time) const {
  return Inquiry(*this, now, time).answer(fact);
}

}  // namespace dueldoku
