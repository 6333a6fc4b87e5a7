// Sudoku Explainer's first tier of chains: cycles, and single lines of links from a candidate to its denial.
#pragma once

#include "dueldoku/rating/explainer/patterns/links.hpp"

namespace dueldoku {

struct PlainChain {
  Difficulty difficulty;
  patterns::Candidates struck;
  std::optional<patterns::Candidate> placed;
};

/// The one that the Explainer would take.
std::optional<PlainChain> easiestPlainChain(const patterns::Links& links);

}  // namespace dueldoku
