#include "dueldoku/explain/words/case_endings.hpp"

#include <algorithm>

namespace dueldoku {
namespace {

bool isStruckByStep(const Case& branch, Cell cell, int digit) {
  return std::ranges::any_of(branch.steps, [&](const Step& step) {
    return std::ranges::any_of(step.concludes, [&](const Fact& fact) {
      return fact.kind == Fact::Kind::Digit && fact.a == cell && !fact.places() &&
             !fact.allowedValues().has(digit);
    });
  });
}

bool isJustPlaced(const Case& branch, Cell cell) {
  return !branch.steps.empty() && std::ranges::any_of(branch.steps.back().concludes, [&](const Fact& fact) {
    return fact.places() && fact.a == cell;
  });
}

std::optional<Phrase> sayWhyStruck(Cell cell, int digit, const State& end) {
  const Grid& grid = end.grid();
  const auto about = [&](const char* key) {
    return say::message(key).with("cell", say::cell(cell)).with("digit", digit);
  };
  if (end.digit(cell) != 0) return about("case.gives.placed").with("own-digit", end.digit(cell));
  std::optional<Phrase> inRegion;
  for (Cell peer = 0; peer < grid.cellCount(); ++peer) {
    if (end.digit(peer) != digit) continue;
    if (grid.shareLine(cell, peer))
      return about("case.gives.line")
          .with("peer", say::cell(peer))
          .with("line", say::line(grid, grid.lineOf({cell, peer})));
    if (end.joined(cell, peer)) inRegion = about("case.gives.region").with("peer", say::cell(peer));
  }
  return inRegion;
}

}  // namespace

Phrase sayCaseEnding(const Case& branch, const Facts& concludes, const State& before, const State& end) {
  Phrase clauses{Phrase::Kind::Clauses};
  for (const Fact& fact : end.clash() ? Facts{} : concludes) {
    if (fact.kind != Fact::Kind::Digit || fact.places() || isJustPlaced(branch, fact.a)) continue;
    for (const int digit : before.candidates(fact.a) - fact.allowedValues()) {
      if (std::optional<Phrase> reason =
              isStruckByStep(branch, fact.a, digit) ? std::nullopt : sayWhyStruck(fact.a, digit, end))
        clauses.add(std::move(*reason));
    }
  }
  return clauses;
}

}  // namespace dueldoku
