// The lessons, and the order in which they are taught. Their texts are in teach/lessons/.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

struct Chapter {
  /// Its title is the message "chapter." and this.
  std::string key;
  std::vector<std::string> techniques;
};

const std::vector<Chapter>& chapters();

/// The names of the techniques, in the order of their lessons.
std::vector<std::string> teachingOrder();

/// The catalogue less what is taught after this technique. Throws `InputError` if it has no lesson.
Catalogue taughtUpTo(Catalogue catalogue, const std::string& technique);

struct Lesson {
  std::string title;
  /// One sentence, which a hint quotes too.
  std::string idea;
  std::string why;
  std::string spot;
};

/// In English where the language has no text for it.
std::optional<Lesson> lessonOn(const std::string& technique, const Language& language);

/// A paragraph for each of the board's rules.
std::vector<std::string> rulesOf(Rules rules, const Language& language);

/// A paragraph for each further kind of clue that the puzzle has, such as cages.
std::vector<std::string> clueRulesOf(const Puzzle& puzzle, const Language& language);

}  // namespace dueldoku
