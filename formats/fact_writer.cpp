#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/formats/fact_signs.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

template <class Set>
void appendValues(std::string& text, const Fact& fact, Set values, bool withSign) {
  text += fact.negated ? "!=" : "=";
  if (!values.single()) text += '{';
  for (const int value : values) {
    if (value != values.min()) text += ',';
    if (withSign && value > 0) text += '+';
    text += std::to_string(value);
  }
  if (!values.single()) text += '}';
}

std::vector<int> inOrder(const std::vector<int>& sorted, WrittenOrder order) {
  std::vector<int> written;
  for (; order.places != 0; order.places >>= kOrderBits)
    written.push_back(sorted.at(order.places % (1U << kOrderBits) - 1));
  return written.empty() ? sorted : written;
}

std::string writeClue(const Fact& clue, const Grid& grid) {
  std::string text(clue.clueKind->name);
  const bool bearings = clue.clueKind->form == ClueKind::Form::CellAndBearings;
  for (const Cell cell : inOrder(clue.cells.list(), bearings ? WrittenOrder{} : clue.order))
    text.append(text == clue.clueKind->name ? "(" : ",").append(grid.name(cell));
  for (const int bearing : bearings ? inOrder(clue.values.list(), clue.order) : std::vector<int>())
    text.append(",").append(kCompass.at(bearing).name);
  text += ')';
  if (clue.clueKind->form == ClueKind::Form::CellsAndTotal) appendValues(text, clue, clue.values, false);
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
      text = grid.name(fact.a);
      appendValues(text, fact, fact.values, false);
      return text;
    case Fact::Kind::Sum:
      for (const Cell cell : fact.cells) text.append(text.empty() ? "sum(" : ",").append(grid.name(cell));
      appendValues(text.append(")"), fact, fact.values, false);
      return text;
    case Fact::Kind::EdgePoints:
      text = fmt::format("points({},{})", grid.name(fact.a), grid.name(fact.b));
      appendValues(text, fact, fact.points, true);
      return text;
    case Fact::Kind::Score:
      text = fmt::format("score({})", grid.name(fact.a));
      appendValues(text, fact, fact.points, true);
      return text;
    default:
      break;
  }
  const auto* relation = std::find_if(kRelations.begin(), kRelations.end(),
                                      [&](const auto& each) { return each.second == fact.kind; });
  const bool turned = fact.kind == Fact::Kind::Beats && fact.b < fact.a;
  return grid.name(std::min(fact.a, fact.b))
      .append(turned ? "<" : relation->first)
      .append(grid.name(std::max(fact.a, fact.b)));
}

}  // namespace dueldoku
