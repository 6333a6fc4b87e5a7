#include "dueldoku/techniques/digits/sights.hpp"

#include <algorithm>

namespace dueldoku::techniques {

Phrase tellSights(const View& view, CellSet places, Explanation& why) {
  const Grid& grid = view.grid();
  std::vector<std::pair<CellSet, CellSet>> byRegionMates;
  for (const Fact& fact : why.concludes()) {
    const CellSet mates =
        places - grid.lineCells(grid.rowLine(fact.a)) - grid.lineCells(grid.columnLine(fact.a));
    if (!mates.empty()) why.citeJoins(mates.with(fact.a));
    const auto alike = std::ranges::find(byRegionMates, mates, &std::pair<CellSet, CellSet>::first);
    (alike == byRegionMates.end() ? byRegionMates.emplace_back(mates, CellSet{}) : *alike).second.add(fact.a);
  }
  Phrase sentences = say::sentences();
  for (const auto& [mates, cells] : byRegionMates) {
    const char* key = mates == places ? "sight.region" : "sight.both";
    sentences.add(say::message(mates.empty() ? "sight.line" : key)
                      .with("cells", say::allCells(cells))
                      .with("mates", say::allCells(mates))
                      .with("aligned", say::allCells(places - mates)));
  }
  return sentences;
}

}  // namespace dueldoku::techniques
