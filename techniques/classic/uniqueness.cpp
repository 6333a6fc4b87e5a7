// Unique rectangles and loops, and the bivalue universal grave. Without its extra candidates such a pattern
// could be filled in two ways or in none. The puzzle is known to have one solution, so an extra candidate is
// true, and what follows from each of them follows.
#include "dueldoku/rating/explainer/patterns/deadly.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::DeadlyPattern;
using patterns::Escape;

constexpr Difficulty kLoop = 45;
constexpr Difficulty kGrave = 56;

Phrase explainEscape(Explanation& why, const Pencilmarks& marks, const DeadlyPattern& pattern,
                     const Escape& escape) {
  if (escape.kind == Escape::Kind::OneCell) return say::message("escape.one-cell");
  if (escape.kind == Escape::Kind::OneDigit) return say::message("escape.one-digit");
  const bool naked = escape.kind == Escape::Kind::NakedSubset;
  for (const Cell cell : naked ? escape.partners : Cells()) citeCell(why, marks, cell);
  for (const int digit : naked ? Values{} : escape.digits) citePlaces(why, marks, escape.house, digit);
  why.show(Mark::Role::Area, marks.cellsOf(escape.house));
  why.show(Mark::Role::OtherRun, escape.partners);
  const bool locked = escape.kind == Escape::Kind::LockedDigit;
  return say::message(locked ? "escape.locked" : (naked ? "escape.naked" : "escape.hidden"))
      .with("house", sayHouse(why.view(), marks, escape.house))
      .with("digits", say::allValues(escape.digits))
      .with("cells", say::allCells(locked ? pattern.extraCells() : escape.partners));
}

void offerEscapes(const Pencilmarks& marks, const DeadlyPattern& pattern, bool loop, Findings& findings) {
  for (const Escape& escape : pattern.escapes) {
    Explanation* why =
        findings.offer(striking(escape.struck), {.extra = escape.difficulty - (loop ? kLoop : kGrave)});
    if (why == nullptr) continue;
    Values pair = Values::everything();
    for (const Cell cell : pattern.cells) {
      citeCell(*why, marks, cell);
      pair &= marks.candidates(cell);
    }
    Phrase extras = say::anyOf();
    for (const Candidate extra : pattern.extras) extras.add(sayCandidate(extra));
    why->show(Mark::Role::Focus, loop ? pattern.cells : pattern.extraCells());
    Phrase words = loop ? say::message("unique-loop")
                              .with("cells", say::allCells(pattern.cells))
                              .with("digits", say::allValues(pair))
                        : say::message("bivalue-grave");
    why->say(std::move(words)
                 .with("extras", std::move(extras))
                 .with("escape", explainEscape(*why, marks, pattern, escape)));
  }
}

void examineLoops(const View& view, int /*site*/, Findings& findings) {
  const Pencilmarks marks(view);
  for (const DeadlyPattern& loop : uniqueLoops(marks)) offerEscapes(marks, loop, true, findings);
}

void examineGrave(const View& view, int /*site*/, Findings& findings) {
  const Pencilmarks marks(view);
  if (const std::optional<DeadlyPattern> grave = patterns::bivalueGrave(marks))
    offerEscapes(marks, *grave, false, findings);
}

}  // namespace

Technique uniqueLoop() {
  return {.name = "unique-loop",
          .difficulty = kLoop,
          .needs = Needs::KnownRegions,
          .examine = examineLoops,
          .assumesUnique = true};
}

Technique bivalueGrave() {
  return {.name = "bivalue-grave",
          .difficulty = kGrave,
          .needs = Needs::KnownRegions,
          .examine = examineGrave,
          .assumesUnique = true};
}

}  // namespace dueldoku::techniques
