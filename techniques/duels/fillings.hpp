// Every way to fill neighbouring runs of one line so that their duels come out as noted, and what those
// ways have in common.
#pragma once

#include <vector>

#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/equal_sums.hpp"

namespace dueldoku::techniques {

class Fillings {
 public:
  /// `duels` follow each other along a line, each seen from its earlier cell; the runs between them are
  /// closed. With `wholeLine`, the rest of the line must be able to take the digits left over.
  /// The search gives up past `most` fillings.
  Fillings(const View& view, std::span<const Duel> duels, bool wholeLine, int most);

  /// Offers what the fillings share. The message `key`, or its `.many` or `.none`, gets the arguments
  /// `source`, `duels`, `line`, `count` and `ways`.
  void offer(const std::string& key, Findings& findings) const;

 private:
  /// One set of digits for each run.
  using Filling = std::array<Values, kLargestChaosSize>;

  void fill(std::size_t run, Values used, Filling& filling);
  std::span<const Values> optionsAfter(std::size_t run, Values before) const;
  /// The cells of the line that this filling leaves.
  CellSet restOfLine(const Filling& filling) const;
  Values digitsOf(const Filling& filling) const;

  Facts shared() const;
  void concludeRun(std::size_t run, Facts& facts) const;
  void concludeRest(Facts& facts) const;
  Phrase sayDuels() const;
  Phrase sayWays() const;

  View view_;
  std::span<const Duel> duels_;
  int line_;
  bool wholeLine_;
  std::size_t most_;
  std::vector<RunOptions> runs_;
  std::vector<Filling> fillings_;
};

}  // namespace dueldoku::techniques
