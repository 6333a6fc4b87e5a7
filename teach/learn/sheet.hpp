// Puzzles to print, as one HTML file: the rules, the puzzles, and the solutions on pages of their own.
// It is made leaf by leaf, so that a sheet of any length needs little memory.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// A piece of a sheet. The file is all the fronts in turn, and then all the backs.
struct Leaf {
  std::string front{};
  std::string back{};
};

/// A short walkthrough for the back of a sheet.
struct Retelling {
  /// The finished grid, with the letters that the words give its regions.
  std::string svg{};
  std::string html{};
};

class Sheet {
 public:
  explicit Sheet(const Language& language) : language_(language) {}

  /// Comes first. `backTitle` heads the solutions.
  Leaf opening(const std::string& title, const std::string& backTitle) const;
  /// The first puzzle under each set of rules comes with them. Where there is not exactly one solution, the
  /// back says so instead.
  Leaf puzzle(const Puzzle& puzzle, const exact::Solutions& solutions, const Retelling& retelling = {});
  static Leaf closing();

 private:
  const Language& language_;
  int count_ = 0;
  std::vector<Rules> rules_;
};

/// The words, escaped, as a paragraph. Nothing if there are none.
std::string htmlParagraph(const std::string& words);

}  // namespace dueldoku
