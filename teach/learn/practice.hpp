// Positions in which to use a technique. teach/practice/ stores only a puzzle and some marks: the notes and
// the step are worked out afresh, so a position outlives most changes to the engine.
#pragma once

#include <optional>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// A lesson's example and its exercises.
inline constexpr int kPositionsPerLesson = 3;

/// The source of a position that is shown just as it is stored. In any other, all easier moves are made
/// first. That suits a pattern of candidates, but leaves of a score only the last scraps of an argument.
inline constexpr std::string_view kAsDrawn = "as drawn";

struct Practice {
  /// Its marks hold all that is known.
  Puzzle puzzle;
  /// All that the technique finds there; of what-ifs, only the easiest.
  Moves moves;
  /// The easiest of those as one narrated step, with the marks as clues.
  Walkthrough path;

  const Step& step() const { return path.steps.front(); }
};

/// The first is the example.
std::vector<Puzzle> storedPositions(const std::string& lesson);
/// Throws `InputError` if the lesson has none with this number.
Puzzle storedPosition(const std::string& lesson, int number);

/// None if the technique has no move there: at once for a position `kAsDrawn`, or else as easy as any other.
std::optional<Practice> practiceFrom(Puzzle stored, const Technique& technique, const Tutor& tutor);

/// The stored position with this number, from 0. Throws `InputError` if there is none that works.
Practice practiceOf(const std::string& technique, int number, const Tutor& tutor);

/// All that a pattern finds in the position.
Moves findingsOf(const Technique& technique, const State& state);

/// A pipeline for a puzzle that is known to have one solution.
Pipeline practicePipeline(const Toolkit& toolkit, const Puzzle& puzzle);

/// The premises of the step that neither the clues nor a drawn grid show: points, sums and the like.
Facts unseenPremises(const Practice& practice);

/// The narrated steps from the drawn grid to those premises. Empty if they would get ahead of the lesson.
Steps groundworkOf(const Practice& practice, const Tutor& tutor);

}  // namespace dueldoku
