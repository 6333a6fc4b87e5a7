// A diagnosis in words or as JSON, with the contradiction narrated where there is no solution.
#pragma once

#include <optional>
#include <string>

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/setter/clue_analysis.hpp"

namespace dueldoku {

struct CheckReport {
  Puzzle puzzle;
  Diagnosis diagnosis;
  /// From the conflict's clues alone where that is short, or else from all the clues.
  std::optional<Walkthrough> contradiction{};
};

/// Narrates the contradiction, if the diagnosis has one.
CheckReport reportOn(const Puzzle& puzzle, Diagnosis diagnosis, const Catalogue& catalogue,
                     const Language& language, SolveOptions options);

// The text comes in parts, so that each can be shown as soon as it is known.
std::string writeCheckVerdict(const Puzzle& puzzle, SolutionCount count, const Language& language,
                              const Terminal& terminal);
std::string writeRoughConflict(const Facts& clues, const Grid& grid, const Language& language,
                               const Terminal& terminal);
/// All that follows those.
std::string writeCheckText(const CheckReport& report, const Language& language, const Terminal& terminal);

// Each is one line, without its line end.
std::string writeVerdictJson(const Puzzle& puzzle, SolutionCount count);
std::string writeCheckJson(const CheckReport& report);

}  // namespace dueldoku
