// What the files of SudokuPad and f-puzzles have in common. Both are loose about types.
#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "dueldoku/formats/sudokupad/drawing.hpp"

namespace dueldoku::sudokupad {

using Json = nlohmann::json;

Drawing readSudokuPad(const Json& json);
Drawing readFPuzzles(const Json& json);

/// Null if there is no such key.
const Json& at(const Json& object, const char* key);
/// Both programs leave keys behind that are false or empty.
bool isSet(const Json& json);
const Json& listAt(const Json& object, const char* key);
/// Zipping turns text that looks like a number into one.
std::string textOf(const Json& json);
double numberOf(const Json& json);
/// SudokuPad gives a row and a column, and f-puzzles a cell's name for its centre.
Spot spotOf(const Json& json);
std::vector<Spot> spotsOf(const Json& list);

struct FigureKeys {
  const char* text;
  const char* fill;
  const char* outline;
};

void readCanvas(Drawing& drawing, const Json& rows,
                const std::function<void(const Json&, DrawnCell&)>& readCell);
void readMetadata(Drawing& drawing, const std::string& key, const Json& value);
/// Both programs keep metadata as "key: text" in the value of a cage that is not drawn.
void readMetadataCage(Drawing& drawing, const std::string& value);
void addFigure(Drawing& drawing, const Json& json, Spot centre, bool rounded, FigureKeys keys);
void addOther(Drawing& drawing, const std::string& what);
/// Adds each key that is set and not among the words of `known`.
void nameOthers(Drawing& drawing, const Json& object, std::string_view known, std::string_view what);

}  // namespace dueldoku::sudokupad
