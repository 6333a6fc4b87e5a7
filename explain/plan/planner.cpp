#include "dueldoku/explain/plan/planner.hpp"

#include <algorithm>

#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/plan/progress.hpp"

namespace dueldoku {
namespace {

/// The search takes in harder techniques in these stages, and only while the best argument is a long one.
constexpr std::array kStages{28, 36, kHardestPattern};
constexpr Cost kLongArgument = 60;

/// What each digit, join or border is worth that follows easily from an argument.
constexpr Cost kPerUnlocked = 1.5;
constexpr int kMostUnlocked = 8;
constexpr Difficulty kFollowsEasily = 24;
constexpr int kRoundsAhead = 3;
/// An argument that costs less than this is told without looking at what its rivals would unlock.
constexpr Cost kPlainArgument = 16;
constexpr std::size_t kMostFinalists = 3;

/// In tenths of difficulty: what a single gains by lying in a cell that the last step was about, and loses
/// for each cell that it lies further off.
constexpr int kJustNarrowed = 20;
constexpr int kPerCellAway = 2;

Toolkit routineOf(Toolkit toolkit) {
  std::erase_if(toolkit, [](const Technique* each) { return !each->routine && !each->alwaysShown; });
  return toolkit;
}

/// A classic rating knows only some of the techniques, so there a harder step may be the plainer one.
bool mayPassRating(const Puzzle& puzzle) {
  return puzzle.board.rules == Rules::Classic && onlyDigitsGiven(puzzle);
}

bool cheaper(const Argument& a, const Argument& b) { return a.netCost < b.netCost; }

}  // namespace

Planner::Planner(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options,
                 ProbeStore& probes, PlanOptions plan)
    : puzzle_(puzzle),
      toolkit_(toolkit),
      options_(options),
      probes_(probes),
      plan_(plan),
      justifier_(puzzle.board),
      telling_(toolkit, justifier_, State(puzzle)),
      pipeline_(toolkit, telling_.reader()),
      routine_(routineOf(toolkit), telling_.reader()) {
  if (!mayPassRating(puzzle)) telling_.keepWithin(plan.needed);
}

/// A full grid may still break a clue that no technique has looked at.
bool Planner::solved() const {
  const State& reader = telling_.reader();
  return !reader.clash() && reader.filled() && reader.solution().solves(puzzle_);
}

Status Planner::status() const {
  if (telling_.ended()) return Status::NoSolution;
  if (solved()) return Status::Solved;
  return count_ == SolutionCount::Many ? Status::ManySolutions : Status::Stuck;
}

SolutionCount Planner::count() {
  if (!count_)
    count_ = options_.countSolutions ? options_.countSolutions(pipeline_.state()) : SolutionCount::Unknown;
  return *count_;
}

void Planner::catchUp() {
  for (; applied_ < telling_.steps().size(); ++applied_) {
    const Step& step = telling_.steps()[applied_];
    for (const Fact& fact : step.concludes) {
      pipeline_.suppose(fact);
      routine_.suppose(fact);
    }
    if (step.concludes.front().a != kNoCell) plan_.place = step.concludes.front().a;
  }
}

std::optional<Move> Planner::nextRoutine() {
  catchUp();
  const Facts last = telling_.steps().empty() ? Facts{} : telling_.steps().back().concludes;
  const auto effortOf = [&](const Move& move) {
    if (move.technique->alwaysShown || isContradiction(move.concludes)) return -kNoCap;
    const Cell cell = move.concludes.front().a;
    const bool narrowed = std::any_of(last.begin(), last.end(), [&](const Fact& fact) {
      return fact.kind == Fact::Kind::Digit && fact.a == cell;
    });
    const int distance = plan_.place == kNoCell ? 0 : puzzle_.board.grid().distance(plan_.place, cell);
    return move.difficulty + kPerCellAway * distance - (narrowed ? kJustNarrowed : 0);
  };
  Moves moves = routine_.everyMove(options_.cap);
  if (moves.empty()) return std::nullopt;
  return std::move(*std::min_element(
      moves.begin(), moves.end(), [&](const Move& a, const Move& b) { return effortOf(a) < effortOf(b); }));
}

bool Planner::advance() {
  if (stalled_ || telling_.ended() || solved()) return false;
  if (options_.onWork) options_.onWork();
  if (const std::optional<Move> move = nextRoutine()) {
    telling_.tell(*move);
    return true;
  }
  const SharedSteps argument = nextArgument();
  if (const std::optional<Step> shortcut = plainerWhatIf(argument)) {
    telling_.tell(*shortcut);
    return true;
  }
  for (std::span rest(argument); !rest.empty(); rest = rest.subspan(1)) {
    telling_.tellFirst(rest, std::min({plan_.needed, options_.cap, kHardestPattern}));
    // A note can give a single sooner than was planned, and the reader would take that first.
    if (!stalled_ && nextRoutine()) break;
  }
  return !stalled_;
}

/// The argument's first what-if, if following it from the reader's own grid costs less than the steps up to
/// it.
std::optional<Step> Planner::plainerWhatIf(const SharedSteps& argument) {
  Cost cost = 0;
  for (const auto& step : stalled_ ? SharedSteps{} : argument) {
    cost += costOf(*step);
    if (!step->cases.empty()) return probes_.search().refuteAfresh(pipeline_, *step, cost);
  }
  return std::nullopt;
}

std::vector<Difficulty> Planner::caps() const {
  std::vector<Difficulty> caps(kStages.begin(), kStages.end());
  caps.push_back(std::min(plan_.needed, kHardestPattern));
  for (Difficulty& cap : caps) cap = std::min(cap, options_.cap);
  std::sort(caps.begin(), caps.end());
  caps.erase(std::unique(caps.begin(), caps.end()), caps.end());
  return caps;
}

SharedSteps Planner::nextArgument() {
  std::vector<Argument> arguments;
  {
    ArgumentSearch search(pipeline_, telling_.reader(), justifier_, plan_.place);
    for (const Difficulty cap : caps()) {
      const bool willDo = mayPassRating(puzzle_) ? search.succeeded() : !search.found().empty();
      if (search.best() <= kLongArgument || (cap > plan_.needed && willDo)) break;
      const auto needsUnique = [&](const Technique* each) {
        return each->assumesUnique && each->difficulty <= cap;
      };
      if (onlyDigitsGiven(puzzle_) && std::any_of(toolkit_.begin(), toolkit_.end(), needsUnique) &&
          count() == SolutionCount::One)
        pipeline_.assumeUnique();
      search.grow(pipeline_.everyMove(cap), cap);
    }
    if (!growPastStall(search)) return search.stepsToCandidates();
    arguments = std::move(search.found());
  }
  return choose(std::move(arguments));
}

/// Adds chains and what-ifs to the graph until it has an argument. Returns false if there are no more.
bool Planner::growPastStall(ArgumentSearch& search) {
  while (search.found().empty() && !stalled_) {
    // Where there are several solutions, a what-if is not worth its reading.
    Moves moves = count() == SolutionCount::Many ? probes_.search().findChain(pipeline_, kNoCap)
                                                 : probes_.movesAt(pipeline_);
    stalled_ = moves.empty();
    search.grow(std::move(moves), std::min(kHardestPattern, options_.cap));
  }
  return !stalled_;
}

int Planner::unlockedBy(const Argument& argument) {
  for (const auto& step : argument.steps) {
    for (const Fact& fact : step->concludes) pipeline_.suppose(fact);
  }
  int unlocked = 0;
  for (int round = 0; round < kRoundsAhead && unlocked < kMostUnlocked; ++round) {
    Moves made;
    const bool goesOn = makeRound(pipeline_, kFollowsEasily, made);
    unlocked += static_cast<int>(std::count_if(made.begin(), made.end(), std::mem_fn(&Move::lasting)));
    if (!goesOn) break;
  }
  pipeline_.returnToStall();
  return std::min(unlocked, kMostUnlocked);
}

SharedSteps Planner::choose(std::vector<Argument> arguments) {
  std::stable_sort(arguments.begin(), arguments.end(), cheaper);
  const Cost cheapest = arguments.front().netCost;
  std::erase_if(arguments, [&](const Argument& each) {
    return each.netCost >= cheapest + kPerUnlocked * kMostUnlocked;
  });
  if (plan_.looksAhead && cheapest > kPlainArgument && arguments.size() > 1) {
    arguments.resize(std::min(arguments.size(), kMostFinalists));
    pipeline_.rememberStall();
    for (Argument& each : arguments) each.netCost -= kPerUnlocked * unlockedBy(each);
  }
  return std::move(std::min_element(arguments.begin(), arguments.end(), cheaper)->steps);
}

}  // namespace dueldoku
