// Prose as sentences and words, for finding out what the rules of a link say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dueldoku::sudokupad {

/// Words to look for, separated by spaces. One that ends in "*" stands for all that start so. The text must
/// outlive the vocabulary.
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view words);

  bool has(std::string_view word) const;
  bool meets(const std::vector<std::string>& words) const;

 private:
  std::vector<std::string_view> words_;
};

struct Sentence {
  /// As it is written, without its full stop.
  std::string text;
  /// In small letters, without punctuation.
  std::vector<std::string> words;
  /// Whether it is known to state one of our rules.
  bool understood = false;

  /// Whether it has any of these words, which are written as for a `Vocabulary`.
  bool says(std::string_view any) const { return Vocabulary(any).meets(words); }
};

std::vector<Sentence> sentencesOf(std::string_view text);

}  // namespace dueldoku::sudokupad
