#include "dueldoku/formats/pasted/open_sudoku.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/limits.hpp"

namespace dueldoku {
namespace {

/// Says which line an offset is on. Each must lie after the one before.
class LineCounter {
 public:
  LineCounter(std::string_view text, std::int64_t firstLine) : text_(text), line_(firstLine) {}

  std::int64_t lineAt(std::ptrdiff_t offset) {
    const std::string_view passed = text_.substr(counted_, std::max<std::ptrdiff_t>(offset - counted_, 0));
    counted_ += static_cast<std::ptrdiff_t>(passed.size());
    return line_ += std::count(passed.begin(), passed.end(), '\n');
  }

 private:
  std::string_view text_;
  std::int64_t line_;
  std::ptrdiff_t counted_ = 0;
};

}  // namespace

bool startsXml(std::string_view line) {
  return line.starts_with("<?xml") || line.starts_with("<opensudoku") || line.starts_with("<!");
}

OpenSudoku takeOpenSudoku(LineSource& lines) {
  const Place start{lines.peek()->number};
  std::string text;
  while (lines.peek() != nullptr) {
    const SourceLine line = lines.take();
    line.requireSound();
    text.append(line.text).append("\n");
    if (text.size() > kLargestDocument)
      throw PlacedError(
          start, fmt::format("the XML is larger than the limit of {} MB", kLargestDocument / kMegabyte));
  }
  LineCounter counter(text, start.line);
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (const std::string_view root = document.document_element().name(); !root.empty() && root != "opensudoku")
    throw PlacedError(start,
                      fmt::format("it is a page or XML of {}, not an OpenSudoku collection", inQuotes(root)));
  if (result.status != pugi::status_ok)
    throw PlacedError({counter.lineAt(result.offset)},
                      fmt::format("not XML: {}", lowerCase(result.description())));
  const pugi::xml_node root = document.document_element();
  const auto textOf = [&](const char* name) {
    return std::string(trimmed(printable(root.child_value(name))));
  };
  OpenSudoku collection{textOf("name"), textOf("author"), textOf("sourceURL"), {}};
  const auto add = [&](pugi::xml_node node) {
    if (std::string_view(node.name()) != "game") return;
    collection.games.push_back(
        {counter.lineAt(node.offset_debug()), printable(node.attribute("data").value())});
  };
  for (const pugi::xml_node child : root) {
    add(child);
    // An exported collection has its games in folders.
    for (const pugi::xml_node inner : child) add(inner);
  }
  if (collection.games.empty()) throw PlacedError(start, "the OpenSudoku collection has no game");
  return collection;
}

}  // namespace dueldoku
