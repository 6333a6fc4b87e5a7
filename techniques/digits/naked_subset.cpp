// Naked pair, triple and quad: k cells of a house with only k digits between them use those digits up.
// Only "no digit twice" is needed, so it holds in an unfinished fragment too.
#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

namespace dueldoku::techniques {
namespace {

void offerSubset(const View& view, const House& house, const Cells& subset, Values digits,
                 Findings& findings) {
  const bool crowded = digits.size() < static_cast<int>(subset.size());
  Facts struck;
  for (const Cell cell : placesIn(view, house, digits)) {
    if (!contains(subset, cell)) struck.push_back(Fact::digitNot(cell, digits & view.candidates(cell)));
  }
  Explanation* why = crowded ? findings.offerContradiction() : findings.offer(std::move(struck));
  if (why == nullptr) return;
  for (const Cell cell : subset) why->cite(Fact::digitNot(cell, view.grid().digits() - digits));
  citeShared(*why, house, subset);
  why->show(Mark::Role::Area, house.cells());
  why->show(Mark::Role::Focus, subset);
  why->say(say::message(crowded ? "naked-subset.crowded" : "naked-subset")
               .with("house", sayHouse(view, house))
               .with("cells", say::allCells(subset))
               .with("digits", say::allValues(digits)));
}

void examineNakedSubset(const View& view, int site, int size, Findings& findings) {
  const House house = view.house(site);
  restOnHouse(house, findings);
  const std::span<const Cell> cells = house.cells();
  std::array<Values, kLargestSize> candidates;
  int open = 0;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (view.digit(cells[index]) != 0) continue;
    candidates.at(index) = view.candidates(cells[index]);
    ++open;
  }
  if (open < size) return;
  patterns::forEachTightChoice(std::span(candidates).first(cells.size()), size,
                               [&](Values choice, Values digits) {
                                 Cells subset;
                                 for (const int index : choice) subset.push_back(cells[index]);
                                 offerSubset(view, house, subset, digits, findings);
                               });
}

}  // namespace

Technique nakedSubset(int size) {
  static constexpr std::array kNames{"naked-pair", "naked-triple", "naked-quad"};
  static constexpr std::array kDifficulties{30, 36, 50};
  return {kNames.at(size - 2), kDifficulties.at(size - 2), Sites::Houses, Needs::Nothing,
          [size](const View& view, int site, Findings& findings) {
            examineNakedSubset(view, site, size, findings);
          }};
}

}  // namespace dueldoku::techniques
