#include "dueldoku/techniques/duels/chains.hpp"

namespace dueldoku::techniques {

bool hasKnownOutcome(const Duel& duel) {
  return !(duel.far.asWins() | duel.near.asWins().negated()).within(duel.points);
}

std::vector<Chain> chainsIn(const View& view, int line, bool (*counts)(const Duel&), Findings& findings) {
  Footprint basis = Footprint::along(line < view.size(), view.grid().lineCells(line));
  const std::span<const Cell> cells = view.grid().line(line);
  std::vector<Chain> chains;
  bool linked = false;
  for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
    const Edge edge{cells[index], cells[index + 1]};
    if (view.joined(edge.near, edge.far)) continue;
    const bool wasLinked = linked;
    linked = false;
    if (!view.separate(edge.near, edge.far)) continue;
    const Duel duel(view, edge);
    linked = counts(duel);
    if (linked && !wasLinked) chains.emplace_back();
    if (linked) chains.back().push_back(duel);
  }
  if (!chains.empty()) basis.digits = view.grid().lineCells(line);
  findings.restsOn(basis);
  return chains;
}

}  // namespace dueldoku::techniques
