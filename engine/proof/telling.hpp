// The steps that a reader has been told, and the grid that they then have. Each step is derived on that
// grid, so every figure in its words is one that the reader can see.
#pragma once

#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/proof/reading_cost.hpp"
#include "dueldoku/engine/propagate/pipeline.hpp"

namespace dueldoku {

class Telling {
 public:
  /// The steps that some goals need, and what those steps take from the starting state.
  struct Proof {
    Steps steps;
    Facts outside;
  };

  /// With `suppose`, it tells one case of a what-if.
  Telling(const Toolkit& toolkit, Justifier& justifier, const State& start,
          const std::optional<Fact>& suppose = std::nullopt);

  /// No step that is made up to shorten a planned one is harder than this.
  void keepWithin(Difficulty ceiling) { ceiling_ = ceiling; }

  const State& reader() const { return reader_; }
  const Steps& steps() const { return steps_; }
  /// Whether the steps have reached a contradiction.
  bool ended() const { return !steps_.empty() && isContradiction(steps_.back().concludes); }

  /// Tells a step whose premises the reader knows, unless it has become needless. A digit that it relies on
  /// is placed first, and a clash that it causes is named at once.
  void tell(const Step& planned);
  /// The same for the first of these steps. Where the next ones are about the same score or duel, one step no
  /// harder than `cap` may stand for them all.
  void tellFirst(std::span<const std::shared_ptr<const Step>> planned, Difficulty cap);
  /// The same for a move found on the reader's grid.
  void tell(const Move& move);

  /// Keeps the steps that the goals need, and of their notes only those that are used. If the telling has
  /// ended, the goal is its contradiction. With `closingRegions`, each region is bordered as it fills.
  Proof proofOf(const Facts& goals, bool closingRegions = false) const;
  /// The same for goals that the first `count` steps reach. Later steps and any contradiction are left out.
  Steps stepsTo(const Facts& goals, std::size_t count) const;

 private:
  /// `reached` is the grid after the first `conclusions` conclusions, which alone may supply the goals.
  Proof keptFor(const Facts& goals, const State& reached, int conclusions, bool closingRegions) const;
  std::optional<Step> derive(const Technique& technique, int site, const Facts& wanted, Difficulty cap);
  std::optional<Step> deriveAsSingle(const Facts& wanted);
  std::optional<Step> deriveAtClue(const Step& step, const Facts& wanted, Difficulty cap);
  std::optional<Step> deriveAnywhere(const Facts& wanted, Difficulty cap);
  bool tellWhatIsThere(const Step& planned);
  bool tellLemma(const Step& step);
  bool tellInParts(const Step& whole, const Facts& wanted);
  bool placeDigitsFor(const Step& step);
  void tellIfUnsupposed(const Step& inner);
  Step retellWhatIf(const Step& planned);
  /// For a case of a what-if. `fresh` starts as this did.
  Proof shortProofOf(const Facts& goals, Telling fresh) const;
  void append(Step step);
  void nameClash();

  const Toolkit& toolkit_;
  Justifier& justifier_;
  /// With the supposition, if there is one.
  State start_;
  State reader_;
  Steps steps_;
  /// It numbers single conclusions rather than steps, so that those which nothing uses can go.
  Ledger ledger_;
  /// For each step, the number of its first conclusion, and what its premises rest on.
  std::vector<int> firstConclusion_;
  struct Supports {
    /// Those of the borders round a region that was complete by then.
    std::vector<Support> ofFullRegions;
    std::vector<Support> others;
  };
  std::vector<Supports> supports_;
  int conclusionCount_ = 0;
  Difficulty ceiling_ = kNoCap;
};

}  // namespace dueldoku
