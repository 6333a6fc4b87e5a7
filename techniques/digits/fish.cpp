// X-Wing, Swordfish and Jellyfish: k rows each hold a digit once. If they can hold it only in the same k
// columns, they supply those columns' copies, and no other cell there has it. Likewise with rows and
// columns exchanged.
#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

namespace dueldoku::techniques {
namespace {

/// `base` is the first row's line index or the first column's.
void findFish(const View& view, int digit, int base, int size, Findings& findings) {
  const Grid& grid = view.grid();
  std::array<Values, kLargestSize> crossings;
  for (int line = 0; line < grid.size(); ++line) {
    for (int cross = 0; cross < grid.size(); ++cross) {
      const Cell cell = grid.line(base + line)[cross];
      if (view.candidates(cell).has(digit) && view.digit(cell) == 0) crossings.at(line).add(cross);
    }
  }
  patterns::forEachTightChoice(
      std::span(crossings).first(grid.size()), size, [&](Values lines, Values crosses) {
        Facts struck;
        for (const int line : Values::atMost(grid.size() - 1) - lines) {
          for (const int cross : crossings.at(line) & crosses) {
            struck.push_back(Fact::digitNot(grid.line(base + line)[cross], {digit}));
          }
        }
        Explanation* why = crosses.size() == size ? findings.offer(std::move(struck)) : nullptr;
        if (why == nullptr) return;
        for (const int line : lines) {
          Cells places;
          for (const int cross : crosses) places.push_back(grid.line(base + line)[cross]);
          citeConfined(*why, view.house(base + line), {digit}, places);
          why->show(Mark::Role::Focus, places);
        }
        why->say(say::message("fish")
                     .with("digit", digit)
                     .with("base", sayLines(grid, base, lines))
                     .with("cover", sayLines(grid, grid.size() - base, crosses)));
      });
}

}  // namespace

Technique fish(int size) {
  static constexpr std::array kNames{"x-wing", "swordfish", "jellyfish"};
  static constexpr std::array kDifficulties{32, 38, 52};
  const auto examine = [size](const View& view, int /*site*/, Findings& findings) {
    findings.restsOn({.digits = CellSet::everything()});
    for (const int digit : view.grid().digits()) {
      for (const int base : {0, view.size()}) findFish(view, digit, base, size, findings);
    }
  };
  return {kNames.at(size - 2), kDifficulties.at(size - 2), Sites::Grid, Needs::Nothing, examine};
}

}  // namespace dueldoku::techniques
