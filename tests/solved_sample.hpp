// The walkthroughs and steps that the tests of ideas and of steps' words share.
#pragma once

#include <utility>

#include "catch.hpp"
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

/// The words of the step by which a technique gives `wanted` from the clues. A failed check prints them.
inline std::string wordsOf(const std::string& name, int size, const std::string& clues,
                           const std::string& wanted) {
  std::string text = told(name, size, clues, wanted).wording.text;
  UNSCOPED_INFO(text);
  return text;
}

}  // namespace dueldoku::test
