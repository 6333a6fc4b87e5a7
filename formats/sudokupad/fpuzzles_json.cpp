// The file of f-puzzles.
#include <algorithm>

#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/colours.hpp"
#include "dueldoku/formats/sudokupad/drawing_json.hpp"

namespace dueldoku::sudokupad {
namespace {

void readFPuzzlesCell(Drawing& drawing, const Json& json, DrawnCell& cell) {
  const std::string value = textOf(at(json, "value"));
  if (isSet(at(json, "given"))) {
    cell.given = value;
  } else if (!value.empty()) {
    cell.entered.push_back(value);
  } else {
    for (const Json& mark : listAt(json, "centerPencilMarks")) cell.entered.push_back(textOf(mark));
  }
  if (isSet(at(json, "c"))) addOther(drawing, "coloured cells");
  nameOthers(drawing, json, "value given region centerPencilMarks cornerPencilMarks highlight candidates c",
             "cells with");
}

void readFPuzzlesShapes(Drawing& drawing, const Json& json) {
  for (const char* key : {"text", "rectangle", "circle"}) {
    for (const Json& each : listAt(json, key)) {
      const std::vector<Spot> cells = spotsOf(listAt(each, "cells"));
      Spot centre;
      for (const Spot cell : cells) {
        centre.row += cell.row / static_cast<double>(cells.size());
        centre.column += cell.column / static_cast<double>(cells.size());
      }
      if (!cells.empty())
        addFigure(drawing, each, centre, std::string_view(key) == "circle", {"value", "baseC", "outlineC"});
    }
  }
  for (const Json& each : listAt(json, "line")) {
    // Its width is in halves of a cell.
    for (const Json& line : listAt(each, "lines")) {
      if (isSet(line))
        drawing.strokes.push_back(
            {spotsOf(line), textOf(at(each, "outlineC")), 32 * numberOf(at(each, "width"))});
    }
  }
}

/// An arrow from a pill of several cells is another rule.
void readFPuzzlesArrows(Drawing& drawing, const Json& json) {
  for (const Json& each : listAt(json, "arrow")) {
    const std::vector<Spot> foot = spotsOf(listAt(each, "cells"));
    if (foot.size() != 1) {
      addOther(drawing, R"(the rule "arrow")");
      continue;
    }
    drawing.figures.push_back(
        {.centre = foot.front(), .width = 0.8, .height = 0.8, .rounded = true, .outline = "#000000"});
    for (const Json& line : listAt(each, "lines"))
      drawing.strokes.push_back({.points = spotsOf(line), .hasHead = true, .constraint = "arrow"});
  }
}

void readFPuzzlesCages(Drawing& drawing, const Json& json) {
  for (const char* key : {"cage", "killercage"}) {
    for (const Json& each : listAt(json, key)) {
      Cage cage{spotsOf(listAt(each, "cells")), textOf(at(each, "value")),
                std::string_view(key) == "cage" ? "" : key};
      if (cage.cells.empty() || (isTransparent(textOf(at(each, "outlineC"))) && holds(cage.value, ":"))) {
        readMetadataCage(drawing, cage.value);
      } else {
        drawing.cages.push_back(std::move(cage));
      }
    }
  }
}

void readFPuzzlesSolution(Drawing& drawing, const Json& solution) {
  if (!solution.is_array()) return readMetadata(drawing, "solution", solution);
  for (const Json& digit : solution) {
    const std::string text = textOf(digit);
    drawing.solution += text.size() == 1
                            ? text.front()
                            : digitSymbol(std::clamp(static_cast<int>(numberOf(digit)), 0, kLargestSize + 1));
  }
}

}  // namespace

Drawing readFPuzzles(const Json& json) {
  Drawing drawing;
  const auto size = static_cast<int>(at(json, "grid").size());
  const std::vector<int> boxes = isClassicSize(size) ? classicBoxes(size) : std::vector<int>();
  readCanvas(drawing, at(json, "grid"), [&](const Json& from, DrawnCell& cell) {
    const std::size_t index = drawing.cells.size() - 1;
    cell.region = index < boxes.size() ? boxes[index] : kNoRegion;
    // A 5x5 or 7x7 starts with a region for each row.
    if (boxes.empty()) cell.region = static_cast<int>(index) / drawing.columns;
    if (from.contains("region"))
      cell.region = at(from, "region").is_null() ? kNoRegion : static_cast<int>(numberOf(at(from, "region")));
    readFPuzzlesCell(drawing, from, cell);
  });
  for (const char* key : {"title", "author"}) readMetadata(drawing, key, at(json, key));
  drawing.rules = textOf(at(json, "ruleset"));
  readFPuzzlesSolution(drawing, at(json, "solution"));
  readFPuzzlesCages(drawing, json);
  readFPuzzlesShapes(drawing, json);
  readFPuzzlesArrows(drawing, json);
  nameOthers(drawing, json,
             "size title author ruleset solution grid text rectangle circle line cage killercage arrow "
             "disabledlogic "
             "truecandidatesoptions highlightConflicts successMessage",
             "the rule");
  return drawing;
}

}  // namespace dueldoku::sudokupad
