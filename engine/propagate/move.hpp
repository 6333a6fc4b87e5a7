// A move is a deduction found but not yet explained. Most moves never become steps.
#pragma once

#include <memory>
#include <vector>

#include "dueldoku/engine/state/state.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

struct Move;

/// One case of a what-if, as it was followed.
struct Branch {
  Fact suppose;
  std::vector<Move> moves;
};

struct Move {
  const Technique* technique = nullptr;
  int site = 0;
  Difficulty difficulty = 0;
  Facts concludes{};
  std::vector<Branch> branches{};
  /// For several branches: why their suppositions cover everything, unless the rules alone say so.
  Facts covering{};
  /// Found on the same state as the move before it, without that move's conclusions.
  bool alongside = false;
  /// For a what-if with none inside: following its supposition alone finds it again.
  bool probed = false;
  /// For a chain or what-if whose step is worked out already. It holds wherever that step's premises are
  /// known.
  std::shared_ptr<const Step> proved{};

  bool lasting() const;
  bool isWhatIf() const { return !branches.empty(); }
};

using Moves = std::vector<Move>;

bool appliesTo(const Technique& technique, const Board& board);

/// What going through so many combinations adds to a difficulty.
Difficulty surchargeFor(int combinations);

/// One more than the highest site of this kind.
int siteCount(Sites sites, const Grid& grid);

/// Adds what the technique finds at the site to `moves`. Returns what that outcome rests on.
Footprint findMoves(const Technique& technique, const State& state, int site, Moves& moves);

}  // namespace dueldoku
