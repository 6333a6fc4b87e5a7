#include "dueldoku/techniques/clues/supposing.hpp"

#include <algorithm>

#include "dueldoku/techniques/digits/sum_words.hpp"

namespace dueldoku::techniques {

Supposing Supposing::withDigit(Cell cell, int digit) const {
  Supposing more = *this;
  more.digits_.at(more.digitCount_++) = {cell, digit};
  return more;
}

Supposing Supposing::together(CellSet cells) const {
  Supposing other = *this;
  other.together_ = cells;
  return other;
}

CellSet Supposing::peers(Cell cell) const {
  const Grid& grid = view_.grid();
  const CellSet lines = grid.lineCells(grid.rowLine(cell)) | grid.lineCells(grid.columnLine(cell));
  return (lines | view_.fragment(cell) | (together_.has(cell) ? together_ : CellSet{})).without(cell);
}

Values Supposing::candidates(Cell cell) const {
  Values left = view_.candidates(cell);
  for (const auto& [other, digit] : std::span(digits_).first(digitCount_)) {
    if (other == cell) left &= Values{digit};
    if (peers(other).has(cell)) left.remove(digit);
  }
  return left;
}

bool Supposing::isSettled(Cell cell) const {
  return view_.digit(cell) != 0 ||
         std::any_of(digits_.begin(), digits_.begin() + static_cast<std::ptrdiff_t>(digitCount_),
                     [&](const auto& each) { return each.first == cell; });
}

CellSet Supposing::firstGroup(CellSet cells) const {
  CellSet group;
  for (; !cells.empty() && group.size() < view_.size(); cells &= peers(cells.min())) group.add(cells.min());
  return group;
}

std::span<const Values> Supposing::candidatesOf(CellSet group, CandidateList& list) const {
  std::size_t count = 0;
  for (const Cell cell : group) list.at(count++) = candidates(cell);
  return std::span(list).first(count);
}

Values Supposing::extremeDigits(CellSet group, Extreme extreme) const {
  CandidateList list;
  return (extreme == Extreme::Least ? lowestDigits : highestDigits)(candidatesOf(group, list));
}

Values Supposing::totalsByCandidates(CellSet cells) const {
  Values totals{0};
  while (!cells.empty() && !totals.empty()) {
    const CellSet group = firstGroup(cells);
    CandidateList list;
    const Values sums =
        group.single() ? candidates(group.min()) : DigitSets(candidatesOf(group, list)).sums(group.size());
    const bool overflows = !sums.empty() && totals.max() + sums.max() >= kTotalLimit;
    totals = sumsOf(sums, totals) | (overflows ? Values{kTotalLimit} : Values{});
    cells -= group;
  }
  return totals;
}

Values Supposing::totals(CellSet cells) const { return totalsByCandidates(cells) & view_.totals(cells); }

std::optional<int> Supposing::bound(CellSet cells, Extreme extreme) const {
  int sum = 0;
  while (!cells.empty()) {
    const CellSet group = firstGroup(cells);
    const Values digits = extremeDigits(group, extreme);
    if (digits.empty()) return std::nullopt;
    sum += digitSum(digits);
    cells -= group;
  }
  return sum;
}

Phrase Supposing::withReasons(Phrase claim, CellSet limited) const {
  for (const auto& [cell, digit] : std::span(digits_).first(digitCount_)) limited.remove(cell);
  Phrase reasons = sayCandidates(view_, limited, [&](Cell cell) { return candidates(cell); });
  if (reasons.parts.empty()) return claim;
  return say::message("addition.since").with("claim", std::move(claim)).with("reasons", std::move(reasons));
}

Phrase Supposing::sayBound(CellSet cells, Extreme extreme) const {
  const bool least = extreme == Extreme::Least;
  Phrase addends{Phrase::Kind::Plus};
  CellSet limited;
  bool fixed = true;
  for (CellSet rest = cells; !rest.empty();) {
    const CellSet group = firstGroup(rest);
    const Values digits = extremeDigits(group, extreme);
    // Only a cell that lacks a digit that the bound passes over has a say in the bound.
    const Values best =
        least ? Values::between(1, digits.max()) : Values::between(digits.min(), view_.size());
    for (const int digit : digits) addends.add(say::number(digit));
    for (const Cell cell : group) {
      if (!(best - digits).within(candidates(cell)) && !isSettled(cell)) limited.add(cell);
      fixed = fixed && candidates(cell).single();
    }
    rest -= group;
  }
  const char* key = least ? "addition.least" : "addition.most";
  return withReasons(say::message(fixed ? "addition.exactly" : key)
                         .with("cells", say::cellSum(cells))
                         .with("addends", std::move(addends))
                         .with("sum", bound(cells, extreme).value_or(0)),
                     cells.single() ? CellSet{} : limited);
}

Phrase Supposing::sayTotals(CellSet cells) const {
  const Values made = totals(cells);
  if (made.empty()) return say::message("addition.none").with("cells", say::allCells(cells));
  if (std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return candidates(cell).single(); }))
    return sayBound(cells, Extreme::Least);
  const bool noted = made != totalsByCandidates(cells);
  return withReasons(say::message(noted ? "addition.noted" : "addition.makes")
                         .with("cells", say::cellSum(cells))
                         .with("totals", say::anyValue(made)),
                     noted || cells.single() ? CellSet{} : cells);
}

Phrase Supposing::sayAgainst(CellSet cells, Values wanted) const {
  const Values made = totalsByCandidates(cells);
  if (!made.empty() && !wanted.empty()) {
    if (made.min() > wanted.max()) return sayBound(cells, Extreme::Least);
    if (made.max() < wanted.min()) return sayBound(cells, Extreme::Most);
  }
  if (cells.single() || !wanted.single() || made.empty() || made.meets(wanted)) return sayTotals(cells);
  CellSet open;
  for (const Cell cell : cells) open |= isSettled(cell) ? CellSet{} : CellSet{cell};
  if (!open.single()) {
    return withReasons(
        say::message("addition.cannot").with("cells", say::cellSum(cells)).with("sum", wanted.min()), cells);
  }
  const int needed = wanted.min() - bound(cells - open, Extreme::Least).value_or(0);
  // If the grid still allows the digit, it is the supposition that takes it away.
  return say::message(view_.candidates(open.min()).has(needed) ? "addition.needs-again" : "addition.needs")
      .with("cells", say::cellSum(cells))
      .with("sum", wanted.min())
      .with("cell", say::cell(open.min()))
      .with("digit", needed);
}

}  // namespace dueldoku::techniques
