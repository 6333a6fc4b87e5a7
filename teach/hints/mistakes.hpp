// Judges a player's marks. This is the only part of a hint that sees a solution.
#pragma once

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

struct Judgement {
  enum class Verdict {
    /// Some solution keeps every mark.
    Sound,
    /// No solution keeps any one of `mistakes`.
    Wrong,
    /// The puzzle has several solutions. None keeps all of `mistakes`, though each could be right.
    Incompatible,
    NoSolution,
    /// The search reached its limit.
    Unknown,
  };

  Verdict verdict = Verdict::Sound;
  Facts mistakes{};
};

Judgement judgeMarks(const Puzzle& puzzle, const Tutor& tutor);

/// The way from the first wrong mark, or from incompatible ones, to a contradiction. Its puzzle has those
/// and the player's right marks as clues. It has no steps if none was found within the limits.
Walkthrough refute(const Puzzle& puzzle, const Facts& suspects, const Facts& mistakes, const Tutor& tutor);

}  // namespace dueldoku
