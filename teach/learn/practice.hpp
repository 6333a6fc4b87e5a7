// Positions in which a technique is the easiest move. teach/practice/ stores only a puzzle and some marks:
// the notes and the step are worked out afresh, so a position outlives most changes to the engine.
#pragma once

#include <optional>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// A lesson's example and its exercises.
inline constexpr int kPositionsPerLesson = 3;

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
std::vector<Puzzle> storedPositions(const std::string& technique);

/// Makes easier moves until the technique has one as easy as any. None if that never happens.
std::optional<Practice> practiceFrom(Puzzle stored, const Technique& technique, const Tutor& tutor);

/// The stored position with this number, from 0. Throws `InputError` if there is none that works.
Practice practiceOf(const std::string& technique, int number, const Tutor& tutor);

/// For a what-if or a forcing chain, all that it finds however long, where `Practice::moves` has the
/// shortest. For any other technique, nothing.
Moves longerFindings(const Practice& practice, const Tutor& tutor);

/// A pipeline for a puzzle that is known to have one solution.
Pipeline practicePipeline(const Toolkit& toolkit, const Puzzle& puzzle);

/// The premises of the step that neither the clues nor a drawn grid show: points, sums and the like.
Facts unseenPremises(const Practice& practice);

}  // namespace dueldoku
