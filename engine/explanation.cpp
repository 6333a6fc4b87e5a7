#include "dueldoku/engine/explanation.hpp"

#include <algorithm>

namespace dueldoku {

bool Explanation::keepsAny(const Facts& offered) const {
  return std::find_first_of(offered.begin(), offered.end(), concludes().begin(), concludes().end()) !=
         offered.end();
}

bool Explanation::narrows(Cell cell) const {
  return std::any_of(concludes().begin(), concludes().end(),
                     [&](const Fact& fact) { return fact.kind == Fact::Kind::Digit && fact.a == cell; });
}

void Explanation::cite(const Fact& fact, Cite when) {
  if (!reasons_->wantsPremises) return;
  Facts& list = when == Cite::Always ? reasons_->step.because : reasons_->optionalPremises;
  if (std::find(list.begin(), list.end(), fact) == list.end()) list.push_back(fact);
}

void Explanation::citeDigits(Cell cell, Cite when) {
  const Values candidates = view_.candidates(cell);
  const Values struck = view_.grid().digits() - candidates;
  if (view_.digit(cell) != 0) {
    cite(Fact::digitIs(cell, view_.digit(cell)), when);
  } else if (candidates.size() > 1 && candidates.size() < struck.size()) {
    cite(Fact::digitIn(cell, candidates), when);
  } else if (!struck.empty()) {
    cite(Fact::digitNot(cell, struck), when);
  }
}

void Explanation::citeDigits(CellSet cells) {
  for (const Cell cell : cells) citeDigits(cell, view_.digit(cell) != 0 ? Cite::Always : Cite::IfNeeded);
}

void Explanation::citeJoins(std::span<const Cell> cells, Cite when) {
  if (!view_.board().regionsKnown()) citeJoins(CellSet::of(cells), when);
}

void Explanation::citeJoins(CellSet cells, Cite when) {
  if (!reasons_->wantsPremises || cells.empty() || view_.board().regionsKnown()) return;
  // Neighbours where possible: those are the joins that a reader sees.
  const Grid& grid = view_.grid();
  CellSet linked{cells.min()};
  while (linked != cells) {
    const CellSet touching = grid.around(linked) & cells;
    const Cell next = (touching.empty() ? cells - linked : touching).min();
    cite(Fact::joined((touching.empty() ? linked : grid.around({next}) & linked).min(), next), when);
    linked.add(next);
  }
}

void Explanation::citeEdge(Edge edge, Cite when) {
  const auto [first, second] = std::minmax(edge.near, edge.far);
  if (view_.joined(first, second)) cite(Fact::joined(first, second), when);
  if (view_.separate(first, second)) cite(Fact::separate(first, second), when);
}

void Explanation::citeTotal(CellSet cells, Cite when) {
  for (const Fact& sum : view_.sums()) {
    if (sum.cells == cells) cite(sum, when);
  }
}

void Explanation::say(Phrase argument) {
  Phrase preface = say::sentences();
  for (const Phrase& sentence : reasons_->preface.parts) {
    if (std::ranges::find(preface.parts, sentence) == preface.parts.end()) preface.add(sentence);
  }
  if (!preface.parts.empty()) argument = std::move(argument).with(kPreface, std::move(preface));
  reasons_->step.argument = std::move(argument);
}

void Explanation::relyOn(const std::string& name) {
  std::vector<std::string>& names = reasons_->step.observations;
  if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
}

void Explanation::citeRun(Cell cell, Direction direction, Cite when) {
  for (const Fact& run : view_.runs()) {
    if (run.a == cell && run.direction() == direction) cite(run, when);
  }
}

void Explanation::show(Mark::Role role, std::span<const Cell> cells, std::string label) {
  if (!cells.empty())
    reasons_->step.witness.push_back({role, {cells.begin(), cells.end()}, std::move(label)});
}

void Explanation::show(Mark::Role role, CellSet cells, std::string label) {
  show(role, cells.list(), std::move(label));
}

void Explanation::showLink(Mark::Role role, Cell from, int fromDigit, Cell to, int toDigit) {
  reasons_->step.witness.push_back({role, {from, to}, {}, {fromDigit, toDigit}});
}

}  // namespace dueldoku
