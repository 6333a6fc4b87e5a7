#include "dueldoku/web/requests/views.hpp"

#include <nlohmann/json.hpp>

#include "dueldoku/explain/pages/outline.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/learn/course.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/lessons.hpp"

namespace dueldoku {
namespace {

struct StepViews {
  const Puzzle& puzzle;
  std::string title;
  bool forHint = false;
  Json views = Json::array();

  /// `base` is the real position, when the steps lie inside a what-if.
  void add(const Steps& steps, Position position, const std::string& prefix, int depth, const State* base) {
    int number = 0;
    for (const Step& step : steps) {
      const std::string id = prefix + std::to_string(++number);
      const Position before = position;
      position.takeNames(step);
      addView(id, depth, step.wording, {puzzle, position, &step, base});
      for (std::size_t index = 0; index < step.cases.size(); ++index) {
        const Case& each = step.cases[index];
        const State* real = base != nullptr ? base : &before.state();
        Position inside = before;
        inside.note({each.suppose});
        addView("", depth + 1, {each.text, "", "", {}}, {puzzle, inside, nullptr, real});
        add(each.steps, inside, casePrefix(id, step, index), depth + 1, real);
      }
      position.note(step.concludes);
    }
  }

  void addView(const std::string& label, int depth, const Wording& wording, const Scene& scene) {
    views.push_back({{"label", label},
                     {"depth", depth},
                     {"text", wording.text},
                     {"result", wording.result},
                     {"technique", scene.step == nullptr ? "" : scene.step->technique},
                     {"svg", forHint ? drawHintSvg(scene, title) : drawInlineSvg(scene, title)}});
  }
};

/// What of the steps can be marked on a grid. The next hint works out any other note again.
Facts marksFrom(const Walkthrough& path) {
  State state(path.puzzle);
  Facts marks;
  CellSet narrowed;
  for (const Step& step : path.steps) {
    for (const Fact& fact : progressOf(state, step.concludes)) marks.push_back(fact);
    for (const Fact& fact : step.concludes) {
      if (fact.kind == Fact::Kind::Digit) narrowed.add(fact.a);
    }
    state.apply(step.concludes);
  }
  for (const Cell cell : narrowed) {
    if (state.digit(cell) == 0) marks.insert(marks.begin(), pencilMark(state, cell));
  }
  return marks;
}

/// Why the puzzle has no solution, if its givens show that at sight.
std::string flawOf(const Puzzle& puzzle, const Language& language) {
  const CellSet repeats = breachesIn(puzzle).repeats;
  if (repeats.empty()) return "";
  return language.prose(say::message("read.repeated-givens").with("cells", say::allCells(repeats.list())),
                        {&puzzle.board.grid()});
}

}  // namespace

Json factList(const Facts& facts, const Grid& grid) {
  Json list = Json::array();
  for (const Fact& fact : facts) list.push_back(writeFact(fact, grid));
  return list;
}

Json factViews(const Facts& facts, const Grid& grid, const Language& language) {
  Json list = Json::array();
  for (const Fact& fact : facts)
    list.push_back({{"fact", writeFact(fact, grid)}, {"text", language.words(sayFact(fact, grid), {&grid})}});
  return list;
}

Json cellList(CellSet cells, const Grid& grid) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(grid.name(cell));
  return list;
}

Json puzzleView(const Puzzle& puzzle, const Language& language) {
  const Board& board = puzzle.board;
  Puzzle bare = puzzle;
  bare.marks.clear();
  bare.statedDigits.clear();
  bare.statedRegions.clear();
  bare.looks = {};
  Puzzle blank;
  blank.board = board;
  std::vector<std::string> rules = rulesOf(board.rules, language);
  for (std::string& rule : clueRulesOf(puzzle, language)) rules.push_back(std::move(rule));
  return {{"text", writeDuel(bare)},
          {"blank", writeDuel(blank)},
          {"title", puzzle.title},
          {"author", puzzle.author},
          {"source", puzzle.source},
          {"lesson", lessonOf(puzzle)},
          {"taught", taughtBefore(puzzle)},
          {"size", board.size},
          {"duels", board.hasDuels()},
          {"regionsKnown", board.regionsKnown()},
          {"rules", rules},
          {"flaw", flawOf(bare, language)},
          {"clues", factList(puzzle.clues, board.grid())},
          {"marks", factList(puzzle.marks, board.grid())}};
}

Json stepViews(const Steps& steps, const Puzzle& puzzle, const Puzzle& position, const Language& language) {
  StepViews views{puzzle, language.words("page.grid")};
  views.add(steps, Position(position), "", 0, nullptr);
  return std::move(views.views);
}

Json workedStepView(const Step& step, const std::string& svg, std::size_t before) {
  return {{"label", std::to_string(before + 1)},
          {"depth", 0},
          {"text", step.wording.text},
          {"result", ""},
          {"technique", ""},
          {"svg", svg}};
}

Json hintView(const Hint& hint, int level, PlayerScene scene, const Tutor& tutor) {
  const Grid& grid = hint.puzzle.board.grid();
  const Language& language = tutor.language;
  const Rung rung = rungOf(hint, level, tutor);
  scene.faults = hint.judgement.mistakes;
  if (hint.kind == Hint::Kind::Move) scene.area = rung.area;
  StepViews steps{hint.puzzle, language.words("page.grid"), true};
  if (!rung.steps.empty()) steps.add(rung.steps, Position(hint.path.puzzle), "", 0, nullptr);
  const bool whole = hint.kind == Hint::Kind::Move && level == kTopLevel;
  return {{"status", nameOf(hint.kind)},
          {"sentences", rung.sentences},
          {"techniques", rung.techniques},
          {"svg", drawPlayerSvg(scene, language.words("ui.grid"))},
          {"steps", steps.views},
          {"mistakes", factList(hint.judgement.mistakes, grid)},
          {"marks", factList(whole ? marksFrom(hint.path) : Facts{}, grid)}};
}

}  // namespace dueldoku
