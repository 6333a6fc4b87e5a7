#include "dueldoku/engine/puzzle.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace dueldoku {
namespace {

constexpr std::array<std::string_view, 4> kRulesNames{"duelling-regions", "chaos", "jigsaw", "classic"};

}  // namespace

std::string_view nameOf(Rules rules) { return kRulesNames.at(static_cast<std::size_t>(rules)); }

std::optional<Rules> rulesNamed(std::string_view name) {
  for (std::size_t index = 0; index < kRulesNames.size(); ++index) {
    if (kRulesNames.at(index) == name) return static_cast<Rules>(index);
  }
  return std::nullopt;
}

bool onlyDigitsGiven(const Puzzle& puzzle) {
  const auto isDigit = [](const Fact& clue) { return clue.kind == Fact::Kind::Digit; };
  return puzzle.board.regionsKnown() && std::all_of(puzzle.clues.begin(), puzzle.clues.end(), isDigit);
}

std::vector<int> classicBoxes(int size) {
  int height = 1;
  for (int each = 1; each * each <= size; ++each) {
    if (size % each == 0) height = each;
  }
  const int width = size / height;
  const Grid& grid = Grid::ofSize(size);
  std::vector<int> boxes(grid.cellCount());
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    boxes[cell] = grid.row(cell) / height * height + grid.column(cell) / width;
  }
  return boxes;
}

std::vector<int> inReadingOrder(const std::vector<int>& regions) {
  std::map<int, int> numbers;
  std::vector<int> ordered = regions;
  for (int& region : ordered)
    region = numbers.emplace(region, static_cast<int>(numbers.size())).first->second;
  return ordered;
}

}  // namespace dueldoku
