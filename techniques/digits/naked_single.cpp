// Naked single: every cell holds a digit, so a cell with one candidate holds that one.
#include "dueldoku/techniques/builtin.hpp"

namespace dueldoku::techniques {
namespace {

void examineNakedSingle(const View& view, Cell cell, Findings& findings) {
  findings.restsOn({.digits = {cell}});
  const Values candidates = view.candidates(cell);
  if (view.digit(cell) != 0 || !candidates.single()) return;
  if (Explanation* why = findings.offer({Fact::digitIs(cell, candidates.min())})) {
    why->citeDigits(cell);
    why->say(say::message("naked-single").with("cell", say::cell(cell)));
    why->sayBriefly(say::message("naked-single.brief"));
  }
}

}  // namespace

Technique nakedSingle() {
  return asRoutine({"naked-single", 23, Sites::Cells, Needs::Nothing, examineNakedSingle});
}

}  // namespace dueldoku::techniques
