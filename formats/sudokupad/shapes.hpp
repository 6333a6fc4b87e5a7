// Which clue a shape draws, judged by where it stands and how it points.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/engine/fact.hpp"
#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

/// An arrow, as an arrow, a chevron or a triangle across an edge, or a diamond as an outline.
std::optional<Fact> clueOf(const Stroke& stroke, const Grid& grid);
/// An arrow or diamond as a character, a diamond as a turned square, or a score in a cell's corner.
std::optional<Fact> clueOf(const Figure& figure, const Grid& grid);
/// A score as the value of a cage of one cell.
std::optional<Fact> clueOf(const Cage& cage, const Grid& grid);

/// The inner edges that the stroke runs along, if it keeps to the lines of the grid.
std::optional<std::vector<Edge>> edgesUnder(const Stroke& stroke, const Grid& grid);

std::optional<Cell> cellAt(double row, double column, const Grid& grid);
std::optional<Cell> cellCentredAt(Spot spot, const Grid& grid);
/// A player's border or join, as our own links draw them.
std::optional<Fact> penMarkOf(const Stroke& stroke, const Grid& grid);

/// For a message, as in "line" and "circle".
std::string kindOf(const Stroke& stroke);
std::string kindOf(const Figure& figure);
/// As in "at r1c2" and "outside the grid".
std::string whereIs(Spot spot, const Grid& grid);

}  // namespace dueldoku::sudokupad
