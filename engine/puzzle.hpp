// A puzzle as its setter gives it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/fact.hpp"

namespace dueldoku {

enum class Rules { DuellingRegions, Chaos, Jigsaw, Classic };

std::string_view nameOf(Rules rules);
std::optional<Rules> rulesNamed(std::string_view name);

/// The rules that hold before any clue is read.
struct Board {
  Rules rules = Rules::DuellingRegions;
  int size = 0;
  /// Each cell's region, counted from 0. Empty where the solver must find them.
  std::vector<int> regions{};

  const Grid& grid() const { return Grid::ofSize(size); }
  bool regionsKnown() const { return !regions.empty(); }
  bool hasDuels() const { return rules == Rules::DuellingRegions; }
};

/// The boxes of a classic grid, at least as wide as tall.
std::vector<int> classicBoxes(int size);
/// The same partition, numbered from 0 in reading order.
std::vector<int> inReadingOrder(const std::vector<int>& regions);

/// How digits are shown. Files and facts always hold the digits themselves.
struct Looks {
  enum class Pencil { Digits, Dots, Clock };

  /// What stands for 1, 2, 3 and so on, or empty.
  std::vector<std::string> symbols{};
  Pencil pencil = Pencil::Digits;
};

struct Puzzle {
  std::string title;
  std::string author;
  std::string source;
  Board board;
  Facts clues;
  /// The player's position, which may be wrong.
  Facts marks;
  /// The setter's answer, or empty. It is only ever compared with a result.
  std::vector<int> statedDigits;
  std::vector<int> statedRegions;
  Looks looks{};
};

/// Whether the regions are given and every clue is about one cell's digit: a plain classic or jigsaw.
bool onlyDigitsGiven(const Puzzle& puzzle);

}  // namespace dueldoku
