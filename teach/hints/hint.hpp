// The next move from a player's position, or what is wrong with it.
#pragma once

#include "dueldoku/teach/hints/mistakes.hpp"

namespace dueldoku {

struct Hint {
  enum class Kind { Move, Mistake, Solved, NoSolution, ManySolutions, Stuck };

  Kind kind = Kind::Stuck;
  /// With its marks.
  Puzzle puzzle;
  Judgement judgement{};
  /// For a move, the steps to it. For a mistake, the steps from `suspects` to a contradiction.
  Walkthrough path{};
  /// The wrong marks that `path` refutes, if that was asked for.
  Facts suspects{};
};

/// With `why`, a mistake comes with its refutation.
Hint hintFor(const Puzzle& puzzle, const Tutor& tutor, bool why = false);

/// As in the JSON.
std::string_view nameOf(Hint::Kind kind);

}  // namespace dueldoku
