#include "dueldoku/rating/explainer/explainer.hpp"

#include <algorithm>

#include "dueldoku/rating/explainer/explainer_tiers.hpp"

namespace dueldoku {
namespace {

using patterns::Pencilmarks;

class Pass {
 public:
  Pass(const Puzzle& puzzle, Pencilmarks start, const Catalogue& catalogue, const SolveOptions& options)
      : puzzle_(puzzle), sheet_{std::move(start)}, catalogue_(catalogue), options_(options) {}

  const Pencilmarks& marks() const { return sheet_.marks; }

  std::string_view lastTier() const { return lastTier_; }

  /// The difficulty of the step made, or 0 at a stall.
  Difficulty makeStep(Difficulty hardestSoFar) {
    sheet_.links.reset();
    // A last cell is a hidden single too, so it matters only until both kinds of those are free.
    const bool skipLastCells = hardestSoFar >= kTiers[2].least && inCatalogue(1) && inCatalogue(2);
    for (std::size_t index = skipLastCells ? 1 : 0; index < kTiers.size(); ++index) {
      const Tier& tier = kTiers[index];
      if (tier.least > options_.cap || (options_.maxWhatIf == 0 && tier.technique == kFirstWhatIf)) break;
      if (tier.assumesUnique) countSolutions();
      if (count_ == SolutionCount::Many || count_ == SolutionCount::None) break;
      if (!inCatalogue(index) || (tier.assumesUnique && count_ != SolutionCount::One)) continue;
      if (tier.least > kHardestPattern && options_.onWork) options_.onWork();
      lastTier_ = tier.technique;
      if (const Difficulty made = tier.make({sheet_, tier.least, fruitlessAt_[index]}); made != 0)
        return made <= options_.cap ? made : 0;
      fruitlessAt_[index] = marks().now();
    }
    return 0;
  }

 private:
  void countSolutions() {
    if (!count_)
      count_ = options_.countSolutions ? options_.countSolutions(State(puzzle_)) : SolutionCount::Unknown;
  }

  /// Most puzzles never come to most tiers, so each is looked up when it is first needed.
  bool inCatalogue(std::size_t tier) {
    const auto named = [&](const Technique& each) { return each.name == kTiers[tier].technique; };
    if (!present_[tier]) present_[tier] = std::any_of(catalogue_.begin(), catalogue_.end(), named);
    return present_[tier] == true;
  }

  const Puzzle& puzzle_;
  Worksheet sheet_;
  const Catalogue& catalogue_;
  const SolveOptions& options_;
  std::array<std::optional<bool>, kTierCount> present_{};
  std::array<patterns::Moment, kTierCount> fruitlessAt_{};
  std::optional<SolutionCount> count_;
  std::string_view lastTier_;
};

}  // namespace

ExplainerRating rateAsExplainer(const Puzzle& puzzle, const Catalogue& catalogue,
                                const SolveOptions& options) {
  ExplainerRating rating;
  std::optional<Pencilmarks> start = Pencilmarks::ofGivens(puzzle);
  if (!start) return rating;
  Pass pass(puzzle, std::move(*start), catalogue, options);
  const int emptyAtStart = pass.marks().emptyCells();
  for (int empty = emptyAtStart; empty > 0; empty = pass.marks().emptyCells()) {
    const Difficulty made = pass.makeStep(rating.hardest);
    if (made == 0) {
      rating.beyondItsTiers = pass.lastTier() == kTiers.back().technique;
      return rating;
    }
    if (made > rating.hardest) rating.hardestStep = pass.lastTier();
    rating.placedAny = pass.marks().emptyCells() < emptyAtStart;
    if (rating.hardest == 0) rating.opening.firstStep = made;
    rating.hardest = std::max(rating.hardest, made);
    if (empty == emptyAtStart) rating.opening.untilDigit = rating.hardest;
  }
  // Only candidates were placed, so the grid keeps every rule.
  Solution& solution = rating.solution.emplace(Solution{puzzle.board.size, {}, puzzle.board.regions});
  solution.digits.resize(solution.regions.size());
  for (Cell cell = 0; cell < pass.marks().cellCount(); ++cell)
    solution.digits[cell] = pass.marks().digit(cell);
  return rating;
}

}  // namespace dueldoku
