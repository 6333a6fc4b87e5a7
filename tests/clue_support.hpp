// The test data of the folders in clues/, and random clues of their kinds.
#pragma once

#include <filesystem>
#include <random>
#include <set>

#include "dueldoku/clues/kinds.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "support.hpp"

namespace dueldoku::test {

/// The file of this name in each folder's tests/, one after another.
inline std::string clueTestLines(const std::string& name) {
  std::set<std::filesystem::path> files;
  for (const auto& folder : std::filesystem::directory_iterator(sourcePath("clues")))
    files.insert(folder.path() / "tests" / name);
  std::string lines;
  for (const std::filesystem::path& file : files)
    lines += std::filesystem::exists(file) ? contentOf(file) : "";
  return lines;
}

/// One that may or may not hold.
inline Fact draftedClue(const ClueKind& kind, const Solution& solution, std::mt19937& random) {
  const ClueKind::Dice below = [&](int count) { return static_cast<int>(random() % count); };
  while (true) {
    try {
      return factsOf(std::string(kind.name) + kind.draft(solution, below), {Rules::Chaos, solution.size})
          .front();
    } catch (const InputError&) {
      continue;  // A draft need not be well formed.
    }
  }
}

}  // namespace dueldoku::test
