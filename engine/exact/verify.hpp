// Checks a walkthrough's steps without trusting the techniques that made them.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/exact/proof.hpp"
#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku::exact {

/// Conflicts for one step under all the rules.
inline constexpr std::int64_t kDefaultProofLimit = 200'000;

struct Doubt {
  enum class Kind {
    /// `fact` is cited before it is known.
    UnknownPremise,
    DoesNotFollow,
    /// The case that supposes `fact` ends in neither a contradiction nor the conclusion.
    OpenCase,
    /// The steps do not end as the status says.
    WrongStatus,
    Undecided,
  };

  Kind kind;
  /// As in "12", or "12.3" inside a what-if.
  std::string step;
  std::string technique;
  Fact fact{};
  std::optional<Solution> counterExample{};
};

struct Verification {
  int proved = 0;
  int failed = 0;
  int undecided = 0;
  /// Steps that rely on the puzzle having one solution, which the rules alone cannot prove.
  int assumingUnique = 0;
  std::vector<Doubt> doubts;

  bool passed() const { return doubts.empty(); }
};

Verification verify(const Walkthrough& walk, const SearchLimits& limits = {kDefaultProofLimit});

}  // namespace dueldoku::exact
