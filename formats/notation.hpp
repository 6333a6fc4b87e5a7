// Facts and grids as text: "r1c2={5,6}", "r1c2>r1c3", "points(r1c2,r1c3)=-1".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

/// Lists no empty set and no value that `readFact` refuses: such a fact is written as one that says the same.
std::string writeFact(const Fact& fact, const Grid& grid);

/// Throws `InputError`, with the cause, for text that is no fact or that this board cannot have.
Fact readFact(std::string_view text, const Board& board);
/// The same for a fact in a walkthrough, which may also deny a sum that can reach `kTotalLimit`.
Fact readDeducedFact(std::string_view text, const Board& board);
Cell readCell(std::string_view text, const Grid& grid);

/// One character a digit; past 9 they are A, B, ...
char digitSymbol(int digit);
/// 0 for a character that is no digit.
int digitOfSymbol(char symbol);
std::string writeDigits(const std::vector<int>& digits);
/// One letter a cell.
std::string writeRegions(const std::vector<int>& regions);

/// Read what the two above write, with any white space. They throw `InputError` unless the grid is full.
std::vector<int> readDigits(std::string_view text, const Grid& grid);
std::vector<int> readRegions(std::string_view text, const Grid& grid);

}  // namespace dueldoku
