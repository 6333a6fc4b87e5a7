// Marks an answer to an exercise. Whatever the lesson's idea gives is right.
#pragma once

#include "dueldoku/teach/hints/hint.hpp"
#include "dueldoku/teach/learn/practice.hpp"

namespace dueldoku {

struct Grade {
  /// `Elsewhere` is true, but not what this technique gives.
  enum class Kind { Right, Wrong, Elsewhere, Blank };

  Kind kind;
  Facts mistakes{};
};

class Marker {
 public:
  Marker(const Practice& practice, const Tutor& tutor);

  /// `marks` is the grid as the player leaves it.
  Grade grade(Facts marks);

  /// All that the idea gives: with a what-if of any length, or when a pattern is used again on its own
  /// results and the points that it finds are counted off.
  const Moves& findings();

 private:
  bool isShownBy(const Moves& moves, const State& after) const;

  const Practice& practice_;
  const Tutor& tutor_;
  State before_;
  Solution solution_;
  /// They can take seconds, so they are sought only for an answer that `Practice::moves` lack.
  std::optional<Moves> findings_;
};

/// Each candidate that the conclusions take from a cell.
Facts strikesOf(const State& state, const Facts& concludes);

/// The mistakes, with the steps from the first of them to a contradiction.
Hint whyWrong(const Practice& practice, const Facts& mistakes, const Tutor& tutor);

}  // namespace dueldoku
