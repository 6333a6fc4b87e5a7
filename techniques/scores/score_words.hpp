// A score's argument in words.
#pragma once

#include "dueldoku/techniques/scores/score_sheet.hpp"

namespace dueldoku::techniques {

/// The sentences that lead from the cell's score to `goals`, which may be a contradiction. They keep to the
/// `preferred` rules where those suffice.
Phrase argueFromScore(const ScoredCell& scored, const Facts& goals,
                      std::initializer_list<Inference::Rule> preferred, Explanation& why,
                      const RunLimits* limits = nullptr);

/// Cites the score and what its edges rest on, and gives the step its words.
void explainScore(const ScoredCell& scored, std::initializer_list<Inference::Rule> preferred,
                  Explanation& why, const RunLimits* limits = nullptr);

}  // namespace dueldoku::techniques
