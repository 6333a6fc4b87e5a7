// Where the premises of a step come from, also across the bounds of a what-if.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku {

/// A step, or the supposition of a case.
struct Origin {
  /// "12" or "12b.3" for a step; "12" or "12b" for a case.
  std::string id;
  bool supposed = false;

  bool operator==(const Origin&) const = default;
};

/// Premises that are told together.
struct Premise {
  enum class Sort {
    /// What an earlier step noted, or a case supposes.
    Note,
    Clue,
    /// What placed digits, joins and borders show at a glance.
    Plain,
  };

  Sort sort = Sort::Note;
  Facts facts;
  /// The earliest first.
  std::vector<Origin> origins{};
  /// Whether it rests on a clue too.
  bool usesClues = false;
};

/// Follows one list of steps: the main path, or a case.
class Provenance {
 public:
  explicit Provenance(const Puzzle& puzzle);
  /// For a case of the step that `outer` is about to take. `prefix` starts the ids of its steps.
  Provenance(const Provenance& outer, const Fact& supposition, std::string prefix);

  /// The premises of the next step. One that is not known has no origin: an author may have cut steps.
  std::vector<Premise> premisesOf(const Step& step) const;
  void advance(const Step& step);

 private:
  struct Trace;

  void trace(const Fact& fact, Trace& found) const;
  Premise premiseOf(const Fact& fact) const;
  bool belongTogether(const Premise& group, const Premise& single) const;

  const Puzzle& puzzle_;
  const Provenance* outer_ = nullptr;
  std::string prefix_;
  State state_;
  Ledger ledger_;
  int taken_ = 0;
};

}  // namespace dueldoku
