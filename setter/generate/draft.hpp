// A setter's draft as the start of a generated puzzle.
#pragma once

#include <functional>

#include "dueldoku/engine/solution.hpp"
#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

struct Draft {
  /// The clues that the puzzle keeps.
  Facts clues;
  /// All that its grid must keep: those clues, the marks and the stated answer.
  Puzzle demands;
  Solution example;
  /// Whether no other grid keeps them.
  bool settled = false;
};

/// Throws `InputError`, with the facts at fault, if no grid fits.
Draft draftOf(const Puzzle& puzzle, const Catalogue& catalogue, const std::function<void()>& onWork = {});

}  // namespace dueldoku
