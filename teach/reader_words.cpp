// Each "reader." message of the English catalogue is a reader's own sentence with its arguments left open. So
// matching a message against them finds its key and arguments, from which any language can say it.
#include "dueldoku/teach/reader_words.hpp"

#include <algorithm>
#include <optional>

#include "dueldoku/teach/embedded.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kFigures = "0123456789";

struct Pattern {
  std::string key;
  /// The fixed words before, between and after the arguments.
  std::vector<std::string> fixed{};
  std::vector<std::string> names{};
  std::size_t weight = 0;
};

Pattern patternOf(const std::string& key, std::string_view text) {
  Pattern pattern{key};
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    pattern.fixed.emplace_back(text.substr(0, open));
    pattern.names.emplace_back(text.substr(open + 1, close - open - 1));
    text.remove_prefix(close + 1);
  }
  pattern.fixed.emplace_back(text);
  for (const std::string& words : pattern.fixed) pattern.weight += words.size();
  return pattern;
}

/// Those with the most fixed words come first, as they fit the fewest messages.
const std::vector<Pattern>& patterns() {
  static const std::vector<Pattern> kPatterns = [] {
    std::vector<Pattern> all;
    const Language english = Language::fromJson(teachingFiles().at("teach/messages/reader.en.json"));
    for (const auto& [key, entry] : english.entries()) all.push_back(patternOf(key, entry.forms.at("other")));
    // The notes on a link quote these.
    const Language clueWords = Language::builtIn("en");
    for (const auto& [key, entry] : clueWords.entries()) {
      if (key.starts_with("shape.") || key.starts_with("meaning."))
        all.push_back(patternOf(key, entry.forms.at("other")));
    }
    std::ranges::stable_sort(all, std::greater{}, &Pattern::weight);
    return all;
  }();
  return kPatterns;
}

std::optional<Phrase> recognised(std::string_view text);

/// An argument named "count" is a number, and one named "cause" or "more" is a message itself.
std::optional<Phrase> argumentOf(const std::string& name, std::string_view value) {
  if (name == "cause" || name == "more") return recognised(value);
  if (name == "count" && value.find_first_not_of(kFigures) != std::string_view::npos) return std::nullopt;
  return say::text(std::string(value));
}

std::optional<Phrase> matched(const Pattern& pattern, std::string_view text) {
  if (text.size() < pattern.weight || !text.starts_with(pattern.fixed.front()) ||
      !text.ends_with(pattern.fixed.back()))
    return std::nullopt;
  text.remove_prefix(pattern.fixed.front().size());
  Phrase phrase = say::message(pattern.key);
  for (std::size_t index = 0; index < pattern.names.size(); ++index) {
    const std::string& next = pattern.fixed[index + 1];
    const std::size_t end = index + 1 == pattern.names.size() ? text.rfind(next) : text.find(next);
    if (end == std::string_view::npos) return std::nullopt;
    std::optional<Phrase> argument = argumentOf(pattern.names[index], text.substr(0, end));
    if (!argument) return std::nullopt;
    phrase = std::move(phrase).with(pattern.names[index], std::move(*argument));
    text.remove_prefix(end + next.size());
  }
  return text.empty() ? std::optional(std::move(phrase)) : std::nullopt;
}

std::optional<Phrase> recognised(std::string_view text) {
  for (const Pattern& pattern : patterns()) {
    if (std::optional<Phrase> phrase = matched(pattern, text)) return phrase;
  }
  return std::nullopt;
}

/// Takes ":12" from the start of the text, and returns the number.
std::string takeNumber(std::string_view& text) {
  if (!text.starts_with(':')) return "";
  const std::string_view number = text.substr(1, text.find_first_not_of(kFigures, 1) - 1);
  if (!number.empty()) text.remove_prefix(number.size() + 1);
  return std::string(number);
}

}  // namespace

std::string inReadersWords(std::string_view message, std::string_view name, bool withPlace,
                           const Language& language) {
  std::string line;
  if (message.starts_with(name)) {
    message.remove_prefix(name.size());
    line = takeNumber(message);
    // Nobody counts the columns of a text box.
    takeNumber(message);
    if (message.starts_with(": ")) message.remove_prefix(2);
  }
  // The page has buttons in place of the command line's options.
  const std::size_t aside = message.rfind(" (");
  if (message.ends_with(')') && message.find("--", aside) != std::string_view::npos)
    message = message.substr(0, aside);
  Phrase words = recognised(message).value_or(
      say::message("read.untranslated").with("cause", say::text(std::string(message))));
  if (withPlace && !line.empty())
    words = say::message("read.at-line").with("line", say::text(line)).with("cause", std::move(words));
  std::string text = language.words(words);
  // A message may open with the name of a cell, which keeps its small letter.
  const bool opensWithCell = text.size() > 1 && kFigures.find(text[1]) != std::string_view::npos;
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z' && !opensWithCell) text[0] += 'A' - 'a';
  return text.ends_with('?') || text.ends_with('.') ? text : text.append(".");
}

}  // namespace dueldoku
