// Puzzles to print, as one HTML file: the rules, the puzzles, and the solutions on pages of their own.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

class Sheet {
 public:
  explicit Sheet(const Language& language) : language_(language) {}

  /// Where there is not exactly one solution, the back says so instead.
  void add(const Puzzle& puzzle, const exact::Solutions& solutions);
  bool empty() const { return count_ == 0; }
  /// An empty title gives way to a plain one.
  std::string html(const std::string& title) const;

 private:
  const Language& language_;
  int count_ = 0;
  std::vector<Rules> rules_;
  std::string puzzles_;
  std::string solutions_;
};

}  // namespace dueldoku
