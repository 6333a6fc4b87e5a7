#include "dueldoku/formats/sudokupad/prose.hpp"

#include <algorithm>

#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

std::vector<std::string> wordsIn(std::string_view sentence) {
  std::string plain;
  for (std::string_view rest = sentence; !rest.empty();) {
    const char32_t code = takeUtf8(rest);
    const char like = lookalikeOf(code);
    // Letters of any script are kept; emoji and bullets are not words.
    if (like == kNoLookalike && code >= U'À' &&
        (code < U'\u2000' || (code >= U'\u3040' && code < U'\uFE00'))) {
      appendUtf8(plain, code);
    } else {
      plain += isLetter(like) || isDigit(like) || like == '\'' ? like : ' ';
    }
  }
  const std::string lower = lowerCase(plain);
  std::vector<std::string> words;
  for (const std::string_view word : wordsOf(lower)) {
    // An apostrophe belongs to a word only inside it.
    const std::size_t first = word.find_first_not_of('\'');
    if (first != std::string_view::npos)
      words.emplace_back(word.substr(first, word.find_last_not_of('\'') + 1 - first));
  }
  return words;
}

/// Whether the text starts with the dot of a name such as "sudokupad.app".
bool isInWord(std::string_view rest) {
  return rest.size() > 1 && rest[0] == '.' && rest[1] >= 'a' && rest[1] <= 'z';
}

std::vector<std::string> cutIntoSentences(std::string_view text) {
  std::vector<std::string> sentences(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("i.e.") || rest.starts_with("e.g.")) {
      sentences.back().append(rest.substr(0, 4));
      at += 3;
    } else if (rest.size() > 1 && rest[0] == '\n' && rest[1] >= 'a' && rest[1] <= 'z') {
      sentences.back() += ' ';
    } else if (isInWord(rest)) {
      sentences.back() += '.';
    } else if (rest.starts_with("\\n") || isOneOf(text[at], ".!?\n")) {
      if (rest.starts_with("\\n")) ++at;
      if (!sentences.back().empty()) sentences.emplace_back();
    } else {
      sentences.back() += text[at];
    }
  }
  return sentences;
}

}  // namespace

Vocabulary::Vocabulary(std::string_view words) : words_(wordsOf(words)) {}

bool Vocabulary::has(std::string_view word) const {
  return std::ranges::any_of(words_, [&](std::string_view each) {
    return each.ends_with('*') ? word.starts_with(each.substr(0, each.size() - 1)) : word == each;
  });
}

bool Vocabulary::meets(const std::vector<std::string>& words) const {
  return std::ranges::any_of(words, [&](const std::string& word) { return has(word); });
}

std::vector<Sentence> sentencesOf(std::string_view text) {
  std::vector<Sentence> sentences;
  for (const std::string& each : cutIntoSentences(text)) {
    // The bracket that closes the sentence before is no part of this one.
    const std::string_view own = trimmed(std::string_view(each).substr(each.starts_with(')') ? 1 : 0));
    Sentence sentence{std::string(own), wordsIn(own)};
    if (!sentence.words.empty()) sentences.push_back(std::move(sentence));
  }
  return sentences;
}

}  // namespace dueldoku::sudokupad
