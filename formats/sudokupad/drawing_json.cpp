#include "dueldoku/formats/sudokupad/drawing_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

/// Of the canvas, which may have room for clues round the grid.
constexpr std::size_t kWidestCanvas = 100;
constexpr double kFarthest = 1e6;

}  // namespace

const Json& at(const Json& object, const char* key) {
  static const Json nothing;
  const auto found = object.find(key);
  return found == object.end() ? nothing : *found;
}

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

void addOther(Drawing& drawing, const std::string& what) {
  constexpr std::size_t kMostOthers = 100;
  std::vector<std::string>& others = drawing.others;
  if (others.size() < kMostOthers && std::find(others.begin(), others.end(), what) == others.end())
    others.push_back(what);
}

void nameOthers(Drawing& drawing, const Json& object, std::string_view known, std::string_view what) {
  const std::vector<std::string_view> keys = wordsOf(known);
  for (const auto& item : object.items()) {
    if (isSet(item.value()) && std::find(keys.begin(), keys.end(), item.key()) == keys.end())
      addOther(drawing, fmt::format("{} {}", what, inQuotes(item.key())));
  }
}

void readCanvas(Drawing& drawing, const Json& rows,
                const std::function<void(const Json&, DrawnCell&)>& readCell) {
  if (rows.empty() || !rows.front().is_array() || rows.front().empty())
    throw InputError("its grid has no cells");
  if (std::max(rows.size(), rows.front().size()) > kWidestCanvas)
    throw InputError(fmt::format("its grid has {} rows of {} cells, which no puzzle has", rows.size(),
                                 rows.front().size()));
  drawing.rows = static_cast<int>(rows.size());
  drawing.columns = static_cast<int>(rows.front().size());
  for (const Json& row : rows) {
    if (!row.is_array() || row.size() != rows.front().size())
      throw InputError("the rows of its grid differ in length");
    for (const Json& cell : row) {
      if (!cell.is_object() && !cell.is_null()) throw InputError("its grid has a cell that is not an object");
      readCell(cell, drawing.cells.emplace_back());
    }
  }
}

void readMetadata(Drawing& drawing, const std::string& key, const Json& value) {
  if (!isSet(value)) return;
  const std::string text(trimmed(textOf(value)));
  if (key == "rules") {
    drawing.rules = text;
  } else if (key == "solution" || key == "solutionregions") {
    (key == "solution" ? drawing.solution : drawing.solutionRegions) = text;
  } else if (key == "title" || key == "author" || key == "source") {
    (key == "title"    ? drawing.title
     : key == "author" ? drawing.author
                       : drawing.source) = trimmed(printable(text));
  } else if (!key.starts_with("msg") && text != "false") {
    addOther(drawing, fmt::format("the rule {}", inQuotes(key)));
  }
}

void readMetadataCage(Drawing& drawing, const std::string& value) {
  const std::size_t colon = value.find(':');
  if (colon == std::string::npos) return;
  const std::string key(trimmed(std::string_view(value).substr(0, colon)));
  if (key != "rules") return readMetadata(drawing, key, value.substr(colon + 1));
  drawing.rules.append("\n\n").append(value, colon + 1);
}

void addFigure(Drawing& drawing, const Json& json, Spot centre, bool rounded, FigureKeys keys) {
  drawing.figures.push_back({centre, numberOf(at(json, "width")), numberOf(at(json, "height")),
                             numberOf(at(json, "angle")), rounded,
                             std::string(trimmed(textOf(at(json, keys.text)))), textOf(at(json, keys.fill)),
                             textOf(at(json, keys.outline))});
}

}  // namespace dueldoku::sudokupad
