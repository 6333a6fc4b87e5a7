// The one planner behind `solve`, `why` and `hint`. From what the reader has been told, it picks the next
// digit, join or border together with the argument for it that costs least, and tells that.
#pragma once

#include "dueldoku/engine/proof/telling.hpp"
#include "dueldoku/explain/plan/argument_search.hpp"
#include "dueldoku/explain/plan/probe_store.hpp"

namespace dueldoku {

struct PlanOptions {
  /// The puzzle's rating. Harder moves are made only where nothing else gets on.
  Difficulty needed = kNoCap;
  /// Whether an argument is worth more for what follows from it. A hint wants only the cheapest.
  bool looksAhead = true;
  /// Where the reader is looking at the start.
  Cell place = kNoCell;
};

class Planner {
 public:
  Planner(const Puzzle& puzzle, const Toolkit& toolkit, const SolveOptions& options, ProbeStore& probes,
          PlanOptions plan = {});

  /// Tells one routine step, or one argument. Returns false once the solve is over or gets no further.
  bool advance();
  /// How the solve has ended, once `advance` has returned false.
  Status status() const;
  const Telling& telling() const { return telling_; }

 private:
  bool solved() const;
  SolutionCount count();
  void catchUp();
  std::optional<Move> nextRoutine();
  std::optional<Step> plainerWhatIf(const SharedSteps& argument);
  std::vector<Difficulty> caps() const;
  SharedSteps nextArgument();
  bool growPastStall(ArgumentSearch& search);
  SharedSteps choose(std::vector<Argument> arguments);
  int unlockedBy(const Argument& argument);

  const Puzzle& puzzle_;
  const Toolkit& toolkit_;
  const SolveOptions& options_;
  ProbeStore& probes_;
  PlanOptions plan_;
  Justifier justifier_;
  Telling telling_;
  /// Both hold what the reader knows. The second has only the routine techniques.
  Pipeline pipeline_;
  Pipeline routine_;
  /// How many of the told steps the pipelines have.
  std::size_t applied_ = 0;
  std::optional<SolutionCount> count_;
  bool stalled_ = false;
};

}  // namespace dueldoku
