// What every kind of teaching works with: techniques, words and limits.
#pragma once

#include <string_view>

#include "dueldoku/engine/exact/solutions.hpp"
#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// The language with the sentences of teach/messages/ that it lacks: its own if there are any, or English.
Language withTeachingWords(Language language);

struct Tutor {
  const Catalogue& catalogue;
  /// Needs the teaching words.
  const Language& language;
  /// Its `countSolutions` is not used.
  SolveOptions solving{};
  exact::SearchLimits searching{};

  /// Throws `InputError` if the catalogue has no such technique.
  const Technique& technique(const std::string& name) const;
  /// As far as the techniques get with no chain, what-if or search.
  Outcome solveDirectly(const Puzzle& puzzle) const;

  exact::Solutions solutionsOf(const Puzzle& puzzle) const;
  std::string prose(const Phrase& phrase, const Grid& grid) const { return language.prose(phrase, {&grid}); }
};

}  // namespace dueldoku
