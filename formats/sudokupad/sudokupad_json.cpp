// SudokuPad's own file.
#include <algorithm>
#include <cmath>

#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/drawing_json.hpp"

namespace dueldoku::sudokupad {
namespace {

void readRegions(Drawing& drawing, const Json& regions) {
  int number = 0;
  for (const Json& region : regions) {
    for (const Spot spot : spotsOf(region)) {
      if (std::min(spot.row, spot.column) < 0 || spot.row >= drawing.rows || spot.column >= drawing.columns) {
        addOther(drawing, "a region that leaves the grid");
        continue;
      }
      int& held =
          drawing.cells[static_cast<int>(spot.row) * drawing.columns + static_cast<int>(spot.column)].region;
      if (held != kNoRegion && held != number) addOther(drawing, "regions that overlap");
      if (held == kNoRegion) held = number;
    }
    ++number;
  }
}

/// A cage without cells holds metadata.
void readCage(Drawing& drawing, const Json& json) {
  Cage cage{spotsOf(listAt(json, "cells")), textOf(at(json, "value"))};
  for (Spot& cell : cage.cells) cell = {std::floor(cell.row) + 0.5, std::floor(cell.column) + 0.5};
  // Links made from Penpa have a hidden cage that only marks the grid's corners.
  if (isSet(at(json, "hidden")) && at(json, "unique") == false && cage.value.empty()) return;
  if (!cage.cells.empty()) return drawing.cages.push_back(std::move(cage));
  readMetadataCage(drawing, cage.value);
}

void readStroke(Drawing& drawing, const Json& json, bool hasHead) {
  if (isSet(at(json, "d"))) addOther(drawing, "a shape drawn as an SVG path");
  Stroke stroke{spotsOf(listAt(json, "wayPoints")), textOf(at(json, "color")),
                numberOf(at(json, "thickness")), hasHead};
  if (!stroke.points.empty()) drawing.strokes.push_back(std::move(stroke));
}

}  // namespace

Drawing readSudokuPad(const Json& json) {
  Drawing drawing;
  readCanvas(drawing, at(json, "cells"), [&](const Json& from, DrawnCell& cell) {
    cell.given = textOf(at(from, "value"));
    for (const Json& mark : listAt(from, "centremarks")) {
      if (isSet(mark)) cell.entered.push_back(textOf(mark));
    }
    nameOthers(drawing, from, "value given centremarks", "cells with");
  });
  readRegions(drawing, listAt(json, "regions"));
  for (const Json& cage : listAt(json, "cages")) readCage(drawing, cage);
  for (const char* key : {"title", "author", "rules", "solution"}) readMetadata(drawing, key, at(json, key));
  for (const char* key : {"metaData", "metadata"}) {
    for (const auto& item : at(json, key).items()) readMetadata(drawing, item.key(), item.value());
  }
  for (const char* key : {"lines", "arrows"}) {
    for (const Json& line : listAt(json, key)) readStroke(drawing, line, std::string_view(key) == "arrows");
  }
  for (const char* key : {"underlays", "overlays"}) {
    for (const Json& each : listAt(json, key)) {
      if (isSet(each))
        addFigure(drawing, each, spotOf(at(each, "center")), isSet(at(each, "rounded")),
                  {"text", "backgroundColor", "borderColor"});
    }
  }
  // Even an empty list turns the fog on.
  if (at(json, "foglight").is_array()) addOther(drawing, R"(the rule "foglight")");
  nameOthers(drawing, json,
             "id cellSize cells regions cages title author rules solution metadata metaData lines arrows "
             "underlays overlays videos settings",
             "the rule");
  return drawing;
}

}  // namespace dueldoku::sudokupad
