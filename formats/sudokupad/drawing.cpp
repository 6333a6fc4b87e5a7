#include "dueldoku/formats/sudokupad/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/drawing_json.hpp"
#include "dueldoku/formats/sudokupad/zipped_json.hpp"

namespace dueldoku::sudokupad {
namespace {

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
  if (at(json, "cells").is_array()) return readSudokuPad(json);
  if (at(json, "grid").is_array()) return readFPuzzles(json);
  if (json.contains("steps"))
    throw InputError("it is a walkthrough, not a puzzle; the commands render and verify read those");
  throw InputError(R"(the JSON has neither the "cells" of SudokuPad nor the "grid" of f-puzzles)");
}

}  // namespace dueldoku::sudokupad
