// The text grid: a puzzle typed from its picture, with each mark where it stands.
//
//   +-----+-----+-----+-----+
//   |     >     :   -1:     |
//   +  ^  +     +  o  +-----+
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/puzzle.hpp"
#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

/// Whether a text grid starts that far ahead: a frame with a line of edges between any two rows.
bool startsTypedGrid(LineSource& lines, std::size_t ahead);
/// How many of these lines, none of them blank, are a text grid. 0 unless the first is the top of one.
std::size_t typedGridLength(std::span<const SourceLine> lines);
/// Whether the line could be part of a text grid.
bool isFramed(const SourceLine& line);

/// All of it throws `PlacedError`.
class TypedGrid {
 public:
  struct Clue {
    Place place;
    Fact fact;
  };

  explicit TypedGrid(std::span<const SourceLine> lines);

  int size() const { return size_; }
  /// For a grid that comes without a line of rules.
  Rules evidentRules() const;
  /// Those that its borders enclose.
  std::vector<int> regions() const;
  std::vector<Clue> cluesOn(const Board& board) const;

 private:
  struct Piece {
    Place place;
    std::string text;
  };

  std::vector<Piece> piecesOf(const SourceLine& line, std::string_view posts) const;
  void readRow(const SourceLine& line, int row);
  void readEdgesAbove(const SourceLine& line, int row);
  void readEdge(const Piece& piece, Edge edge);
  void readCell(const Piece& piece, Cell cell);
  bool hasOpenEdge() const { return openEdges_ > 0; }
  std::vector<Clue> borders() const;
  std::optional<std::vector<int>> enclosed() const;

  Place start_;
  int size_;
  /// Of the top line.
  std::size_t width_;
  /// Givens, arrows, diamonds, and scores that have a sign.
  std::vector<Clue> clues_;
  /// A score where there are duels, and otherwise a blank.
  std::vector<Clue> zeros_;
  std::vector<Clue> thinLines_;
  std::vector<Clue> heavyLines_;
  int openEdges_ = 0;
};

/// A `.duel` record with a text grid for the clues that can be drawn, and keys for the rest.
std::string writeTypedGrid(const Puzzle& puzzle);

}  // namespace dueldoku
