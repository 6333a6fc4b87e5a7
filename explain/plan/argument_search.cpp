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
constexpr Cost kPerResult = 6;
constexpr int kMostResults = 5;
/// Working out an argument takes time, so only the most promising of a layer are weighed.
constexpr std::size_t kMostWeighed = 3;
/// So many are weighed while every argument so far is overlong.
constexpr std::size_t kMostWeighedInNeed = 12;
/// An argument that lies much deeper in the graph than another is hardly ever the cheaper.
constexpr int kLayersPastFirstFind = 1;
/// A further layer takes long to find, so it must promise to save this much.
constexpr Cost kWorthGoingDeeper = 10;

Cost worthOf(const Facts& results) {
  const auto lasting = std::count_if(results.begin(), results.end(), std::mem_fn(&Fact::lasting));
  const bool borders = lasting < std::ssize(results);
  return kPerResult * (std::min(static_cast<int>(lasting) + (borders ? 1 : 0), kMostResults) - 1);
}

}  // namespace

ArgumentSearch::ArgumentSearch(Pipeline& pipeline, const State& told, Justifier& justifier, Cell place)
    : pipeline_(pipeline), graph_(told, justifier), place_(place) {}

ArgumentSearch::~ArgumentSearch() {
  if (moved_) pipeline_.returnToStall();
}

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

bool ArgumentSearch::succeeded() const {
  return !std::all_of(found_.begin(), found_.end(), std::mem_fn(&Argument::overlong));
}

void ArgumentSearch::weigh(const Goal& goal) {
  Argument argument{graph_.argumentFor(goal.id, goal.wanted), -worthOf(goal.wanted), false};
  argument.netCost += costOfMovingTo(focusOf(*argument.steps.front()));
  for (const auto& step : argument.steps) {
    argument.netCost += costOf(*step);
    argument.overlong = argument.overlong || isOverlong(*step);
  }
  const bool manyCases = argument.steps.back()->combinations > 2 || isOverlong(*argument.steps.back());
  found_.push_back(std::move(argument));
  // A part of the finding may take far fewer cases than all of it.
  for (const Fact& part : manyCases&& goal.wanted.size() > 1 ? goal.wanted : Facts{})
    weigh({goal.id, {part}, goal.leastNetCost});
}

void ArgumentSearch::weighGoals(Moves& moves, int depth) {
  const State& state = pipeline_.state();
  std::vector<Goal> goals;
  for (Move& move : moves) {
    Facts wanted = isContradiction(move.concludes) ? move.concludes : progressOf(state, move.concludes);
    if (wanted.empty()) continue;
    Move taken = std::exchange(move, {});
    if (!isNew(taken)) continue;
    const Cost own = taken.technique->routine ? 0 : leastCostOf(taken.difficulty) + kFewestWords;
    const Cost least = own + kCheapestNote * depth + costOfMovingTo(wanted.front().a) / 2 - worthOf(wanted);
    goals.push_back({goals_.emplace_back(graph_.record(std::move(taken), false)), std::move(wanted), least});
  }
  std::erase_if(moves, [](const Move& move) { return move.technique == nullptr; });
  std::stable_sort(goals.begin(), goals.end(),
                   [](const Goal& a, const Goal& b) { return a.leastNetCost < b.leastNetCost; });
  std::size_t weighed = 0;
  for (const Goal& goal : goals) {
    if (goal.leastNetCost >= best() || ++weighed > (succeeded() ? kMostWeighed : kMostWeighedInNeed)) break;
    weigh(goal);
  }
}

bool ArgumentSearch::acceptNotes(Moves notes) {
  if (!notes.empty() && !std::exchange(moved_, true)) pipeline_.rememberStall();
  for (Move& note : notes) {
    // Two notes on one edge can draw a border between them. The second then waits for the next layer.
    if (pipeline_.state().clash() || !progressOf(pipeline_.state(), note.concludes).empty()) continue;
    pipeline_.apply(note);
    graph_.record(std::move(note), true);
  }
  return !notes.empty();
}

void ArgumentSearch::grow(Moves moves, Difficulty cap) {
  for (int depth = 1, spare = kLayersPastFirstFind;; ++depth) {
    graph_.beginLayer(pipeline_.state());
    weighGoals(moves, depth - 1);
    const bool hopeless = kCheapestNote * depth + kWorthGoingDeeper >= best();
    if (hopeless || (succeeded() && spare-- == 0) || !acceptNotes(std::move(moves))) return;
    moves = pipeline_.everyMove(cap);
  }
}

SharedSteps ArgumentSearch::stepsToCandidates() {
  graph_.beginLayer(pipeline_.state());
  return graph_.argumentFor(marksOf(pipeline_.state(), false));
}

}  // namespace dueldoku
