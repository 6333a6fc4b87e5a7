// The pipeline surveys the techniques, easiest first, and gathers the moves that they offer.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "dueldoku/engine/propagate/survey.hpp"

namespace dueldoku {

/// The techniques of a catalogue that apply to a board, easiest first. The first names clashes.
using Toolkit = std::vector<const Technique*>;
Toolkit toolkitFor(const Catalogue& catalogue, const Board& board);

inline constexpr Difficulty kNoCap = 1000;
/// Anything harder is a chain or a what-if, and is looked for only at a stall.
inline constexpr Difficulty kHardestPattern = 59;

class Pipeline {
 public:
  Pipeline(const Toolkit& toolkit, State state);

  const State& state() const { return state_; }
  /// Every move up to the cap.
  Moves everyMove(Difficulty cap);
  /// All the moves that are as easy as any, up to the cap.
  Moves easiestMoves(Difficulty cap);
  /// Lets in the techniques that rely on there being one solution.
  void assumeUnique() { unique_ = true; }
  void apply(const Move& move);
  /// Makes moves that were found together, up to any contradiction, and leaves out those that the others have
  /// made needless. Returns those made.
  Moves applyAll(Moves found);
  void suppose(const Fact& fact) { state_.apply(fact); }
  /// The sites examined since the last call.
  std::int64_t takeWork() { return std::exchange(work_, 0); }

  /// Remembers a stall, so that many suppositions can start from it without a fresh look at every site.
  void rememberStall();
  void returnToStall();

 private:
  void shareChanges();

  void refresh(Survey& survey);
  /// Shows `visit` the moves on offer, the easier techniques first, as far as `cap`, which it may lower.
  template <class Visit>
  void visitMoves(const Difficulty& cap, const Visit& visit);

  State state_;
  std::vector<Survey> surveys_;
  bool unique_ = false;
  std::int64_t work_ = 0;

  std::optional<State> stall_;
};

}  // namespace dueldoku
