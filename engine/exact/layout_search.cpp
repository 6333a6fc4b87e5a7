#include "dueldoku/engine/exact/layout_search.hpp"

#include <algorithm>

namespace dueldoku::exact {
namespace {

// All costs are on the scale of `Surprise`. They were tuned on 9x9 drafts of 20 to 28 clues.
constexpr Weighting kDemandWeighting{.base = 550, .growth = 150, .memory = 50};
constexpr int kCostOfOddSize = 160;
constexpr int kPriceGrowth = 18;
constexpr int kPriceMemory = 20;
constexpr int kTemperatureInTenths = 12;
constexpr int kMostMoved = 3;
constexpr int kChangesPerReview = 500;
constexpr int kChangesPerSearch = 20 * kChangesPerReview;
/// A layout close to one that failed would mostly fail too.
constexpr int kChangesBetweenProposals = 20'000;
/// A failure that takes more clues than this hardly comes again.
constexpr std::size_t kMostCluesInFailure = 5;
/// How many cells on each side of a broken clue are suspected. Most runs are no longer.
constexpr int kSuspectedCells = 3;

}  // namespace

LayoutSearch::LayoutSearch(const Puzzle& puzzle, const std::vector<int>& regions)
    : grid_(puzzle.board.grid()),
      odds_(puzzle),
      regionOf_(regions),
      regions_(grid_.size()),
      sizes_(grid_.size(), grid_.size()),
      prices_(grid_.size()),
      twins_(grid_.cellCount()),
      twinWeight_(kDemandWeighting.base) {
  for (const Cell cell : grid_.allCells()) regions_[regionOf_[cell]].add(cell);
  for (const Cell cell : grid_.allCells()) drawBordersRound(cell);
  for (const Edge edge : grid_.edges()) {
    const LineEdge at = lineEdgeOf(edge, grid_);
    const Points open = grid_.pointsAt(edge).with(EdgeClues::kNoBorder);
    if (!open.within(odds_.clues().allowed[at.line][at.place])) add({.edge = at}, {at.line});
  }
  for (const Cell cell : odds_.clues().scored)
    add({.scored = cell}, {grid_.rowLine(cell), grid_.columnLine(cell)});
  for (const Fact& given : puzzle.clues) {
    for (const Fact& other : puzzle.clues) {
      if (given.places() && other.places() && given.a != other.a && given.values == other.values)
        twins_[given.a].add(other.a);
    }
  }
}

void LayoutSearch::add(Demand demand, Values lines) {
  demand.weight = kDemandWeighting.base;
  demand.surprise = judge(demand);
  for (const int line : lines) demandsIn_[line].push_back(demands_.size());
  demands_.push_back(std::move(demand));
}

std::optional<Surprise> LayoutSearch::judge(const Demand& demand) const {
  if (demand.edge) return odds_.ofEdge(borders_, *demand.edge);
  if (demand.scored != kNoCell) return odds_.ofScore(borders_, demand.scored);
  const bool repeated = std::ranges::all_of(demand.failure, [&](const Demand::Stretch& stretch) {
    return (borders_[stretch.line] & stretch.places) == stretch.borders;
  });
  return repeated ? std::nullopt : std::optional(0);
}

void LayoutSearch::avoid(const Facts& clues) {
  ByLine<Values> places{};
  std::set<std::pair<Cell, Cell>> sites;
  const auto note = [&](LineEdge edge) { places[edge.line] |= placesBehind(borders_, edge); };
  for (const Fact& clue : clues) {
    if (clue.kind == Fact::Kind::Digit) continue;
    sites.insert(std::minmax(clue.a, clue.b));
    if (clue.kind == Fact::Kind::Score) {
      std::ranges::for_each(edgesRound(clue.a, grid_), note);
    } else {
      note(lineEdgeOf(clue.edge(), grid_));
    }
  }
  if (sites.empty() || sites.size() > kMostCluesInFailure) return;
  Demand demand;
  Values lines;
  for (int line = 0; line < grid_.lineCount(); ++line) {
    if (places[line].empty()) continue;
    lines.add(line);
    demand.failure.push_back({line, places[line], places[line] & borders_[line]});
  }
  add(std::move(demand), lines);
}

void LayoutSearch::drawBordersRound(Cell cell) {
  const std::array edges = edgesRound(cell, grid_);
  for (std::size_t side = 0; side < edges.size(); ++side) {
    const Cell next = grid_.neighbour(cell, kDirections[side]);
    Values& borders = borders_[edges[side].line];
    const bool joined = next != kNoCell && regionOf_[next] == regionOf_[cell];
    borders = joined ? borders.without(edges[side].place) : borders.with(edges[side].place);
  }
}

CellSet LayoutSearch::leavingWith(Cell cell) const {
  const CellSet region = regions_[regionOf_[cell]];
  const CellSet rest = region.without(cell);
  if (rest.empty()) return {};
  if ((grid_.around({cell}) & rest).single()) return {cell};
  const CellSet first = grid_.piece(rest.min(), rest);
  return region - (2 * first.size() >= rest.size() ? first : grid_.piece((rest - first).min(), rest));
}

int LayoutSearch::costOfSize(int region, int size) const {
  const int excess = size - grid_.size();
  return (kCostOfOddSize * excess + prices_[region]) * excess;
}

int LayoutSearch::costOfMoving(CellSet cells, int from, int to) const {
  int cost = 0;
  const int count = cells.size();
  for (const auto& [region, gain] : {std::pair(from, -count), std::pair(to, count)})
    cost += costOfSize(region, sizes_[region] + gain) - costOfSize(region, sizes_[region]);
  for (const Cell cell : cells) {
    if (twins_[cell].empty()) continue;
    const int left = (twins_[cell] & (regions_[from] - cells)).size();
    cost += twinWeight_ * ((twins_[cell] & regions_[to]).size() - left);
  }
  return cost;
}

bool LayoutSearch::accept(Values lines, int limit) {
  changed_.clear();
  for (const int line : lines) {
    for (const std::size_t index : demandsIn_[line]) {
      Demand& demand = demands_[index];
      if (std::exchange(demand.seen, tried_) == tried_) continue;
      changed_.emplace_back(&demand, std::nullopt);
      limit += demand.cost(demand.surprise);
    }
  }
  for (auto& [demand, surprise] : changed_) {
    if (limit < 0) break;
    surprise = judge(*demand);
    limit -= demand->cost(surprise);
  }
  if (limit < 0) return false;
  for (const auto& [demand, surprise] : changed_) demand->surprise = surprise;
  return true;
}

/// A cell goes over to a region that it touches.
bool LayoutSearch::tryChange() {
  constexpr int kLuckiest = 1 << 16;
  dice_.roll();
  const Cell cell = !suspects_.empty() && dice_.pick(2) == 0
                        ? suspects_[dice_.pick(static_cast<int>(suspects_.size()))]
                        : dice_.pick(grid_.cellCount());
  const Cell next = grid_.neighbour(cell, kDirections[dice_.pick(4)]);
  if (next == kNoCell || regionOf_[next] == regionOf_[cell]) return false;
  const CellSet moved = leavingWith(cell);
  if (moved.empty() || moved.size() > kMostMoved) return false;
  const int from = regionOf_[cell];
  const int to = regionOf_[next];
  const int luck = surpriseOf(1 + dice_.pick(kLuckiest), kLuckiest) * kTemperatureInTenths / 10;
  const int limit = luck - costOfMoving(moved, from, to);
  Values lines;
  for (const Cell each : moved) {
    regionOf_[each] = to;
    lines |= {grid_.rowLine(each), grid_.columnLine(each)};
  }
  for (const Cell each : moved) drawBordersRound(each);
  if (!accept(lines, limit)) {
    for (const Cell each : moved) regionOf_[each] = from;
    for (const Cell each : moved) drawBordersRound(each);
    return false;
  }
  regions_[from] -= moved;
  regions_[to] |= moved;
  for (const int region : {from, to}) sizes_[region] = regions_[region].size();
  return true;
}

bool LayoutSearch::repeatsDigit() const {
  const CellSet cells = grid_.allCells();
  return std::any_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return twins_[cell].meets(regions_[regionOf_[cell]]); });
}

bool LayoutSearch::fits() const {
  return std::ranges::all_of(sizes_, [&](int size) { return size == grid_.size(); }) &&
         std::ranges::all_of(demands_, [](const Demand& demand) { return demand.surprise.has_value(); }) &&
         !repeatsDigit();
}

void LayoutSearch::suspect(const Demand& demand) {
  const auto between = [&](int line, int first, int last) {
    for (int place = std::max(first, 0); place < std::min(last, grid_.size()); ++place)
      suspects_.push_back(grid_.line(line)[place]);
  };
  const auto near = [&](LineEdge edge) {
    between(edge.line, edge.place - kSuspectedCells, edge.place + kSuspectedCells);
  };
  if (demand.edge) near(*demand.edge);
  if (demand.scored != kNoCell) std::ranges::for_each(edgesRound(demand.scored, grid_), near);
  for (const Demand::Stretch& stretch : demand.failure)
    between(stretch.line, stretch.places.min() - 1, stretch.places.max() + 1);
}

/// What stays broken grows dearer, until the search leaves the place where it is stuck.
void LayoutSearch::review() {
  suspects_.clear();
  for (Demand& demand : demands_) {
    demand.weight = kDemandWeighting.reviewed(demand.weight, !demand.surprise);
    if (!demand.surprise) suspect(demand);
  }
  twinWeight_ = kDemandWeighting.reviewed(twinWeight_, repeatsDigit());
  for (int region = 0; region < grid_.size(); ++region)
    prices_[region] += kPriceGrowth * (sizes_[region] - grid_.size()) - prices_[region] / kPriceMemory;
}

std::optional<std::vector<int>> LayoutSearch::search() {
  for (int count = 0; count < kChangesPerSearch; ++count) {
    // The layout that it starts from is the first to propose.
    const bool isNew = tried_ == 0 || tryChange();
    if (++tried_ % kChangesPerReview == 0) review();
    if (!isNew || tried_ < nextProposal_ || !fits()) continue;
    if (const auto [layout, fresh] = proposed_.insert(inReadingOrder(regionOf_)); fresh) {
      nextProposal_ = tried_ + kChangesBetweenProposals;
      return *layout;
    }
  }
  return std::nullopt;
}

}  // namespace dueldoku::exact
