#include "dueldoku/explain/rating/explainer.hpp"

#include <algorithm>

#include "dueldoku/engine/patterns/aligned.hpp"
#include "dueldoku/engine/patterns/deadly.hpp"
#include "dueldoku/engine/patterns/forcing_chains.hpp"
#include "dueldoku/engine/patterns/wings.hpp"
#include "dueldoku/explain/rating/explainer_chains.hpp"

namespace dueldoku {
namespace {

using namespace patterns;  // NOLINT(google-build-using-namespace): this file is about nothing else.

/// The position, and a way to make each kind of step. Each returns the step's difficulty, or 0 if it has
/// none. Steps below the uniqueness techniques never rule each other out, so those are made all at once.
class Worksheet {
 public:
  explicit Worksheet(Pencilmarks start) : marks_(std::move(start)) {}

  const Pencilmarks& marks() const { return marks_; }

  Difficulty lastCells(Difficulty rated) {
    const int before = marks_.emptyCells();
    for (int house = 0; house < marks_.houseCount(); ++house) {
      if (const Values open = marks_.openPlaces(house); open.single())
        placeAlone(marks_.cellsOf(house)[open.min()]);
    }
    return marks_.emptyCells() < before ? rated : 0;
  }

  Difficulty hiddenSingles(int first, int count, Difficulty rated) {
    const int before = marks_.emptyCells();
    for (int house = first; house < first + count; ++house) {
      Values once;
      Values twice;
      for (const Cell cell : marks_.cellsOf(house)) {
        twice |= once & marks_.candidates(cell);
        once |= marks_.candidates(cell);
      }
      for (const int digit : once - twice) {
        if (const Values places = marks_.places(house, digit); !places.empty())
          marks_.place({marks_.cellsOf(house)[places.min()], digit});
      }
    }
    return marks_.emptyCells() < before ? rated : 0;
  }

  Difficulty nakedSingles(Difficulty rated) {
    const int before = marks_.emptyCells();
    for (Cell cell = 0; cell < marks_.cellCount(); ++cell) placeAlone(cell);
    return marks_.emptyCells() < before ? rated : 0;
  }

  Difficulty place(const std::vector<ExposedSingle>& found, Difficulty rated) {
    for (const ExposedSingle& each : found) {
      if (marks_.candidates(each.single.cell).has(each.single.digit)) marks_.place(each.single);
    }
    return found.empty() ? 0 : rated;
  }

  template <class Pattern>
  Difficulty strikeAll(const std::vector<Pattern>& found, Difficulty rated) {
    for (const Pattern& each : found) strike(each.struck);
    return found.empty() ? 0 : rated;
  }

  template <class Pattern>
  Difficulty strikeFirst(const std::vector<Pattern>& found, Difficulty rated) {
    if (!found.empty()) strike(found.front().struck);
    return found.empty() ? 0 : rated;
  }

  Difficulty uniqueLoop() {
    std::vector<Escape> escapes;
    for (const DeadlyPattern& loop : uniqueLoops(marks_))
      escapes.insert(escapes.end(), loop.escapes.begin(), loop.escapes.end());
    std::erase_if(escapes, [](const Escape& each) { return !each.onScale; });
    const auto rank = [](const Escape& each) {
      return std::pair(each.difficulty,
                       each.kind == Escape::Kind::HiddenSubset ? Escape::Kind::NakedSubset : each.kind);
    };
    std::stable_sort(escapes.begin(), escapes.end(),
                     [&](const Escape& a, const Escape& b) { return rank(a) < rank(b); });
    return escapes.empty() ? 0 : strikeFirst(escapes, escapes.front().difficulty);
  }

  Difficulty grave() {
    const std::optional<DeadlyPattern> found = bivalueGrave(marks_);
    return !found || found->escapes.empty() ? 0
                                            : strikeFirst(found->escapes, found->escapes.front().difficulty);
  }

  Difficulty plainChain() {
    const std::optional<PlainChain> chain = easiestPlainChain(links());
    if (!chain) return 0;
    strike(chain->struck);
    if (chain->placed) marks_.place(*chain->placed);
    return chain->difficulty;
  }

  Difficulty forcingChain(Forcing forcing) {
    forcing_.search(links(), forcing, 1);
    if (forcing_.found().empty()) return 0;
    const ForcingChain& chain = forcing_.found().front();
    const Candidate candidate = links().at(candidateOf(chain.conclusion));
    isOn(chain.conclusion) ? marks_.place(candidate) : marks_.strike(candidate);
    return forcing_.difficultyOf(chain);
  }

  /// After each step.
  void forgetLinks() { links_.reset(); }

 private:
  void placeAlone(Cell cell) {
    if (marks_.candidates(cell).single()) marks_.place({cell, marks_.candidates(cell).min()});
  }
  void strike(const Candidates& struck) {
    for (const Candidate candidate : struck) marks_.strike(candidate);
  }
  const Links& links() { return links_ ? *links_ : links_.emplace(marks_); }

  Pencilmarks marks_;
  std::optional<Links> links_;
  ForcingChains forcing_;
};

struct Tier {
  /// The plugin that makes such steps in a walkthrough.
  std::string_view technique;
  Difficulty least;
  Difficulty (*make)(Worksheet& sheet, Difficulty least);
  bool assumesUnique = false;
};

/// From here on, a step supposes something and follows it.
constexpr std::string_view kFirstWhatIf = "nishio";

constexpr std::array kTiers{
    Tier{"last-digit", 10, [](Worksheet& at, Difficulty rated) { return at.lastCells(rated); }},
    Tier{"hidden-single-region", 12,
         [](Worksheet& at, Difficulty rated) {
           return at.hiddenSingles(at.marks().firstHouse(kRegion), at.marks().size(), rated);
         }},
    Tier{"hidden-single-line", 15,
         [](Worksheet& at, Difficulty rated) { return at.hiddenSingles(0, 2 * at.marks().size(), rated); }},
    Tier{"direct-pointing", 17,
         [](Worksheet& at, Difficulty rated) { return at.place(singlesByLocking(at.marks(), true), rated); }},
    Tier{
        "direct-claiming", 19,
        [](Worksheet& at, Difficulty rated) { return at.place(singlesByLocking(at.marks(), false), rated); }},
    Tier{"direct-hidden-pair", 20,
         [](Worksheet& at, Difficulty rated) {
           return at.place(singlesByHiddenSubset(at.marks(), 2), rated);
         }},
    Tier{"naked-single", 23, [](Worksheet& at, Difficulty rated) { return at.nakedSingles(rated); }},
    Tier{"direct-hidden-triple", 25,
         [](Worksheet& at, Difficulty rated) {
           return at.place(singlesByHiddenSubset(at.marks(), 3), rated);
         }},
    Tier{"pointing", 26,
         [](Worksheet& at, Difficulty rated) {
           return at.strikeAll(lockedCandidates(at.marks(), true), rated);
         }},
    Tier{"claiming", 28,
         [](Worksheet& at, Difficulty rated) {
           return at.strikeAll(lockedCandidates(at.marks(), false), rated);
         }},
    Tier{"naked-pair", 30,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(nakedSubsets(at.marks(), 2), rated); }},
    Tier{"x-wing", 32,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(fishes(at.marks(), 2), rated); }},
    Tier{"hidden-pair", 34,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(hiddenSubsets(at.marks(), 2), rated); }},
    Tier{"naked-triple", 36,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(nakedSubsets(at.marks(), 3), rated); }},
    Tier{"swordfish", 38,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(fishes(at.marks(), 3), rated); }},
    Tier{"hidden-triple", 40,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(hiddenSubsets(at.marks(), 3), rated); }},
    Tier{"xy-wing", 42,
         [](Worksheet& at, Difficulty rated) { return at.strikeAll(wings(at.marks(), 2), rated); }},
    Tier{"xyz-wing", 44,
         [](Worksheet& at, Difficulty rated) { return at.strikeFirst(wings(at.marks(), 3), rated); }},
    Tier{"unique-loop", 45, [](Worksheet& at, Difficulty) { return at.uniqueLoop(); }, true},
    Tier{"naked-quad", 50,
         [](Worksheet& at, Difficulty rated) { return at.strikeFirst(nakedSubsets(at.marks(), 4), rated); }},
    Tier{"jellyfish", 52,
         [](Worksheet& at, Difficulty rated) { return at.strikeFirst(fishes(at.marks(), 4), rated); }},
    Tier{"hidden-quad", 54,
         [](Worksheet& at, Difficulty rated) { return at.strikeFirst(hiddenSubsets(at.marks(), 4), rated); }},
    Tier{"bivalue-grave", 56, [](Worksheet& at, Difficulty) { return at.grave(); }, true},
    Tier{"aligned-pair", 62,
         [](Worksheet& at, Difficulty rated) {
           return at.strikeFirst(alignments(at.marks(), 2, true), rated);
         }},
    Tier{"alternating-chain", 65, [](Worksheet& at, Difficulty) { return at.plainChain(); }},
    Tier{"aligned-triple", 75,
         [](Worksheet& at, Difficulty rated) {
           return at.strikeFirst(alignments(at.marks(), 3, true), rated);
         }},
    Tier{kFirstWhatIf, 75, [](Worksheet& at, Difficulty) { return at.forcingChain(Forcing::Nishio); }},
    Tier{"forcing-chain", 80, [](Worksheet& at, Difficulty) { return at.forcingChain(Forcing::Static); }},
    Tier{"dynamic-chain", 85, [](Worksheet& at, Difficulty) { return at.forcingChain(Forcing::Dynamic); }},
    Tier{"what-if", 90, [](Worksheet& at, Difficulty) { return at.forcingChain(Forcing::DynamicPlus); }}};

class Pass {
 public:
  Pass(const Puzzle& puzzle, Pencilmarks start, const Catalogue& catalogue, const SolveOptions& options)
      : puzzle_(puzzle), sheet_(std::move(start)), catalogue_(catalogue), options_(options) {}

  const Pencilmarks& marks() const { return sheet_.marks(); }

  std::string_view lastTier() const { return lastTier_; }

  /// The difficulty of the step made, or 0 at a stall.
  Difficulty makeStep(Difficulty hardestSoFar) {
    sheet_.forgetLinks();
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
      if (const Difficulty made = tier.make(sheet_, tier.least); made != 0)
        return made <= options_.cap ? made : 0;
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
  std::array<std::optional<bool>, kTiers.size()> present_{};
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
