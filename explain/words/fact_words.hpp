// Facts as plain clauses: "r2c3 joins r3c3, and r1c3 is 5 or 6".
#pragma once

#include <span>

#include "dueldoku/engine/fact.hpp"
#include "dueldoku/engine/phrase.hpp"

namespace dueldoku {

Phrase sayFacts(std::span<const Fact> facts, const Grid& grid);
inline Phrase sayFact(const Fact& fact, const Grid& grid) { return sayFacts(std::span(&fact, 1), grid); }

}  // namespace dueldoku
