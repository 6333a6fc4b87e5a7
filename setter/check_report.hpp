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

std::string writeCheckText(const CheckReport& report, const Language& language, const Terminal& terminal);
/// One line, without its line end.
std::string writeCheckJson(const CheckReport& report);

}  // namespace dueldoku
