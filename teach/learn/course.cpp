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

}  // namespace dueldoku
