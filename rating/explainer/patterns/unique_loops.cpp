// A loop of cells that all have the same two candidates, with one odd and one even cell in each house that it
// meets, could have those digits swapped.
#include <algorithm>
#include <set>

#include "dueldoku/rating/explainer/patterns/deadly.hpp"
#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"

namespace dueldoku::patterns {
namespace {

constexpr std::size_t kShortestLoop = 4;

Difficulty difficultyOfLoop(std::size_t length) {
  return length >= 10 ? 50 : 43 + static_cast<int>(length) / 2;
}

/// The pair, of which the two extra cells take at most one, and other digits of the house fill its cells.
void addHiddenEscapes(const Pencilmarks& marks, int house, int size, Values pair, DeadlyPattern& loop) {
  Values own;
  for (const Cell cell : loop.extraCells()) own.add(marks.positionIn(marks.kindOf(house), cell));
  const Values ofPair = (marks.places(house, pair.min()) | marks.places(house, pair.max())) - own;
  const auto visit = [&](Values digits, Values places) {
    const Values positions = places | ofPair;
    if (positions.size() != size - 1) return;
    Escape escape{Escape::Kind::HiddenSubset,
                  difficultyOfLoop(loop.cells.size()) + size - 2,
                  {},
                  house,
                  digits | pair,
                  marks.cellsAt(house, positions)};
    for (const Cell cell : escape.partners)
      addCandidates(marks, cell, Values::everything() - escape.digits, escape.struck);
    if (!escape.struck.empty()) loop.escapes.push_back(std::move(escape));
  };
  if (size == 2) return visit({}, {});
  std::array<Values, kLargestSize + 1> places;
  for (const int digit : Values::between(1, marks.size()) - pair - loop.extraDigits())
    places[digit] = marks.places(house, digit);
  forEachTightChoice(std::span(places).first(marks.size() + 1), size - 2, visit, 1);
}

void addSubsetEscapes(const Pencilmarks& marks, Values pair, DeadlyPattern& loop) {
  constexpr int kLargestSubset = 4;
  for (int size = loop.extraDigits().size(); size <= kLargestSubset; ++size) {
    for (const int house : housesOfExtras(marks, loop)) {
      const int open = marks.openPlaces(house).size();
      const std::size_t before = loop.escapes.size();
      addNakedEscapes(marks, house, size, difficultyOfLoop(loop.cells.size()) + size - 1, loop);
      for (Escape& escape : std::span(loop.escapes).subspan(before)) escape.onScale = 2 * size <= open;
      if (2 * size < open) addHiddenEscapes(marks, house, size, pair, loop);
    }
  }
}

void addEscapes(const Pencilmarks& marks, Values pair, DeadlyPattern& loop) {
  const Difficulty difficulty = difficultyOfLoop(loop.cells.size());
  const std::size_t extraCells = loop.extraCells().size();
  if (extraCells == 1) return addOneCellEscape(marks, difficulty, loop);
  if (loop.extraDigits().single()) addOneDigitEscape(marks, difficulty, loop);
  if (extraCells != 2) return;
  if (!loop.extraDigits().single()) addSubsetEscapes(marks, pair, loop);
  for (const int house : housesOfExtras(marks, loop)) {
    for (const int digit : pair) addLockedEscape(marks, house, digit, difficulty, loop);
  }
}

class LoopSearch {
 public:
  explicit LoopSearch(const Pencilmarks& marks) : marks_(marks), parities_(marks.houseCount()) {}

  std::vector<DeadlyPattern> run() && {
    for (Cell start = 0; start < marks_.cellCount(); ++start) {
      pair_ = marks_.candidates(start);
      if (pair_.size() == 2) extend(start, kNoHouse, 0, {});
    }
    return std::move(found_);
  }

 private:
  /// More than two cells may have extras only if it is all one digit.
  void extend(Cell cell, int cameBy, int extraCells, Values extras) {
    const unsigned parity = loop_.size() % 2 == 0 ? 1U : 2U;
    const Values own = marks_.candidates(cell) - pair_;
    const std::array<int, 3>& houses = marks_.housesOf(cell);
    const auto taken = [&](int house) { return (parities_[house] & parity) != 0; };
    extraCells += own.empty() ? 0 : 1;
    if ((extraCells > 2 && !(extras | own).single()) || std::any_of(houses.begin(), houses.end(), taken))
      return;
    toggle(cell, parity);
    loop_.push_back(cell);
    if (unpaired_ == 0 && loop_.size() >= kShortestLoop && extraCells > 0) record();
    for (const int house : houses) {
      if (house == cameBy || parities_[house] != parity) continue;
      for (const int position : marks_.places(house, pair_.min()) & marks_.places(house, pair_.max())) {
        const Cell next = marks_.cellsOf(house)[position];
        // A loop is found from its first cell without extras.
        const bool earlier = next < loop_.front() && marks_.candidates(next) == pair_;
        if (!earlier && next != cell) extend(next, house, extraCells, extras | own);
      }
    }
    loop_.pop_back();
    toggle(cell, parity);
  }

  void toggle(Cell cell, unsigned parity) {
    for (const int house : marks_.housesOf(cell)) {
      parities_[house] ^= parity;
      unpaired_ += parities_[house] == 1U || parities_[house] == 2U ? 1 : -1;
    }
  }

  void record() {
    Cells sorted = loop_;
    std::sort(sorted.begin(), sorted.end());
    if (!seen_.insert(std::move(sorted)).second) return;
    DeadlyPattern loop{loop_, {}};
    for (const Cell cell : loop_) addCandidates(marks_, cell, Values::everything() - pair_, loop.extras);
    addEscapes(marks_, pair_, loop);
    if (!loop.escapes.empty()) found_.push_back(std::move(loop));
  }

  const Pencilmarks& marks_;
  Values pair_;
  Cells loop_;
  /// For each house: 1 if it has an even cell of the loop, plus 2 if it has an odd one.
  std::vector<unsigned> parities_;
  int unpaired_ = 0;
  std::set<Cells> seen_;
  std::vector<DeadlyPattern> found_;
};

}  // namespace

std::vector<DeadlyPattern> uniqueLoops(const Pencilmarks& marks) { return LoopSearch(marks).run(); }

}  // namespace dueldoku::patterns
