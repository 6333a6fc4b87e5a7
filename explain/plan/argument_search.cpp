#include "dueldoku/explain/plan/argument_search.hpp"

#include <algorithm>
#include <limits>

#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/plan/progress.hpp"

namespace dueldoku {
namespace {

/// About the least that a note costs, and so a layer of the graph, and that the words of any step add.
constexpr Cost kCheapestNote = 11;
constexpr Cost kFewestWords = 2;
/// For each cell between two steps. Beyond a few cells the reader has to look afresh anyway.
constexpr Cost kPerCellMoved = 0.8;
constexpr int kFarAway = 5;
/// What each digit or join is worth beyond a step's first result. All its borders count as one.
constexpr Cost kPerResult = 3;
constexpr int kMostResults = 4;
/// Working out an argument takes time, so only the most promising of a layer are weighed.
constexpr std::size_t kMostWeighed = 4;

Cost worthOf(const Facts& results) {
  const auto lasting = std::count_if(results.begin(), results.end(), std::mem_fn(&Fact::lasting));
  const bool borders = lasting < std::ssize(results);
  return kPerResult * (std::min(static_cast<int>(lasting) + (borders ? 1 : 0), kMostResults) - 1);
}

}  // namespace

ArgumentSearch::ArgumentSearch(Pipeline& pipeline, const State& told, Justifier& justifier, Cell place)
    : pipeline_(pipeline), graph_(told, justifier), place_(place) {}

Cost ArgumentSearch::best() const {
  Cost best = std::numeric_limits<Cost>::infinity();
  for (const Argument& each : found_) best = std::min(best, each.netCost);
  return best;
}

Cost ArgumentSearch::costOfMovingTo(Cell cell) const {
  if (place_ == kNoCell || cell == kNoCell) return 0;
  return kPerCellMoved * std::min(pipeline_.state().grid().distance(place_, cell), kFarAway);
}

/// A move that gets on is never accepted, so each later layer offers it again.
bool ArgumentSearch::isNew(const Move& move) {
  return std::none_of(goals_.begin(), goals_.end(), [&](ProofGraph::Id id) {
    const Move& other = graph_.moveOf(id);
    return other.technique == move.technique && other.site == move.site && other.concludes == move.concludes;
  });
}

void ArgumentSearch::weigh(const Goal& goal) {
  Steps steps = graph_.argumentFor(goal.id, goal.wanted);
  const bool manyCases = steps.back().combinations > 2 && steps.back().cases.empty();
  const Cost netCost = costOf(steps) + costOfMovingTo(focusOf(steps.front())) - worthOf(goal.wanted);
  found_.push_back({std::move(steps), netCost});
  // A part of the finding may take far fewer cases than all of it.
  for (const Fact& part : manyCases&& goal.wanted.size() > 1 ? goal.wanted : Facts{})
    weigh({goal.id, {part}, goal.leastNetCost});
}

bool ArgumentSearch::addLayer(Moves moves, Cost toBeat) {
  const State before = pipeline_.state();
  graph_.beginLayer(before);
  std::vector<Goal> goals;
  bool noted = false;
  for (Move& move : moves) {
    Facts wanted = isContradiction(move.concludes) ? move.concludes : progressOf(before, move.concludes);
    if (wanted.empty()) {
      // Two notes on one edge can draw a border between them. The second then waits for the next layer.
      if (!progressOf(pipeline_.state(), move.concludes).empty() || pipeline_.state().clash()) continue;
      pipeline_.apply(move);
      graph_.record(std::move(move), true);
      noted = true;
    } else if (isNew(move)) {
      const Cost own = move.technique->routine ? 0 : leastCostOf(move.difficulty) + kFewestWords;
      const Cost least =
          own + kCheapestNote * layers_ + costOfMovingTo(wanted.front().a) / 2 - worthOf(wanted);
      goals.push_back({goals_.emplace_back(graph_.record(std::move(move), false)), std::move(wanted), least});
    }
  }
  ++layers_;
  std::stable_sort(goals.begin(), goals.end(),
                   [](const Goal& a, const Goal& b) { return a.leastNetCost < b.leastNetCost; });
  std::size_t weighed = 0;
  for (const Goal& goal : goals) {
    if (goal.leastNetCost >= std::min(toBeat, best()) || (++weighed > kMostWeighed && best() < kTooManyCases))
      break;
    weigh(goal);
  }
  return noted;
}

void ArgumentSearch::grow(Difficulty cap, Cost toBeat) {
  const int first = layers_;
  while (kCheapestNote * (layers_ - first) < std::min(toBeat, best()) &&
         addLayer(pipeline_.everyMove(cap), toBeat)) {
  }
}

Steps ArgumentSearch::stepsToCandidates() {
  graph_.beginLayer(pipeline_.state());
  return graph_.argumentFor(marksOf(pipeline_.state(), false));
}

}  // namespace dueldoku
