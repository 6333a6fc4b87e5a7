// A position where no direct technique applies, and what follows there from supposing one fact.
#pragma once

#include <array>
#include <deque>
#include <limits>

#include "dueldoku/engine/propagate/budget.hpp"
#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

/// How far a supposition is followed. A round makes every move that the round before opened, so a depth
/// means the same in any scan order. Each depth includes those before it.
struct Depth {
  int rounds;
  /// The hardest technique inside.
  Difficulty cap;
  /// How many what-ifs may lie inside one another within it.
  int nesting;
  /// What a what-if of this depth is rated.
  Difficulty difficulty;
  /// The least that one is rated, however short it is.
  Difficulty least = 0;

  /// Such a depth follows nothing with the techniques: it is for the forcing chains.
  bool chainsOnly() const { return rounds == 0; }
};

inline constexpr int kEndless = std::numeric_limits<int>::max();
inline constexpr std::array kDepths{Depth{2, 28, 0, 60},         Depth{3, 28, 0, 65},
                                    Depth{4, 28, 0, 70},         Depth{6, 28, 0, 73},
                                    Depth{6, 42, 0, 76},         Depth{10, 42, 0, 80},
                                    Depth{kEndless, 42, 0, 85},  Depth{kEndless, 42, 1, 95},
                                    Depth{kEndless, 42, 2, 100}, Depth{kEndless, 42, kEndless, 105}};

/// Some depths by name: what a reader follows easily, with patience, and at all; and the first with nesting.
inline constexpr Depth kShortDepth = kDepths[3];
inline constexpr Depth kLongDepth = kDepths[5];
inline constexpr Depth kFlatDepth = kDepths[6];
inline constexpr Depth kNestedDepth = kDepths[7];

/// The depths at which to look, in turn. Where digits are the only clues, the forcing chains of classic
/// Sudoku come first, and a what-if is what its scale calls a dynamic chain plus.
std::vector<Depth> depthsFor(const Puzzle& puzzle);

/// What came of one supposition.
struct Probe {
  Branch branch;
  State end;
  bool fails = false;
  /// The round in which each move was made, from 1.
  std::vector<int> rounds{};

  /// The rating of the shallowest depth that reaches the first `count` moves.
  Difficulty difficultyOf(std::size_t count) const;
};

/// The what-if that a failed probe makes.
Move refutation(const Technique& whatIf, const Probe& probe);

class Stall {
 public:
  Stall(const Toolkit& toolkit, Pipeline pipeline, const Depth& depth, Budget& budget);

  const State& state() const { return state_; }
  const Toolkit& toolkit() const { return toolkit_; }
  const Depth& depth() const { return depth_; }
  Budget& budget() { return budget_; }

  /// Follows the supposition to the stall's depth, but with no what-if inside. Each is followed only once.
  const Probe& follow(const Fact& suppose);
  /// The position that direct moves reach once these facts are known, and whether it is a contradiction.
  std::pair<State, bool> unlockedBy(const Facts& facts);

 private:
  const Toolkit& toolkit_;
  Pipeline pipeline_;
  State state_;
  Depth depth_;
  Budget& budget_;
  std::deque<Probe> probes_;
};

/// Makes one round of moves up to the cap and adds them to `moves`. Returns whether it may go on: not at
/// a stall, nor after a contradiction.
bool makeRound(Pipeline& pipeline, Difficulty cap, Moves& moves);

/// The same for all the easiest moves, short of chains.
bool makeWave(Pipeline& pipeline, Moves& moves);

/// Every move that the toolkit's what-if techniques find at the stall.
Moves lookAhead(Stall& stall);

/// How much is still open, in bits: the yardstick for what a move unlocks.
double openness(const State& state);

}  // namespace dueldoku
