#include "dueldoku/teach/learn/course.hpp"

#include <algorithm>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/learn/lessons.hpp"

namespace dueldoku {
namespace {

std::vector<Puzzle> readCourse() {
  const std::string path = "corpus/course/course.duel";
  std::vector<Puzzle> puzzles;
  for (PuzzleEntry& entry : readPuzzles(teachingFiles().at(path), path)) {
    if (!entry.puzzle) throw InputError(entry.error);
    puzzles.push_back(std::move(*entry.puzzle));
  }
  return puzzles;
}

}  // namespace

const std::vector<Puzzle>& course() {
  static const std::vector<Puzzle> kCourse = readCourse();
  return kCourse;
}

std::string lessonOf(const Puzzle& puzzle) {
  constexpr std::string_view kPrefix = "lesson ";
  if (!puzzle.source.starts_with(kPrefix)) return "";
  const std::vector<std::string> order = teachingOrder();
  const auto found = std::find(order.begin(), order.end(), puzzle.source.substr(kPrefix.size()));
  return found == order.end() ? "" : *found;
}

std::string taughtBefore(const Puzzle& puzzle) {
  const auto found = std::ranges::find_if(course(), [&](const Puzzle& each) {
    return each.title == puzzle.title && std::ranges::is_permutation(each.clues, puzzle.clues);
  });
  if (found == course().end()) return "";
  const bool isFirst = std::ranges::find(course(), found->source, &Puzzle::source) == found;
  return isFirst ? lessonOf(*found) : corePath().back().lesson;
}

std::vector<Puzzle> puzzlesAfter(const std::string& lesson) {
  std::vector<Puzzle> puzzles;
  std::ranges::copy_if(course(), std::back_inserter(puzzles),
                       [&](const Puzzle& puzzle) { return taughtBefore(puzzle) == lesson; });
  return puzzles;
}

}  // namespace dueldoku
