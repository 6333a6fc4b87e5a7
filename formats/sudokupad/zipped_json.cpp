#include "dueldoku/formats/sudokupad/zipped_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

constexpr std::string_view kSpace = " \t\r\n";

std::string_view longKey(std::string_view key) {
  static const std::map<std::string_view, std::string_view> keys{{"c", "color"},
                                                                 {"ca", "cages"},
                                                                 {"ct", "center"},
                                                                 {"c1", "borderColor"},
                                                                 {"c2", "backgroundColor"},
                                                                 {"ce", "cells"},
                                                                 {"cs", "cellSize"},
                                                                 {"a", "arrows"},
                                                                 {"o", "overlays"},
                                                                 {"u", "underlays"},
                                                                 {"w", "width"},
                                                                 {"h", "height"},
                                                                 {"v", "value"},
                                                                 {"vd", "videos"},
                                                                 {"l", "lines"},
                                                                 {"r", "rounded"},
                                                                 {"re", "regions"},
                                                                 {"fs", "fontSize"},
                                                                 {"th", "thickness"},
                                                                 {"hl", "headLength"},
                                                                 {"wp", "wayPoints"},
                                                                 {"t", "title"},
                                                                 {"te", "text"},
                                                                 {"d", "duration"},
                                                                 {"d2", "d"}};
  const auto found = keys.find(key);
  return found == keys.end() ? key : found->second;
}

[[noreturn]] void refuseDepth() {
  throw InputError(fmt::format("its brackets are nested deeper than the limit of {}", kDeepestBrackets));
}

class Unzipper {
 public:
  explicit Unzipper(std::string_view text) : rest_(text) {}

  std::string run() {
    value(0, false);
    if (next() != '\0') fail("the end");
    return std::move(json_);
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    if (rest_.empty()) throw InputError("its text is cut short");
    throw InputError(fmt::format("its text is malformed: expected {} at {}", expected, inQuotes(rest_)));
  }

  char next() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpace), rest_.size()));
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool copy(char sign) {
    if (next() != sign) return false;
    json_ += sign;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view word() {
    const std::string_view text = rest_.substr(0, rest_.find_first_of(",:[]{}'\"\\ \t\r\n"));
    if (text.empty()) fail("a value");
    rest_.remove_prefix(text.size());
    return text;
  }

  /// Without its quotes, and with the escapes of JSON.
  std::string quoted() {
    const char quote = rest_.front();
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      const char each = rest_[at];
      if (each == quote) {
        rest_.remove_prefix(at + 1);
        return text;
      }
      if (each == '\\' && at + 1 < rest_.size()) {
        if (rest_[++at] != '\'') text += each;
        text += rest_[at];
      } else if (each == '"' || static_cast<unsigned char>(each) < ' ') {
        text += fmt::format("\\u{:04x}", static_cast<int>(each));
      } else {
        text += each;
      }
    }
    throw InputError("its text is cut short");
  }

  void bare(std::string_view text, bool afterKey) {
    constexpr std::size_t kLongestExactNumber = 15;
    if (afterKey && (text == "t" || text == "f")) {
      json_ += text == "t" ? "true" : "false";
    } else if (text == "#0" || text == "#F") {
      json_ += fmt::format("\"#{}\"", std::string(6, text.back()));
    } else if (afterKey && text.size() == 6 && holdsOnly(lowerCase(text), "0123456789abcdef")) {
      json_ += fmt::format("\"#{}\"", text);
    } else if (text.size() > kLongestExactNumber && holdsOnly(text, "0123456789")) {
      json_ += fmt::format("\"{}\"", text);
    } else {
      json_ += text;
    }
  }

  void object(int depth) {
    if (copy('}')) return;
    do {
      const std::string key = isOneOf(next(), "'\"") ? quoted() : std::string(word());
      json_ += fmt::format("\"{}\"", longKey(key));
      if (!copy(':')) fail("a colon");
      value(depth, true);
    } while (copy(','));
    if (!copy('}')) fail("a comma or a brace");
  }

  void array(int depth) {
    do {
      if (isOneOf(next(), ",]")) {
        json_ += "{}";
      } else {
        value(depth, false);
      }
    } while (copy(','));
    if (!copy(']')) fail("a comma or a bracket");
  }

  void value(int depth, bool afterKey) {
    if (depth > kDeepestBrackets) refuseDepth();
    if (copy('{')) return object(depth + 1);
    if (copy('[')) return array(depth + 1);
    if (!isOneOf(next(), "'\"")) return bare(word(), afterKey);
    json_ += fmt::format("\"{}\"", quoted());
  }

  std::string_view rest_;
  std::string json_;
};

}  // namespace

std::string unzip(std::string_view text) { return Unzipper(text).run(); }

void BracketCounter::add(std::string_view line) {
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char each = line[at];
    if (quote != 0) {
      if (each == '\\') ++at;
      if (each == quote) quote = 0;
    } else if (each == '"' || each == '\'') {
      quote = each;
    } else if (each == '{' || each == '[') {
      deepest_ = std::max(deepest_, ++depth_);
    } else if (each == '}' || each == ']') {
      --depth_;
    }
  }
}

void BracketCounter::requireShallow() const {
  if (deepest_ > kDeepestBrackets) refuseDepth();
}

}  // namespace dueldoku::sudokupad
