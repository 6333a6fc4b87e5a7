// Runs of one line have different digits, so their total has bounds. Two that tie each make half of it.
#pragma once

#include "dueldoku/techniques/duels/equal_sums.hpp"

namespace dueldoku::techniques {

/// The digits that some runs of a line can hold between them, and the least and most that they take of those.
struct Pool {
  Values all;
  Values lowest;
  Values highest;
};

Pool poolOf(const std::vector<const RunOptions*>& runs);

class TiedTotal {
 public:
  TiedTotal(const Grid& grid, const RunOptions& own, const RunOptions& other)
      : grid_(grid), own_(own), other_(other), pool_(poolOf({&own, &other})) {}

  /// Whether the runs take all of their digits, and those cannot be halved.
  bool isOdd() const { return pool_.lowest == pool_.highest && digitSum(pool_.all) % 2 != 0; }
  int least() const { return (digitSum(pool_.lowest) + 1) / 2; }
  int most() const { return digitSum(pool_.highest) / 2; }

  Phrase sayOdd() const;
  Phrase sayHalf(bool ofLeast) const;
  /// The most, after a sentence on the least.
  Phrase sayMostToo() const;

 private:
  /// The message, after one on the digits if some are missing.
  Phrase sayTotal(const char* key, Values digits, int half) const;

  const Grid& grid_;
  const RunOptions& own_;
  const RunOptions& other_;
  Pool pool_;
};

/// The lengths with which the run could tie with the other: not 1 against a lone cell, and not so long that
/// the two fill a line with an odd total. Its last length always stays, for other words to refute.
Values tyingLengths(const RunOptions& run, const RunOptions& other);
/// Why the run has only those lengths.
Phrase sayTyingLengths(const RunOptions& run, const RunOptions& other);

}  // namespace dueldoku::techniques
