#include "dueldoku/setter/solve_path.hpp"

#include <algorithm>
#include <map>

#include "dueldoku/explain/plan/dependencies.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/setter/standstill.hpp"

namespace dueldoku {
namespace {

/// Bounds, singles and short lists of sums: what a solver sees without hunting for it.
constexpr Difficulty kEasyStep = 28;
constexpr int kOpenersOfAKind = 2;

/// For each clue, the first step that rests on it, or else the number of steps. A step cites what the grid
/// shows, such as a border, and not the arrow behind that. So each clue is put before the path as a step
/// that concludes it, where the ledger can trace a premise to it.
std::vector<int> firstUses(const Puzzle& puzzle, const Steps& steps) {
  const Facts& clues = puzzle.clues;
  const int count = static_cast<int>(clues.size());
  State start(puzzle.board);
  Steps all(count);
  for (int index = 0; index < count; ++index) {
    if (clues[index].onlyEverGiven()) {
      start.apply(clues[index]);
    } else {
      all[index].concludes = {clues[index]};
    }
  }
  all.insert(all.end(), steps.begin(), steps.end());
  const Dependencies dependencies(start, all);
  std::vector<int> uses(count, static_cast<int>(steps.size()));
  for (int step = static_cast<int>(steps.size()) - 1; step >= 0; --step) {
    for (const int source : dependencies.sourcesOf(count + step)) {
      if (source < count) uses[source] = step;
    }
    for (const Fact& premise : steps[step].because) {
      if (const auto cited = std::ranges::find(clues, premise); cited != clues.end())
        uses[cited - clues.begin()] = step;
    }
  }
  return uses;
}

/// The hardest of the moves up to the first that gives a digit, a join or a border. Null if none does.
const Technique* keyToProgress(State state, const Moves& moves) {
  const int before = placedDigits(state) + decidedEdges(state);
  const Move* hardest = nullptr;
  for (const Move& move : moves) {
    if (hardest == nullptr || move.difficulty > hardest->difficulty) hardest = &move;
    state.apply(move.concludes);
    if (placedDigits(state) + decidedEdges(state) > before) return hardest->technique;
  }
  return nullptr;
}

}  // namespace

SolvePath solvePathOf(const Puzzle& puzzle, const Catalogue& catalogue, const Language& language,
                      const std::function<void()>& onWork) {
  SolvePath path{
      walkThrough(puzzle, catalogue, language, {.maxWhatIf = 0, .onWork = onWork, .cap = kHardestPattern})};
  const std::vector<Idea>& ideas = path.walk.ideas;
  path.firstUsed.resize(ideas.size());
  if (path.walk.status == Status::NoSolution) return path;
  const std::vector<int> uses = firstUses(puzzle, path.walk.steps);
  for (std::size_t index = 0; index < uses.size(); ++index) {
    const auto idea = std::ranges::find_if(ideas, [&](const Idea& each) { return uses[index] < each.last; });
    (idea == ideas.end() ? path.unused : path.firstUsed[idea - ideas.begin()]).push_back(puzzle.clues[index]);
  }
  return path;
}

std::vector<Opener> openersOf(const Puzzle& puzzle, const Solution& solution, const Catalogue& catalogue,
                              const std::function<void()>& onWork) {
  const Toolkit toolkit = toolkitFor(catalogue, puzzle.board);
  Standstill direct(toolkit, State(puzzle), kHardestPattern);
  const State* end = direct.with({});
  if (end == nullptr) return {};
  const State stall = *end;
  Standstill easy(toolkit, stall, kEasyStep);
  std::vector<Opener> openers;
  for (const Fact& clue : solution.trueClues(puzzle.board)) {
    if (onWork) onWork();
    Moves moves;
    const State* further = stall.knows(clue) ? nullptr : easy.with({clue}, &moves);
    if (further == nullptr) continue;
    State given = stall;
    given.apply(clue);
    if (const Technique* key = keyToProgress(given, moves)) {
      openers.push_back({clue, key, placedDigits(*further) - placedDigits(given),
                         decidedEdges(*further) - decidedEdges(given)});
    }
  }
  std::ranges::stable_sort(openers, std::greater(),
                           [](const Opener& each) { return each.digits + each.edges; });
  std::map<Fact::Kind, int> taken;
  std::erase_if(openers, [&](const Opener& each) { return ++taken[each.clue.kind] > kOpenersOfAKind; });
  return openers;
}

}  // namespace dueldoku
