// Group parity and group total: what one cell gains at a border its neighbour loses. So the scores of a
// group of neighbouring cells add up to the points at the edges that leave the group, and the parity and
// bound arguments for one score hold for that total.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/scores/parity.hpp"
#include "dueldoku/techniques/scores/score_account.hpp"

namespace dueldoku::techniques {
namespace {

/// A larger group has too many edges to hold in mind.
constexpr int kLargestGroup = 4;

struct Group {
  CellSet cells;
  int total = 0;
  /// Each seen from inside.
  std::vector<Duel> leaving{};
};

/// The scored cells linked to this one by edges whose points are open.
std::optional<Group> groupOf(const View& view, Cell first, Findings& findings) {
  Group group{{first}};
  Footprint basis;
  std::vector<Duel> edges;
  for (CellSet waiting{first}; !waiting.empty() && group.cells.size() <= kLargestGroup;) {
    const Cell cell = waiting.min();
    waiting.remove(cell);
    group.total += view.score(cell).value_or(0);
    for (const Cell far : view.grid().around({cell})) {
      const Duel& duel = edges.emplace_back(view, Edge{cell, far});
      basis |= duel.edges();
      if (!view.score(far) || duel.points.single() || group.cells.has(far)) continue;
      group.cells.add(far);
      waiting.add(far);
    }
  }
  findings.restsOn(basis);
  if (group.cells.single() || group.cells.size() > kLargestGroup || group.cells.min() != first)
    return std::nullopt;
  for (const Duel& duel : edges) {
    if (duel.points.empty()) return std::nullopt;
    if (!group.cells.has(duel.edge().far)) group.leaving.push_back(duel);
  }
  return group;
}

/// Offers that one leaving edge keeps only `share`, going by this figure of each other edge.
void offerShare(const View& view, const Group& group, const Duel& duel, Points share, Limit limit,
                Findings& findings) {
  const Points left = duel.points & share;
  Explanation* why = left.empty() || left == duel.points ? nullptr : findings.offer({duel.keeping(left)});
  if (why == nullptr) return;
  for (const Duel& each : group.leaving) each.citePoints(*why);
  Phrase others = say::sentences();
  for (const Cell cell : group.cells) {
    const ScoredCell scored(view, cell, view.score(cell).value_or(0));
    why->cite(Fact::score(cell, scored.score()));
    Values leaving;
    for (const int edge : scored.allEdges()) {
      const Edge across = scored.edges()[edge].edge();
      if (across != duel.edge() && !group.cells.has(across.far)) leaving.add(edge);
    }
    if (leaving.empty()) continue;
    Phrase brought = say::allOf();
    ScoreAccount account{ScoreSheet(scored), *why};
    // Each edge counts by itself here, also beside the other one of its line.
    for (const int edge : leaving) brought.add(account.sayBrought({edge}, limit));
    others.add(say::message("group.cell").with("cell", say::cell(cell)).with("brought", std::move(brought)));
  }
  why->show(Mark::Role::Focus, group.cells);
  why->say(say::message(limit == Limit::Parity ? "group-parity" : "group-total")
               .with("cells", say::allCells(group.cells))
               .with("total", say::points(group.total))
               .with("others", std::move(others))
               .with("needed", sayParity(left.min())));
}

void examineParity(const View& view, Cell first, Findings& findings) {
  const std::optional<Group> group = groupOf(view, first, findings);
  if (!group) return;
  const Duel* open = nullptr;
  int lacking = group->total;
  for (const Duel& duel : group->leaving) {
    const std::optional<int> parity = parityOf(duel.points);
    if (!parity && open != nullptr) return;
    if (!parity) open = &duel;
    lacking -= parity.value_or(0);
  }
  if (open == nullptr) return;
  offerShare(view, *group, *open, withParityOf(lacking), Limit::Parity, findings);
}

void examineTotal(const View& view, Cell first, Findings& findings) {
  const std::optional<Group> group = groupOf(view, first, findings);
  if (!group) return;
  int most = 0;
  int least = 0;
  for (const Duel& duel : group->leaving) {
    most += duel.points.max();
    least += duel.points.min();
  }
  for (const Duel& duel : group->leaving) {
    offerShare(view, *group, duel, Points::atLeast(group->total - most + duel.points.max()), Limit::Most,
               findings);
    offerShare(view, *group, duel, Points::atMost(group->total - least + duel.points.min()), Limit::Least,
               findings);
  }
}

}  // namespace

Technique groupParity() { return {"group-parity", 34, Sites::Scores, Needs::Duels, examineParity}; }
Technique groupTotal() { return {"group-total", 36, Sites::Scores, Needs::Duels, examineTotal}; }

}  // namespace dueldoku::techniques
