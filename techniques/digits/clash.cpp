// Clash: two notes that cannot both hold, such as a cell with no digit left or a digit twice in a house.
// Each breaks a rule as it stands.
#include "dueldoku/techniques/builtin.hpp"

namespace dueldoku::techniques {
namespace {

void explainRepeat(const View& view, Cell a, Cell b, Explanation& why) {
  const Grid& grid = view.grid();
  why.citeDigits(a);
  why.citeDigits(b);
  Phrase house = say::message("one-region");
  if (grid.shareLine(a, b)) {
    house = say::line(grid, grid.lineOf({a, b}));
  } else {
    why.citeJoins(std::array{a, b});
  }
  why.say(say::message("clash.repeat")
              .with("cells", say::allCells(std::array{a, b}))
              .with("digit", view.digit(a))
              .with("house", std::move(house)));
}

/// `run` is the length or the total of which no value is left.
void explainEmptyRun(const Grid& grid, const Fact& run, Phrase message, Explanation& why) {
  why.cite(run.striking(run.possibleValues(grid)));
  why.say(std::move(message).with("run", say::runFrom(grid, run.a, run.direction())));
}

Phrase sayNoDigit(const View& view, Cell cell) {
  if (view.digit(cell) != 0)
    return say::message("clash.placed").with("cell", say::cell(cell)).with("digit", view.digit(cell));
  Phrase seen = say::allOf();
  Values struck = view.grid().digits();
  for (Cell peer = 0; peer < view.grid().cellCount(); ++peer) {
    const bool sees = view.grid().shareLine(cell, peer) || view.joined(cell, peer);
    if (peer == cell || !sees || !struck.has(view.digit(peer))) continue;
    struck.remove(view.digit(peer));
    seen.add(say::message("clash.seen").with("digit", view.digit(peer)).with("cell", say::cell(peer)));
  }
  const char* key = struck.empty() ? "clash.no-digit.seen" : "clash.no-digit.struck";
  return say::message(seen.parts.empty() ? "clash.no-digit" : key)
      .with("cell", say::cell(cell))
      .with("seen", std::move(seen))
      .with("digits", say::allValues(struck));
}

void examineClash(const View& view, int /*site*/, Findings& findings) {
  const std::optional<Clash>& found = view.clash();
  Explanation* why = found ? findings.offerContradiction() : nullptr;
  if (!found || why == nullptr) return;
  const Cell a = found->a;
  const Cell b = found->b;
  why->show(Mark::Role::Focus, b == kNoCell ? std::vector{a} : std::vector{a, b});
  switch (found->kind) {
    case Clash::Kind::NoDigit:
      why->cite(Fact::digitNot(a, view.grid().digits()));
      return why->say(sayNoDigit(view, a));
    case Clash::Kind::RepeatedDigit:
      return explainRepeat(view, a, b, *why);
    case Clash::Kind::JoinedAndSeparate:
      why->cite(Fact::joined(a, b));
      why->cite(Fact::separate(a, b));
      return why->say(say::message("clash.regions").with("cells", say::allCells(std::array{a, b})));
    case Clash::Kind::NoPoints:
      why->cite(Fact::pointsNot({a, b}, view.grid().pointsAt({a, b})));
      return why->say(say::message("clash.no-points")
                          .with("source", say::source({a, b}))
                          .with("cells", say::allCells(std::array{a, b})));
    case Clash::Kind::NoRunLength:
      return explainEmptyRun(view.grid(), Fact::lengthIn(a, found->direction, {}),
                             say::message("clash.no-run-length"), *why);
    case Clash::Kind::NoRunTotal:
      return explainEmptyRun(view.grid(), Fact::totalIn(a, found->direction, {}),
                             say::message("clash.no-run-total"), *why);
    case Clash::Kind::NoTotal: {
      Fact none =
          Fact::sumIn(found->cells, Values::between(found->cells.size(), found->cells.size() * view.size()));
      none.negated = true;
      why->cite(none);
      return why->say(say::message("clash.no-total").with("cells", say::cellSum(found->cells)));
    }
  }
}

}  // namespace

// Rated below everything, so that no other technique is shown notes that clash.
Technique clash() { return {"clash", 9, Sites::Grid, Needs::Nothing, examineClash}; }

}  // namespace dueldoku::techniques
