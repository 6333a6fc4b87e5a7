#include "dueldoku/clues/counts/techniques/count.hpp"

#include <utility>

#include "dueldoku/clues/folders.hpp"

namespace dueldoku::techniques {
namespace {

/// Grows along the ray for as long as it can, and returns how many of its cells it then has.
int growAlong(const Tally::Ray& ray, Growth& growth, Values& stops) {
  for (int index = 0; index < ray.length; ++index) {
    const Cell next = ray.at(index);
    if (growth.cells().has(next)) continue;
    stops.add(index);
    if (!growth.canTake(next)) return index;
    growth.take(next);
  }
  stops.add(ray.length);
  return ray.length;
}

}  // namespace

CellSet Count::Ray::cells(int count) const {
  CellSet found;
  for (int index = 0; index < count; ++index) found.add(at(index));
  return found;
}

Count::Count(const View& view, const Fact& clue, const Tally& tally)
    : view_(view), clue_(clue), base_(tally.base) {
  const Growth own(view, clue.a);
  for (const Tally::Ray& each : tally.rays) {
    Ray& ray = rays_.emplace_back(Ray{each, {}});
    Growth growth = own;
    growAlong(ray, growth, ray.lengths);
    area_ |= ray.cells(ray.length);
  }
}

Values Count::totals(const Ray* without) const {
  Values totals{base_};
  for (const Ray& ray : rays_) {
    if (&ray != without) totals = sumsOf(totals, ray.lengths);
  }
  return totals;
}

std::size_t Count::waysAtMost() const {
  std::array<std::size_t, kLargestChaosSize + 1> ways{};
  ways.at(base_) = 1;
  for (const Ray& ray : rays_) {
    const auto before = std::exchange(ways, {});
    for (const int length : ray.lengths) {
      for (std::size_t total = length; total < ways.size(); ++total)
        ways.at(total) += before.at(total - length);
    }
  }
  std::size_t all = 0;
  for (const int digit : view_.candidates(cell())) all += ways.at(digit);
  return all;
}

Phrase Count::explain(Explanation& why) const {
  why.cite(clue_);
  citeSurroundings(why, view_, fragmentsOf(view_, area_.with(cell())));
  why.show(Mark::Role::Focus, CellSet{cell()});
  why.show(Mark::Role::Area, area_);
  return say::clue(clue_);
}

Phrase Count::explainStops(Explanation& why, const Ray* without) const {
  Phrase reasons = say::anyOf();
  for (const Ray& ray : rays_) {
    Growth growth(view_, cell());
    Values stops;
    const int length = growAlong(ray, growth, stops);
    if (&ray == without || length == ray.length) continue;
    const Cell stop = ray.at(length);
    const Cell before = stop - ray.stride;
    why.show(Mark::Role::Blocked, CellSet{stop});
    if (view_.grid().distance(before, stop) > 1 || !view_.separate(before, stop))
      reasons.add(growth.reasonAgainst(stop));
  }
  return sayObstacles(std::move(reasons));
}

void forEachCount(const View& view, Cell cell, const std::function<void(const Count&)>& visit) {
  for (const Fact& clue : view.clues()) {
    if (clue.a != cell) continue;
    if (const std::optional<Tally> tally = tallyOf(clue, view.grid())) visit(Count(view, clue, *tally));
  }
}

}  // namespace dueldoku::techniques

dueldoku::Catalogue dueldoku::clues::counts::catalogue() {
  return {techniques::countLimit(), techniques::countMustGrow(), techniques::countMustStop(),
          techniques::countCases(), techniques::countPair()};
}
