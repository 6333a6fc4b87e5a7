// The walkthroughs that the tests of ideas and of steps' words share.
#pragma once

#include <utility>

#include "support.hpp"

namespace dueldoku::test {

/// Solved puzzles of several sizes, some with what-ifs.
inline const std::vector<Walkthrough>& solvedSample() {
  static const std::vector<Walkthrough> kWalks = [] {
    std::vector<Walkthrough> walks;
    for (const auto& [name, count] : {std::pair{"direct-4x4", 3}, std::pair{"direct-6x6", 6},
                                      std::pair{"tricky-6x6", 3}, std::pair{"direct-9x9", 2}}) {
      const std::vector<Puzzle> puzzles = corpus(name);
      for (int index = 0; index < count; ++index) walks.push_back(walkOf(puzzles.at(index)));
    }
    return walks;
  }();
  return kWalks;
}

}  // namespace dueldoku::test
