#include "dueldoku/formats/sudokupad/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/zipped_json.hpp"

namespace dueldoku::sudokupad {
namespace {

using Json = nlohmann::json;

/// Of the canvas, which may have room for clues round the grid.
constexpr std::size_t kWidestCanvas = 100;
constexpr double kFarthest = 1e6;

const Json& at(const Json& object, const char* key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

/// Both programs leave keys behind that are false or empty.
bool isSet(const Json& json) {
  if (json.is_string()) return !json.get_ref<const std::string&>().empty();
  if (json.is_array()) return std::any_of(json.begin(), json.end(), isSet);
  return json.is_boolean() ? json.get<bool>() : !json.empty();
}

const Json& listAt(const Json& object, const char* key) {
  const Json& list = at(object, key);
  if (!list.is_null() && !list.is_array()) throw InputError(fmt::format("its \"{}\" is not a list", key));
  return list;
}

/// Zipping turns text that looks like a number into one.
std::string textOf(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  std::string text;
  for (std::size_t index = 0; json.is_array() && index < json.size(); ++index)
    text.append(textOf(json[index])).append("\n");
  if (json.is_number_float()) return fmt::format("{}", json.get<double>());
  return json.is_number() ? json.dump() : text;
}

double numberOf(const Json& json) {
  const double number = json.is_number() ? json.get<double>() : std::strtod(textOf(json).c_str(), nullptr);
  return std::isfinite(number) ? std::clamp(number, -kFarthest, kFarthest) : kFarthest;
}

/// SudokuPad gives a row and a column, and f-puzzles a cell's name for its centre.
Spot spotOf(const Json& json) {
  if (json.is_array() && json.size() == 2) return {numberOf(json[0]), numberOf(json[1])};
  const std::string name = lowerCase(textOf(json));
  const std::size_t column = name.find('c');
  if (!name.starts_with('r') || column == std::string::npos)
    throw InputError("it has a point that is not a row and a column");
  return {numberOf(name.substr(1, column - 1)) - 0.5, numberOf(name.substr(column + 1)) - 0.5};
}

std::vector<Spot> spotsOf(const Json& list) {
  std::vector<Spot> spots;
  for (const Json& each : list) {
    if (isSet(each)) spots.push_back(spotOf(each));
  }
  return spots;
}

class DrawingReader {
 public:
  Drawing fromSudokuPad(const Json& json) {
    readCanvas(at(json, "cells"), [&](const Json& from, DrawnCell& cell) {
      cell.given = textOf(at(from, "value"));
      nameOthers(from, "value given", "cells with");
    });
    readRegions(listAt(json, "regions"));
    for (const Json& cage : listAt(json, "cages")) readCage(cage);
    for (const char* key : {"title", "author", "rules", "solution"}) readMetadata(key, at(json, key));
    for (const char* key : {"metaData", "metadata"}) {
      for (const auto& item : at(json, key).items()) readMetadata(item.key(), item.value());
    }
    for (const char* key : {"lines", "arrows"}) {
      for (const Json& line : listAt(json, key)) readStroke(line, std::string_view(key) == "arrows");
    }
    for (const char* key : {"underlays", "overlays"}) {
      for (const Json& each : listAt(json, key)) {
        if (isSet(each))
          addFigure(each, spotOf(at(each, "center")), isSet(at(each, "rounded")),
                    {"text", "backgroundColor", "borderColor"});
      }
    }
    nameOthers(json,
               "id cellSize cells regions cages title author rules solution metadata metaData lines arrows "
               "underlays overlays videos settings",
               "the rule");
    return std::move(drawing_);
  }

  Drawing fromFPuzzles(const Json& json) {
    const auto size = static_cast<int>(at(json, "grid").size());
    const std::vector<int> boxes = isClassicSize(size) ? classicBoxes(size) : std::vector<int>();
    readCanvas(at(json, "grid"), [&](const Json& from, DrawnCell& cell) {
      const std::size_t index = drawing_.cells.size() - 1;
      cell.region = index < boxes.size() ? boxes[index] : kNoRegion;
      // A 5x5 or 7x7 starts with a region for each row.
      if (boxes.empty()) cell.region = static_cast<int>(index) / drawing_.columns;
      if (from.contains("region"))
        cell.region =
            at(from, "region").is_null() ? kNoRegion : static_cast<int>(numberOf(at(from, "region")));
      readFPuzzlesCell(from, cell);
    });
    for (const char* key : {"title", "author"}) readMetadata(key, at(json, key));
    drawing_.rules = textOf(at(json, "ruleset"));
    for (const Json& digit : listAt(json, "solution")) {
      const std::string text = textOf(digit);
      drawing_.solution +=
          text.size() == 1 ? text.front()
                           : digitSymbol(std::clamp(static_cast<int>(numberOf(digit)), 0, kLargestSize + 1));
    }
    readFPuzzlesShapes(json);
    nameOthers(json,
               "size title author ruleset solution grid text rectangle circle line cage disabledlogic "
               "truecandidatesoptions highlightConflicts successMessage",
               "the rule");
    return std::move(drawing_);
  }

 private:
  void addOther(const std::string& what) {
    constexpr std::size_t kMostOthers = 100;
    std::vector<std::string>& others = drawing_.others;
    if (others.size() < kMostOthers && std::find(others.begin(), others.end(), what) == others.end())
      others.push_back(what);
  }

  void nameOthers(const Json& object, std::string_view known, std::string_view what) {
    const std::vector<std::string_view> keys = wordsOf(known);
    for (const auto& item : object.items()) {
      if (isSet(item.value()) && std::find(keys.begin(), keys.end(), item.key()) == keys.end())
        addOther(fmt::format("{} {}", what, inQuotes(item.key())));
    }
  }

  template <class ReadCell>
  void readCanvas(const Json& rows, const ReadCell& readCell) {
    if (rows.empty() || !rows.front().is_array() || rows.front().empty())
      throw InputError("its grid has no cells");
    if (std::max(rows.size(), rows.front().size()) > kWidestCanvas)
      throw InputError(fmt::format("its grid has {} rows of {} cells, which no puzzle has", rows.size(),
                                   rows.front().size()));
    drawing_.rows = static_cast<int>(rows.size());
    drawing_.columns = static_cast<int>(rows.front().size());
    for (const Json& row : rows) {
      if (!row.is_array() || row.size() != rows.front().size())
        throw InputError("the rows of its grid differ in length");
      for (const Json& cell : row) {
        if (!cell.is_object() && !cell.is_null())
          throw InputError("its grid has a cell that is not an object");
        readCell(cell, drawing_.cells.emplace_back());
      }
    }
  }

  void readRegions(const Json& regions) {
    int number = 0;
    for (const Json& region : regions) {
      for (const Spot spot : spotsOf(region)) {
        if (std::min(spot.row, spot.column) < 0 || spot.row >= drawing_.rows ||
            spot.column >= drawing_.columns) {
          addOther("a region that leaves the grid");
          continue;
        }
        int& held =
            drawing_.cells[static_cast<int>(spot.row) * drawing_.columns + static_cast<int>(spot.column)]
                .region;
        if (held != kNoRegion && held != number) addOther("regions that overlap");
        if (held == kNoRegion) held = number;
      }
      ++number;
    }
  }

  void readMetadata(const std::string& key, const Json& value) {
    if (!isSet(value)) return;
    const std::string text(trimmed(textOf(value)));
    if (key == "rules") {
      drawing_.rules = text;
    } else if (key == "solution" || key == "solutionregions") {
      (key == "solution" ? drawing_.solution : drawing_.solutionRegions) = text;
    } else if (key == "title" || key == "author" || key == "source") {
      (key == "title"    ? drawing_.title
       : key == "author" ? drawing_.author
                         : drawing_.source) = trimmed(printable(asUtf8(std::string_view(text))));
    } else if (!key.starts_with("msg") && text != "false") {
      addOther(fmt::format("the rule {}", inQuotes(key)));
    }
  }

  /// One without cells holds metadata, as "key: text".
  void readCage(const Json& json) {
    Cage cage{spotsOf(listAt(json, "cells")), textOf(at(json, "value"))};
    for (Spot& cell : cage.cells) cell = {std::floor(cell.row) + 0.5, std::floor(cell.column) + 0.5};
    if (!cage.cells.empty()) return drawing_.cages.push_back(std::move(cage));
    const std::size_t colon = cage.value.find(':');
    if (colon == std::string::npos) return;
    const std::string key(trimmed(std::string_view(cage.value).substr(0, colon)));
    if (key != "rules") return readMetadata(key, cage.value.substr(colon + 1));
    drawing_.rules.append(cage.value, colon + 1).append("\n");
  }

  void readStroke(const Json& json, bool hasHead) {
    if (isSet(at(json, "d"))) addOther("a shape drawn as an SVG path");
    Stroke stroke{spotsOf(listAt(json, "wayPoints")), textOf(at(json, "color")),
                  numberOf(at(json, "thickness")), hasHead};
    if (!stroke.points.empty()) drawing_.strokes.push_back(std::move(stroke));
  }

  struct FigureKeys {
    const char* text;
    const char* fill;
    const char* outline;
  };

  void addFigure(const Json& json, Spot centre, bool rounded, FigureKeys keys) {
    drawing_.figures.push_back({centre, numberOf(at(json, "width")), numberOf(at(json, "height")),
                                numberOf(at(json, "angle")), rounded,
                                std::string(trimmed(textOf(at(json, keys.text)))),
                                textOf(at(json, keys.fill)), textOf(at(json, keys.outline))});
  }

  void readFPuzzlesCell(const Json& json, DrawnCell& cell) {
    const std::string value = textOf(at(json, "value"));
    if (isSet(at(json, "given"))) {
      cell.given = value;
    } else if (!value.empty()) {
      cell.entered.push_back(value);
    } else {
      for (const Json& mark : listAt(json, "centerPencilMarks")) cell.entered.push_back(textOf(mark));
    }
    if (isSet(at(json, "c"))) addOther("coloured cells");
    nameOthers(json, "value given region centerPencilMarks cornerPencilMarks highlight candidates c",
               "cells with");
  }

  void readFPuzzlesShapes(const Json& json) {
    for (const char* key : {"text", "rectangle", "circle"}) {
      for (const Json& each : listAt(json, key)) {
        const std::vector<Spot> cells = spotsOf(listAt(each, "cells"));
        Spot centre;
        for (const Spot cell : cells) {
          centre.row += cell.row / static_cast<double>(cells.size());
          centre.column += cell.column / static_cast<double>(cells.size());
        }
        if (!cells.empty())
          addFigure(each, centre, std::string_view(key) == "circle", {"value", "baseC", "outlineC"});
      }
    }
    for (const Json& each : listAt(json, "line")) {
      // Its width is in halves of a cell.
      for (const Json& line : listAt(each, "lines")) {
        if (isSet(line))
          drawing_.strokes.push_back(
              {spotsOf(line), textOf(at(each, "outlineC")), 32 * numberOf(at(each, "width"))});
      }
    }
    for (const Json& each : listAt(json, "cage")) {
      if (isSet(at(each, "cells")))
        drawing_.cages.push_back({spotsOf(listAt(each, "cells")), textOf(at(each, "value"))});
    }
  }

  Drawing drawing_;
};

Json parsed(std::string_view text) {
  BracketCounter brackets;
  brackets.add(text);
  brackets.requireShallow();
  if (Json json = Json::parse(text, nullptr, false); !json.is_discarded()) return json;
  // Only the zipped text has keys without quotes. JSON with a slip must not be mended as if it were that.
  const std::string_view start = trimmed(text.substr(std::min<std::size_t>(1, text.size())));
  try {
    return start.starts_with('"') ? Json::parse(text) : Json::parse(unzip(text));
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError(fmt::format("not JSON: {}", printable(message.substr(message.find(' ') + 1, 200))));
  }
}

}  // namespace

Drawing readDrawing(std::string_view text) {
  const Json json = parsed(trimmed(text));
  if (at(json, "cells").is_array()) return DrawingReader().fromSudokuPad(json);
  if (at(json, "grid").is_array()) return DrawingReader().fromFPuzzles(json);
  if (json.contains("steps"))
    throw InputError("it is a walkthrough, not a puzzle; the commands render and verify read those");
  throw InputError(R"(the JSON has neither the "cells" of SudokuPad nor the "grid" of f-puzzles)");
}

}  // namespace dueldoku::sudokupad
