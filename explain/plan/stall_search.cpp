#include "dueldoku/explain/plan/stall_search.hpp"

#include <algorithm>

#include "dueldoku/engine/proof/reading_cost.hpp"
#include "dueldoku/engine/proof/what_if_proof.hpp"

namespace dueldoku {
namespace {

/// Setting up a what-if costs a reader as much as this many steps inside one.
constexpr double kSetUp = 6;
/// What each step beyond `kEasilyHeld` costs besides.
constexpr double kStrain = 4;
/// The reading cost of a plain step.
constexpr Cost kPlainStep = 14;
/// Proving takes time, so only the most promising are proved.
constexpr std::size_t kMostProved = 12;
/// In bits: less than this is a few candidates struck and nothing unlocked.
constexpr double kRealGain = 2;
/// Where nothing unlocks anything, several what-ifs are made at once and the spare ones pruned later.
constexpr std::size_t kIdleBatch = 6;
/// What even the idlest what-if is worth, so that the shortest wins among those that unlock nothing.
constexpr double kLeastGain = 0.1;
/// Each level of nesting takes about this many steps at the least, so a lower limit rules it out unsearched.
constexpr int kStepsPerNesting = 20;

/// A supposition is followed afresh with the techniques up to each of these.
constexpr std::array kCapsAfresh{24, 28, 33, kLongDepth.cap};

struct Contender {
  Move* move;
  double gain;
  /// Until the move is proved, the most that it could be.
  double value;
};

/// No proof is shorter than a step for each round.
int fewestSteps(const Move& move) {
  int rounds = 0;
  for (const Branch& branch : move.branches) {
    for (const Move& inner : branch.moves) rounds += inner.alongside ? 0 : 1;
  }
  return rounds;
}

double strainOf(int steps) { return kSetUp + steps + kStrain * std::max(0, steps - kEasilyHeld); }

/// A step that is hard to read counts as several.
double strainOf(const Step& whatIf) {
  double strain = strainOf(innerStepCount(whatIf));
  for (const Case& each : whatIf.cases) {
    for (const Step& inner : each.steps) strain += std::max(0.0, costOf(inner) / kPlainStep - 1);
  }
  return strain;
}

/// A reader's what-if is chosen among all of a like length, so the finer depths are skipped.
std::vector<Depth> readersDepths(const Puzzle& puzzle, int maxWhatIf) {
  std::vector<Depth> depths = maxWhatIf == 0 ? std::vector<Depth>() : depthsFor(puzzle);
  std::erase_if(depths, [&](const Depth& depth) {
    const bool finer = depth.difficulty < kLongDepth.difficulty && depth.difficulty != kShortDepth.difficulty;
    return (finer && !depth.chainsOnly()) || depth.nesting > maxWhatIf / kStepsPerNesting;
  });
  return depths;
}

}  // namespace

StallSearch::StallSearch(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options,
                         Difficulty needed)
    : toolkit_(toolkit),
      options_(options),
      needed_(needed),
      depths_(readersDepths(puzzle, options.maxWhatIf)),
      budget_(options.workLimit, options.onWork),
      justifier_(puzzle.board) {}

Moves StallSearch::find(Pipeline& pipeline) {
  pipeline.takeWork();
  if (Moves moves = reconsider(pipeline); !moves.empty()) return moves;
  for (const Depth& depth : depths_) {
    Moves moves =
        findChain(pipeline, depth.chainsOnly() ? depth.difficulty : std::min(depth.difficulty, needed_));
    if (!moves.empty()) return moves;
    if (depth.difficulty > options_.cap) break;
    Stall stall(toolkit_, pipeline, depth, budget_);
    moves = pick(stall, lookAhead(stall));
    if (outOfWork()) return {};
    if (!moves.empty()) return moves;
  }
  return findChain(pipeline, kNoCap);
}

Moves StallSearch::findChain(Pipeline& pipeline, Difficulty cap) {
  Moves chains = pipeline.easiestMoves(std::min(cap, options_.cap));
  if (chains.empty()) return {};
  std::stable_partition(chains.begin(), chains.end(), std::mem_fn(&Move::lasting));
  Move& chain = chains.front();
  std::optional<Step> step =
      justifier_.justify({*chain.technique, chain.site, chain.concludes, chain.difficulty}, pipeline.state());
  if (!step) return {};
  chain.proved = std::make_shared<const Step>(std::move(*step));
  return {std::move(chain)};
}

bool StallSearch::prove(const State& state, Move& whatIf) {
  whatIf.proved = std::make_shared<const Step>(proveWhatIf(toolkit_, justifier_, state, whatIf));
  // The proof is all that is needed from here on, and moves are copied often.
  for (Branch& branch : whatIf.branches) branch.moves = {};
  return innerStepCount(*whatIf.proved) <= options_.maxWhatIf;
}

std::optional<Step> StallSearch::refuteAfresh(const Pipeline& pipeline, const Step& whatIf, Cost toBeat) {
  const auto isWhatIf = [](const Technique* each) { return each->name == "what-if"; };
  const auto technique = std::find_if(toolkit_.begin(), toolkit_.end(), isWhatIf);
  if (whatIf.technique != "what-if" || technique == toolkit_.end()) return std::nullopt;
  std::optional<Step> best;
  Budget unlimited(std::numeric_limits<std::int64_t>::max());
  for (const Difficulty cap : kCapsAfresh) {
    Depth depth = kLongDepth;
    depth.cap = cap;
    Stall stall(toolkit_, pipeline, depth, unlimited);
    const Probe& probe = stall.follow(whatIf.cases.front().suppose);
    if (!probe.fails) continue;
    Move move = refutation(**technique, probe);
    move.difficulty = whatIf.difficulty;
    if (!prove(pipeline.state(), move) || costOf(*move.proved) >= toBeat) continue;
    best = *move.proved;
    toBeat = costOf(*best);
  }
  return best;
}

Moves StallSearch::pick(Stall& stall, Moves found) {
  passedOver_.clear();
  lastDepth_ = stall.depth();
  for (const Move& move : found) {
    if (move.probed)
      passedOver_.push_back(
          {move.technique, 0, move.difficulty, move.concludes, {{move.branches.front().suppose, {}}}});
  }
  // A longer what-if that unlocks something spares the reader many short ones that do not.
  return best(stall, std::move(found), stall.depth().difficulty >= kLongDepth.difficulty);
}

/// A what-if that was passed over may be short by now and unlock something. That spares a search.
Moves StallSearch::reconsider(const Pipeline& pipeline) {
  std::erase_if(passedOver_, [&](const Move& move) { return pipeline.state().knows(move.concludes); });
  if (passedOver_.empty()) return {};
  Budget unlimited(std::numeric_limits<std::int64_t>::max());
  Stall stall(toolkit_, pipeline, lastDepth_, unlimited);
  Moves found;
  for (const Move& move : passedOver_) {
    if (const Probe& probe = stall.follow(move.branches.front().suppose); probe.fails)
      found.push_back(refutation(*move.technique, probe));
  }
  Moves picked = best(stall, std::move(found), false);
  if (!picked.empty() && strainOf(*picked.front().proved) > strainOf(kEasilyHeld)) picked.clear();
  return picked;
}

/// With `orIdle`, it settles for what-ifs that unlock nothing.
Moves StallSearch::best(Stall& stall, Moves found, bool orIdle) {
  const double before = openness(stall.state());
  std::vector<Contender> contenders;
  for (Move& move : found) {
    const auto [state, contradiction] = stall.unlockedBy(move.concludes);
    const double gain = kLeastGain + before - (contradiction ? 0 : openness(state));
    contenders.push_back({&move, gain, gain / strainOf(fewestSteps(move))});
  }
  const auto byValue = [](const Contender& a, const Contender& b) { return a.value > b.value; };
  std::stable_sort(contenders.begin(), contenders.end(), byValue);

  std::vector<Contender> proved;
  double bestValue = 0;
  bool bestUnlocks = false;
  for (Contender& each : contenders) {
    if (proved.size() >= kMostProved || (bestValue > each.value && bestUnlocks)) break;
    if (!prove(stall.state(), *each.move)) continue;
    each.value = each.gain / strainOf(*each.move->proved);
    proved.push_back(each);
    if (each.value > bestValue)
      std::tie(bestValue, bestUnlocks) = std::pair(each.value, each.gain >= kRealGain);
  }
  std::stable_sort(proved.begin(), proved.end(), byValue);
  const bool idle = !proved.empty() && proved.front().gain < kRealGain;
  if (idle && !orIdle) return {};
  proved.resize(std::min(proved.size(), idle ? kIdleBatch : 1));
  Moves picked;
  for (const Contender& each : proved) picked.push_back(std::move(*each.move));
  return picked;
}

}  // namespace dueldoku
