// The lessons, and the order in which they are taught. Their texts are in teach/lessons/.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/engine/technique.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// A lesson of the core path.
struct Stage {
  std::string lesson;
  /// Smaller ideas that it brings in with a sentence each. Their own lessons are for reference.
  std::vector<std::string> companions;
};

/// The lessons that a beginner takes in turn.
const std::vector<Stage>& corePath();

/// The lesson's place in `corePath`, if it has one.
std::optional<std::size_t> placeOnPath(const std::string& lesson);

/// The reference has every technique's lesson, by topic.
struct Chapter {
  /// Its title is the message "chapter." and this.
  std::string key;
  std::vector<std::string> techniques;
};

const std::vector<Chapter>& chapters();

/// The names of the techniques, first those of the core path and then the rest by chapter.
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
std::optional<Lesson> lessonOn(const std::string& name, const Language& language);
/// The same, but throws `InputError` if there is no such lesson.
Lesson lessonNamed(const std::string& name, const Language& language);

/// "Lesson 5 of 16 on the core path.", or that it is for reference.
std::string placeInWords(const std::string& lesson, const Language& language);

/// Those of the lesson's stage, if it is on the core path.
std::vector<Lesson> companionsOf(const std::string& lesson, const Language& language);

/// A paragraph for each of the board's rules.
std::vector<std::string> rulesOf(Rules rules, const Language& language);

/// A paragraph for each further kind of clue that the puzzle has, such as cages.
std::vector<std::string> clueRulesOf(const Puzzle& puzzle, const Language& language);

}  // namespace dueldoku
