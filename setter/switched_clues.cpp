#include "dueldoku/setter/switched_clues.hpp"

namespace dueldoku {

SwitchedClues::SwitchedClues(const Puzzle& puzzle, exact::Searching searching)
    : encoding_(puzzle.board, searching) {
  for (const Fact& clue : puzzle.clues) {
    holds_.push_back(encoding_.literal(clue));
    switches_.push_back(encoding_.formula().variable());
    encoding_.formula().require({-switches_.back(), holds_.back()});
  }
  encoding_.requireAllRules();
}

exact::Answer SwitchedClues::solve(const Indices& on, std::optional<std::size_t> broken, const Facts& notes,
                                   const exact::SearchLimits& limits) {
  std::vector<exact::Literal> assumptions;
  for (const std::size_t index : on) assumptions.push_back(switches_[index]);
  if (broken) assumptions.push_back(-holds_[*broken]);
  std::vector<exact::Literal> noted;
  for (const Fact& note : notes) noted.push_back(encoding_.literal(note));
  assumptions.push_back(encoding_.formula().allOf(std::move(noted)));
  return encoding_.formula().solve(assumptions, limits);
}

}  // namespace dueldoku
