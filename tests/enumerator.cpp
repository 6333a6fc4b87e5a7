#include "enumerator.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace dueldoku::test {
namespace {

using Partition = std::vector<int>;

/// Every connected set of N cells.
std::vector<CellSet> shapesOf(const Grid& grid) {
  std::set<Word128> shapes;
  for (const Cell cell : grid.allCells()) shapes.insert(CellSet{cell}.bits());
  for (int size = 1; size < grid.size(); ++size) {
    std::set<Word128> larger;
    for (const Word128 bits : shapes) {
      for (const Cell cell : grid.around(CellSet::fromBits(bits)))
        larger.insert(CellSet::fromBits(bits).with(cell).bits());
    }
    shapes = larger;
  }
  std::vector<CellSet> list(shapes.size());
  std::transform(shapes.begin(), shapes.end(), list.begin(), CellSet::fromBits);
  return list;
}

void tile(const std::vector<CellSet>& shapes, CellSet free, int region, Partition& partition,
          std::vector<Partition>& all) {
  if (free.empty()) return all.push_back(partition);
  for (const CellSet shape : shapes) {
    if (!shape.has(free.min()) || !shape.within(free)) continue;
    for (const Cell cell : shape) partition[cell] = region;
    tile(shapes, free - shape, region + 1, partition, all);
  }
}

const std::vector<Partition>& partitionsOf(int size) {
  static std::map<int, std::vector<Partition>> known;
  std::vector<Partition>& all = known[size];
  Partition partition(Grid::ofSize(size).cellCount());
  if (all.empty()) tile(shapesOf(Grid::ofSize(size)), Grid::ofSize(size).allCells(), 0, partition, all);
  return all;
}

struct Filler {
  const Facts& facts;
  std::size_t most;
  std::vector<Solution>& found;
  Solution grid;
  std::vector<Values> allowed;
  std::vector<Values> used = std::vector<Values>(std::size_t{3} * grid.size);

  void fill(Cell cell) {
    if (cell == grid.grid().cellCount()) {
      if (std::all_of(facts.begin(), facts.end(), [&](const Fact& fact) { return grid.satisfies(fact); }))
        found.push_back(grid);
      return;
    }
    const std::array houses{cell / grid.size, grid.size + cell % grid.size,
                            2 * grid.size + grid.regions[cell]};
    for (const int digit : allowed[cell] - used[houses[0]] - used[houses[1]] - used[houses[2]]) {
      if (found.size() >= most) return;
      grid.digits[cell] = digit;
      for (const int house : houses) used[house].add(digit);
      fill(cell + 1);
      for (const int house : houses) used[house].remove(digit);
    }
  }
};

void fillPartition(int size, const Partition& partition, const Facts& facts, std::size_t most,
                   std::vector<Solution>& found) {
  Filler filler{facts,
                most,
                found,
                {size, Partition(partition.size()), partition},
                std::vector(partition.size(), Values::between(1, size))};
  for (const Fact& fact : facts) {
    if (fact.kind == Fact::Kind::Digit) filler.allowed[fact.a] &= fact.allowedValues();
    const bool border =
        fact.kind == Fact::Kind::Separate || fact.kind == Fact::Kind::Beats || fact.kind == Fact::Kind::Tie;
    if ((border || fact.kind == Fact::Kind::Joined) && border == (partition[fact.a] == partition[fact.b]))
      return;
  }
  filler.fill(0);
}

/// The standard distributions differ between libraries, and the seeds should not.
int below(int count, std::mt19937& random) { return static_cast<int>(random() % count); }

}  // namespace

std::vector<Solution> enumerate(int size, const Facts& facts, std::size_t most) {
  std::vector<Solution> found;
  for (const Partition& partition : partitionsOf(size)) fillPartition(size, partition, facts, most, found);
  return found;
}

Solution randomSolution(int size, std::mt19937& random) {
  const std::vector<Partition>& partitions = partitionsOf(size);
  std::vector<Solution> found;
  while (found.empty())
    fillPartition(size, partitions[below(static_cast<int>(partitions.size()), random)], {}, 5000, found);
  return found[below(static_cast<int>(found.size()), random)];
}

Fact randomFactOf(const Solution& solution, std::mt19937& random) {
  const Grid& grid = solution.grid();
  const Cell cell = below(grid.cellCount(), random);
  const Cell other = (cell + 1 + below(grid.cellCount() - 1, random)) % grid.cellCount();
  const Edge edge = grid.edges()[below(static_cast<int>(grid.edges().size()), random)];
  const int points = solution.points(edge);
  const auto relation = [&](Cell a, Cell b) {
    return solution.isBorder({a, b}) ? Fact::separate(a, b) : Fact::joined(a, b);
  };
  switch (below(12, random)) {
    case 0:
      return Fact::digitIs(cell, solution.digits[cell]);
    case 1:
      return Fact::digitIn(cell, (Values::fromBits(random()) & grid.digits()).with(solution.digits[cell]));
    case 2:
      return relation(cell, other);
    case 3:
      return relation(edge.near, edge.far);
    case 4:
      return Fact::pointsIn(edge,
                            (Points::fromBits(random()).shifted(16) & grid.pointsAt(edge)).with(points));
    case 5:
      return Fact::sumIn({cell, other},
                         {solution.digits[cell] + solution.digits[other], 2 + below(grid.size(), random)});
    case 6:
    case 7:
    case 8:
      return Fact::score(cell, solution.score(cell));
    default:
      break;
  }
  if (!solution.isBorder(edge)) return Fact::noTie(edge);
  return points == 0 ? Fact::tie(edge) : Fact::beats(points > 0 ? edge : edge.reversed());
}

}  // namespace dueldoku::test
