// A drill is stored as a solution with one fact: a run's length, an edge's points or a score. That says what
// is asked. The wrong choices are what a beginner's usual slips would give.
#include "dueldoku/teach/learn/drill.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/teach/learn/practice.hpp"
#include "dueldoku/teach/learn/worked_example.hpp"

namespace dueldoku {
namespace {

class DrillMaker {
 public:
  DrillMaker(const Puzzle& stored, const Language& language)
      : drill_{stored, {stored.board.size, stored.statedDigits, stored.statedRegions}},
        drawn_(drill_.solution),
        language_(language) {}

  Drill about(const Fact& asked, bool isExample) && {
    drill_.cell = asked.a;
    drill_.puzzle.clues.clear();
    if (asked.kind == Fact::Kind::RunLength) askRun(asked.a, asked.direction());
    if (asked.kind == Fact::Kind::EdgePoints) askDuel(asked.edge());
    if (asked.kind == Fact::Kind::Score) askScore(asked.a);
    if (!isExample) drill_.puzzle.clues.clear();
    for (const auto& [value, choice] : choices_) {
      if (choice.slip.empty()) drill_.rightChoice = static_cast<int>(drill_.choices.size());
      drill_.choices.push_back(choice.words);
      drill_.slips.push_back(choice.slip);
    }
    return std::move(drill_);
  }

 private:
  struct Choice {
    std::string words;
    std::string slip;
  };
  static constexpr std::size_t kMostChoices = 4;

  std::string prose(const Phrase& phrase) const { return language_.prose(phrase, {&drawn_.grid()}); }

  /// The right choice comes first, with no slip.
  void offer(int value, const Phrase& words, const Phrase& slip = {}) {
    if (choices_.size() < kMostChoices) choices_.try_emplace(value, Choice{prose(words), prose(slip)});
  }
  void offerPoints(int points, const Phrase& slip = {}) { offer(points, say::points(points), slip); }

  void setTask(const char* key, Edge border) {
    drill_.task =
        prose(say::message(key).with("cell", say::cell(border.near)).with("rival", say::cell(border.far)));
  }

  int lengthAt(Edge border) const { return static_cast<int>(drawn_.run(border).size()); }

  void askRun(Cell cell, Direction direction) {
    const Grid& grid = drawn_.grid();
    const int stride = grid.stride(direction);
    const Edge border{cell, cell - stride};
    setTask("drill.run", border);
    drill_.answer = {workedRun(drawn_, border, language_)};
    const auto last = [&](int length) { return cell + (length - 1) * stride; };
    const auto cells = [&](int length) { return say::allCells(grid.stretch(cell, last(length))); };
    const auto slipAfter = [&](const char* key, int length) {
      return say::message(key).with("cells", say::allCells(CellSet{last(length), last(length + 1)}));
    };
    const int right = lengthAt(border);
    offer(right, cells(right));
    for (int length = 1; length <= grid.room(border); ++length) {
      if (length < right) offer(length, cells(length), slipAfter("slip.short", length));
      if (length > right) offer(length, cells(length), slipAfter("slip.long", right));
    }
  }

  void askDuel(Edge border) {
    setTask("drill.duel", border);
    drill_.answer = workedDuel(drawn_, border, language_);
    drill_.puzzle.clues = {drawn_.clueAt(border).value()};
    const int right = drill_.solution.points(border);
    offerPoints(right);
    const int own = lengthAt(border);
    const int other = lengthAt(border.reversed());
    if (right != 0) offerPoints(right > 0 ? own : -other, say::message("slip.winners-length"));
    for (const int points : {0, other, -own}) offerPoints(points, say::message("slip.outcome"));
  }

  void askScore(Cell cell) {
    setTask("drill.score", {cell, cell});
    drill_.answer = workedScore(drawn_, cell, language_);
    const int right = drill_.solution.score(cell);
    drill_.puzzle.clues = {Fact::score(cell, right)};
    offerPoints(right);
    int byWinners = 0;
    int byOutcomes = 0;
    for (const Edge border : drawn_.bordersOf(cell)) {
      const int sign = std::clamp(drill_.solution.points(border), -1, 1);
      byWinners += sign * lengthAt(sign > 0 ? border : border.reversed());
      byOutcomes += sign;
    }
    offerPoints(byWinners, say::message("slip.winners-length"));
    offerPoints(byOutcomes, say::message("slip.one-each"));
    for (const Edge border : drawn_.bordersOf(cell))
      offerPoints(right - drill_.solution.points(border),
                  say::message("slip.left-out").with("rival", say::cell(border.far)));
  }

  Drill drill_;
  DrawnGrid drawn_;
  const Language& language_;
  /// By their length or points, which is the order in which they are shown.
  std::map<int, Choice> choices_;
};

}  // namespace

bool hasDrills(const std::string& lesson) {
  return lesson == "find-the-runs" || lesson == "judge-a-duel" || lesson == "score-a-cell";
}

Drill drillOf(const std::string& lesson, int number, const Language& language) {
  if (!hasDrills(lesson)) throw InputError(fmt::format("the lesson {} has no drills", inQuotes(lesson)));
  const Puzzle stored = storedPosition(lesson, number);
  return DrillMaker(stored, language).about(stored.clues.at(0), number == 0);
}

}  // namespace dueldoku
