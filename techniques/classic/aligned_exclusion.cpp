// Aligned pair and triple exclusion: two or three cells cannot take digits that would use up all the
// candidates of a cell that sees them all. A candidate with which every combination does that is false.
#include <map>

#include "dueldoku/engine/propagate/move.hpp"
#include "dueldoku/rating/explainer/patterns/aligned.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

using patterns::Alignment;

void offerStrike(const Pencilmarks& marks, const Alignment& alignment, Candidate struck, Findings& findings) {
  // The other cells first, in the order in which the sentence gives their digits.
  Cells cells = alignment.cells;
  std::erase(cells, struck.cell);
  const Cells others = cells;
  cells.push_back(struck.cell);
  std::map<Cell, std::vector<Phrase>> ways;
  int combinations = 0;
  patterns::forEachCombination(marks, cells, [&](std::span<const int> digits) {
    if (digits.back() != struck.digit) return;
    ++combinations;
    Phrase way{Phrase::Kind::Slashes};
    for (const int digit : digits.first(others.size())) way.add(say::number(digit));
    ways[emptiedBy(marks, alignment, Values::of(digits))].push_back(std::move(way));
  });
  if (ways.empty()) return;
  // The scale rates the pattern, however many combinations it has.
  Explanation* why = findings.offer({Fact::digitNot(struck.cell, {struck.digit})},
                                    {combinations, -surchargeFor(combinations)});
  if (why == nullptr) return;
  Phrase reasons{Phrase::Kind::Clauses};
  for (auto& [excluder, list] : ways) {
    citeCell(*why, marks, excluder);
    for (const Cell cell : cells) citeSight(*why, cell, excluder);
    why->show(Mark::Role::OtherRun, std::span(&excluder, 1));
    reasons.add(say::message("aligned.way")
                    .with("digits", say::anyOf(std::move(list)))
                    .with("cell", say::cell(excluder)));
  }
  Phrase names{Phrase::Kind::Slashes};
  for (const Cell other : others) {
    citeCell(*why, marks, other);
    names.add(say::cell(other));
    for (const Cell cell : cells) {
      if (marks.sees(cell, other)) citeSight(*why, cell, other);
    }
  }
  why->show(Mark::Role::Run, cells);
  why->say(say::message("aligned")
               .with("supposed", sayCandidate(struck))
               .with("others", std::move(names))
               .with("reasons", std::move(reasons)));
}

void examineAlignedExclusion(const View& view, int size, Findings& findings) {
  const Pencilmarks marks(view);
  for (const Alignment& alignment : alignments(marks, size)) {
    for (const Candidate struck : alignment.struck) offerStrike(marks, alignment, struck, findings);
  }
}

}  // namespace

Technique alignedExclusion(int size) {
  return {size == 2 ? "aligned-pair" : "aligned-triple", size == 2 ? 62 : 75, Sites::Grid, Needs::Nothing,
          [size](const View& view, int /*site*/, Findings& findings) {
            examineAlignedExclusion(view, size, findings);
          }};
}

}  // namespace dueldoku::techniques
