// One line of a pasted grid, split into its cells.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/formats/line_source.hpp"

namespace dueldoku {

/// What one line cannot tell about its grid.
enum class RowStyle {
  Plain,
  /// "-" or "_" is the blank, so a line of them may be an empty row.
  DashesAreBlanks,
  /// Between bars, every second character is a cell, even if it is a space.
  SpacesAreBlanks,
  /// Nine cells from a spreadsheet, by way of an editor that drops the tabs at the end of a line.
  TabsAreTrimmed,
};

struct GridRow {
  struct Entry {
    Place place;
    /// Empty where nothing is typed.
    std::string text;
  };

  std::vector<Entry> cells{};
  /// How many cells stand before each bar.
  std::vector<int> bars{};

  int width() const { return static_cast<int>(cells.size()); }
  bool isEmpty() const;
  void dropFirst();
};

/// Whether the line is a part of the frame that runs across the grid.
bool isRule(const SourceLine& line, RowStyle style);
/// Nothing for a line that has too few cells or is no row at all.
std::optional<GridRow> rowOf(const SourceLine& line, RowStyle style);

}  // namespace dueldoku
