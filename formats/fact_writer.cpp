#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/formats/fact_signs.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

template <class Set>
void appendValues(std::string& text, bool negated, Set values, bool withSign) {
  text += negated ? "!=" : "=";
  if (!values.single()) text += '{';
  for (const int value : values) {
    if (value != values.min()) text += ',';
    if (withSign && value > 0) text += '+';
    text += std::to_string(value);
  }
  if (!values.single()) text += '}';
}

/// The same statement with a set that is not empty and that the reader takes.
Fact withListableValues(const Fact& fact, const Grid& grid) {
  const Values listable = listableValues(fact.kind, grid);
  if (!fact.values.empty() && fact.values.within(listable)) return fact;
  const Values possible = fact.possibleValues(grid);
  const Values left = possible & fact.allowedValues();
  const Values struck = possible - left;
  // A lone digit after "=" would place it.
  const bool leftListable = !left.empty() && left.within(listable) && !fact.allowing(left).places();
  const bool struckListable = !struck.empty() && struck.within(listable);
  if (struckListable && (fact.negated || !leftListable)) return fact.striking(struck);
  if (leftListable) return fact.allowing(left);
  // That leaves a sum too large to list all its totals, of which all or none are allowed. None is 0.
  return left.empty() ? fact.allowing({0}) : fact.striking({0});
}

std::string withValues(std::string subject, const Fact& fact, const Grid& grid) {
  const Fact listed = withListableValues(fact, grid);
  appendValues(subject, listed.negated, listed.values, false);
  return subject;
}

std::string writePoints(const Fact& fact, const Grid& grid) {
  std::string text = fmt::format("points({},{})", grid.name(fact.a), grid.name(fact.b));
  const Points listed = fact.points & listablePoints(grid);
  // To list nothing is to say the opposite of everything.
  appendValues(text, fact.negated != listed.empty(), listed.empty() ? grid.pointsAt(fact.edge()) : listed,
               true);
  return text;
}

std::string writeRun(const Fact& fact, const Grid& grid) {
  return withValues(
      fmt::format("{}({},{})", fact.kind == Fact::Kind::RunLength ? "length" : "total", grid.name(fact.a),
                  kRunDirections.at(static_cast<std::size_t>(fact.direction()))),
      fact, grid);
}

std::vector<int> inOrder(const std::vector<int>& sorted, WrittenOrder order) {
  std::vector<int> written;
  for (; order.places != 0; order.places >>= kOrderBits)
    written.push_back(sorted.at(order.places % (1U << kOrderBits) - 1));
  return written.empty() ? sorted : written;
}

std::string writeClue(const Fact& clue, const Grid& grid) {
  std::string text(clue.clueKind->name);
  if (clue.clueKind->form == ClueKind::Form::Own) return text + clue.clueKind->write(clue, grid);
  const bool bearings = clue.clueKind->form == ClueKind::Form::CellAndBearings;
  for (const Cell cell : inOrder(clue.cells.list(), bearings ? WrittenOrder{} : clue.order))
    text.append(text == clue.clueKind->name ? "(" : ",").append(grid.name(cell));
  for (const int bearing : bearings ? inOrder(clue.values.list(), clue.order) : std::vector<int>())
    text.append(",").append(kCompass.at(bearing).name);
  text += ')';
  if (clue.clueKind->form == ClueKind::Form::CellsAndTotal)
    appendValues(text, clue.negated, clue.values, false);
  return text;
}

}  // namespace

std::string writeFact(const Fact& fact, const Grid& grid) {
  std::string text;
  switch (fact.kind) {
    case Fact::Kind::False:
      return "false";
    case Fact::Kind::Clue:
      return writeClue(fact, grid);
    case Fact::Kind::Digit:
      return withValues(grid.name(fact.a), fact, grid);
    case Fact::Kind::Sum:
      for (const Cell cell : fact.cells) text.append(text.empty() ? "sum(" : ",").append(grid.name(cell));
      return withValues(text + ")", fact, grid);
    case Fact::Kind::RunLength:
    case Fact::Kind::RunTotal:
      return writeRun(fact, grid);
    case Fact::Kind::EdgePoints:
      return writePoints(fact, grid);
    case Fact::Kind::Score:
      text = fmt::format("score({})", grid.name(fact.a));
      appendValues(text, fact.negated, fact.points, true);
      return text;
    default:
      break;
  }
  const auto relation = std::find_if(kRelations.begin(), kRelations.end(),
                                     [&](const auto& each) { return each.second == fact.kind; });
  const bool turned = fact.kind == Fact::Kind::Beats && fact.b < fact.a;
  return grid.name(std::min(fact.a, fact.b))
      .append(turned ? "<" : relation->first)
      .append(grid.name(std::max(fact.a, fact.b)));
}

}  // namespace dueldoku
