#include "dueldoku/explain/path/phases.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace dueldoku {
namespace {

constexpr std::size_t kKeyMoves = 3;
/// A step this much easier than the hardest is no key move.
constexpr Difficulty kKeyMargin = 8;
/// The share of a phase's steps that must lie in a line, or near its centre, for it to be named so.
constexpr double kMostly = 0.7;

struct Spot {
  double row = 0;
  double column = 0;
};

/// The foci of the steps that take thought, or of all if none does.
std::vector<Cell> fociOf(std::span<const Step> steps) {
  const bool allRoutine = std::all_of(steps.begin(), steps.end(), isRoutine);
  std::vector<Cell> foci;
  for (const Step& step : steps) {
    if (focusOf(step) != kNoCell && (allRoutine || !isRoutine(step))) foci.push_back(focusOf(step));
  }
  return foci;
}

Spot centreOf(const std::vector<Cell>& cells, const Grid& grid) {
  Spot centre;
  for (const Cell cell : cells) {
    centre.row += grid.row(cell) / static_cast<double>(cells.size());
    centre.column += grid.column(cell) / static_cast<double>(cells.size());
  }
  return centre;
}

bool isNear(Cell cell, Spot centre, const Grid& grid) {
  return std::hypot(grid.row(cell) - centre.row, grid.column(cell) - centre.column) <= grid.size() / 3.0;
}

/// Whether the reader has to look somewhere else for the step at `index` and the one after it.
bool movesAway(const Steps& steps, int first, int index, const Grid& grid) {
  const Spot centre = centreOf(fociOf(std::span(steps).subspan(first, index - first)), grid);
  const std::vector<Cell> next =
      fociOf(std::span(steps).subspan(index, std::min<std::size_t>(2, steps.size() - index)));
  return std::none_of(next.begin(), next.end(), [&](Cell cell) { return isNear(cell, centre, grid); });
}

/// One technique on the same cells, though for another conclusion.
bool isSameArgument(const Step& a, const Step& b) {
  return a.technique == b.technique && !a.witness.empty() &&
         std::equal(a.witness.begin(), a.witness.end(), b.witness.begin(), b.witness.end(),
                    [](const Mark& x, const Mark& y) { return x.cells == y.cells; });
}

}  // namespace

bool isRoutine(const Step& step) { return !step.wording.brief.empty() && step.note.empty(); }

Cell focusOf(const Step& step) {
  for (const Mark& mark : step.witness) {
    if (mark.role == Mark::Role::Focus && mark.cells.size() == 1) return mark.cells.front();
  }
  // The earlier cell, since a saved fact does not keep the side that it was seen from.
  const std::vector<Cell> named =
      (step.cases.empty() ? step.concludes.front() : step.cases.front().suppose).mentions();
  if (!named.empty()) return *std::min_element(named.begin(), named.end());
  return step.witness.empty() ? kNoCell : step.witness.front().cells.front();
}

std::vector<Stretch> phasesOf(const Steps& steps, const Grid& grid) {
  const int count = static_cast<int>(steps.size());
  const int fewest = std::min(grid.size(), kLargestChaosSize) * 3 / 2;
  const int finish =
      static_cast<int>(std::find_if_not(steps.rbegin(), steps.rend(), isRoutine).base() - steps.begin());
  std::vector<Stretch> phases;
  int first = 0;
  int weight = 0;
  for (int index = 0; index < count; ++index) {
    const bool pause =
        !isRoutine(steps[index]) && finish - index > fewest / 2 && weight >= fewest &&
        (weight >= 2 * fewest || isRoutine(steps[index - 1]) || movesAway(steps, first, index, grid));
    if (pause || (index == finish && index > 0 && count - finish >= grid.size())) {
      phases.push_back({std::exchange(first, index), index});
      weight = 0;
    }
    weight += isRoutine(steps[index]) ? 0 : 1 + innerStepCount(steps[index]) / 2;
  }
  if (first < count) phases.push_back({first, count});
  return phases;
}

std::vector<int> keyMovesOf(const Steps& steps, const Dependencies& dependencies) {
  Difficulty hardest = 0;
  for (const Step& step : steps) hardest = std::max(hardest, step.difficulty);
  std::vector<std::tuple<Difficulty, int, int>> ranked;
  for (int index = 0; index < static_cast<int>(steps.size()); ++index) {
    const Step& step = steps[index];
    if (!step.wording.brief.empty() || step.difficulty < hardest - kKeyMargin) continue;
    ranked.emplace_back(-step.difficulty, -dependencies.dependantCount(index), index);
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<int> keyMoves;
  for (const auto& [difficulty, dependants, index] : ranked) {
    const auto repeats = [&, &step = steps[index]](int chosen) {
      return isSameArgument(steps[chosen], step);
    };
    if (keyMoves.size() < kKeyMoves && std::none_of(keyMoves.begin(), keyMoves.end(), repeats))
      keyMoves.push_back(index);
  }
  std::sort(keyMoves.begin(), keyMoves.end());
  return keyMoves;
}

Phrase sayPlace(std::span<const Step> steps, const Grid& grid) {
  static constexpr std::array kThirds{"place.top-left",    "place.top",    "place.top-right",
                                      "place.left",        "place.centre", "place.right",
                                      "place.bottom-left", "place.bottom", "place.bottom-right"};
  const std::vector<Cell> foci = fociOf(steps);
  const auto mostly = [&](auto holds) {
    return !foci.empty() && static_cast<double>(std::count_if(foci.begin(), foci.end(), holds)) >=
                                kMostly * static_cast<double>(foci.size());
  };
  for (int line = 0; line < grid.lineCount() && foci.size() > 1; ++line) {
    if (mostly([&](Cell cell) { return grid.rowLine(cell) == line || grid.columnLine(cell) == line; }))
      return say::line(grid, line);
  }
  const Spot centre = centreOf(foci, grid);
  if (!mostly([&](Cell cell) { return isNear(cell, centre, grid); })) return say::message("place.everywhere");
  const auto third = [&](double position) {
    return static_cast<std::size_t>((position + 0.5) * 3 / grid.size());
  };
  return say::message(kThirds.at(third(centre.row) * 3 + third(centre.column)));
}

}  // namespace dueldoku
