// What a hint says at each level: 1 where to look, 2 which idea, 3 the argument, 4 the whole of it.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/teach/hints/hint.hpp"

namespace dueldoku {

inline constexpr int kIdeaLevel = 2;
inline constexpr int kArgumentLevel = 3;
inline constexpr int kTopLevel = 4;

/// Below the top level, nothing in it tells the move.
struct Rung {
  std::vector<std::string> sentences{};
  /// Where to look.
  std::vector<Cell> area{};
  /// The techniques that the sentences name.
  std::vector<std::string> techniques{};
  /// They start from the puzzle of the hint's path.
  Steps steps{};
};

/// The level matters only to a move.
Rung rungOf(const Hint& hint, int level, const Tutor& tutor);

}  // namespace dueldoku
