// Each technique on a small position, from tests/data/positions.txt and the folders of clues/.
#include <algorithm>
#include <set>
#include <sstream>

#include "catch.hpp"
#include "clue_support.hpp"
#include "dueldoku/engine/exact/proof.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/engine/proof/justify.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/techniques/catalogue.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

struct Example {
  std::string technique;
  Puzzle puzzle;
  Facts concludes;
};

std::vector<Example> examples() {
  std::vector<Example> all;
  std::istringstream lines(contentOf(sourcePath("tests/data/positions.txt")) +
                           clueTestLines("positions.txt"));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#')) continue;
    std::istringstream fields(line);
    std::array<std::string, 5> field;
    for (std::string& each : field) std::getline(fields, each, ';');
    const Puzzle puzzle = puzzleOf(std::stoi(field[2]), field[3], field[1]);
    all.push_back({field[0], puzzle, factsOf(field[4], puzzle.board)});
  }
  return all;
}

}  // namespace

TEST_CASE("every technique has a position") {
  std::set<std::string> covered;
  for (const Example& example : examples()) covered.insert(example.technique);
  for (const Technique& technique : catalogue()) {
    INFO(technique.name);
    CHECK(covered.contains(technique.name) == static_cast<bool>(technique.examine));
  }
}

TEST_CASE("each technique fires on its position, and not without the last fact") {
  const Language german = Language::builtIn("de");
  for (Example& example : examples()) {
    INFO(example.technique);
    Walkthrough walk;
    walk.puzzle = example.puzzle;
    const std::optional<Step> step = stepFor(example.technique, example.puzzle, example.concludes);
    CHECK(step);
    if (!step) continue;
    walk.steps = {step.value()};
    for (const Language* language : {&english(), &german}) {
      narrate(walk, *language);
      CHECK(walk.steps.front().wording.text.ends_with('.'));
    }
    example.puzzle.clues.pop_back();
    CHECK_FALSE(stepFor(example.technique, example.puzzle, example.concludes));
  }
}

TEST_CASE("the exact solver proves each position's conclusion", "[slow]") {
  for (const Example& example : examples()) {
    INFO(example.technique);
    if (techniqueNamed(example.technique).assumesUnique) continue;
    CHECK(exact::prove(example.puzzle.board, example.puzzle.clues, example.concludes, {}, {}).result ==
          exact::Proof::Result::Proved);
  }
}

TEST_CASE("the model opening is found and told") {
  CHECK(told("tie-needs-length", 6, "r1c3<>r2c3", "r2c3~r3c3")
            .wording.text.ends_with(
                "By the diamond, the lone r1c3 ties with the run from r2c3, which therefore "
                "cannot be lone too. So r2c3 joins r3c3."));
  const std::string ties = "r1c3<>r2c3 r2c3~r3c3 r3c3<>r4c3";
  const std::string lengths = told("three-tied-runs", 6, ties, "r4c3~r5c3 r5c3|r6c3").wording.text;
  CHECK(contains(lengths, "r4c3 joins r5c3"));
  CHECK(contains(lengths, "r5c3 from r6c3"));
  const std::string sums = told("line-total", 6, ties + " r4c3~r5c3 r5c3|r6c3", "r1c3={5,6}").wording.text;
  CHECK(contains(sums, "with r6c3 they make the 21 of column 3"));
  CHECK(contains(sums, "only be 3×5+6 or 3×6+3"));
}

TEST_CASE("a step is rated by its combinations, and counts those that its words go through") {
  // A cell that ties with two others: 3=1+2, 4=1+3, 5=1+4, 5=2+3, 6=1+5 and 6=2+4.
  const std::string tie = "r1c1<>r1c2 r1c2~r1c3 r1c3|r1c4";
  const Step many = told("tie-combinations", 6, tie, "r1c1!={1,2}");
  CHECK(many.combinations == 1);
  CHECK(contains(many.wording.text, "at least 1+2=3"));
  const Step few = told("tie-combinations", 6, tie + " r1c1=5", "r1c2={1,2,3,4}");
  CHECK(many.difficulty > few.difficulty);
}

TEST_CASE("a score's bound is stated before the one value that it leaves") {
  const std::string position =
      "score(r5c3)=-2 r5c2<>r5c3 r4c3~r5c3 r3c3|r4c3 r5c3|r6c3 points(r5c3,r5c4)={-1,0,+1}";
  const std::string text = told("score-bound", 6, position, "points(r5c3,r6c3)=-2").wording.text;
  const std::size_t bound = text.find("it must lose to r6c3");
  REQUIRE(bound != std::string::npos);
  CHECK(text.find("loss there would cost 2", bound) != std::string::npos);
}

TEST_CASE("where the runs' lengths narrow noted points, the step says so") {
  const std::string position = "points(r1c1,r1c2)={+1,+3} r1c2~r1c3";
  const std::string text = told("points-fix-run", 6, position, "r1c3~r1c4").wording.text;
  CHECK(contains(text, "r1c1 gets +1 or +3 against r1c2"));
  CHECK(contains(text, "the run from r1c2 has length 2 to 5"));
}

TEST_CASE("digits that one argument locks are one step") {
  const std::string position = "r1c1~r1c2 r1c2~r2c2 r1c3!={1,2} r1c4!={1,2} r1c5!={1,2} r1c6!={1,2}";
  CHECK(contains(told("claiming", 6, position, "r2c2!=1").wording.text, "The 1 and 2 of row 1"));
}

TEST_CASE("cells that one best case rules out are one step") {
  const std::string position = "r1c2>r1c3 r1c1~r1c2 r1c3~r1c4 r1c4~r1c5 r1c5|r1c6";
  CHECK(contains(told("duel-best-case", 6, position, "r1c3!=6").wording.text, "if r1c3, r1c4 or r1c5 were"));
}

TEST_CASE("a run that falls short at a border loses in one step") {
  const Step step = told("points-bound", 6, "r1c1|r1c2 r1c2~r1c3 r1c3~r1c4 r1c4~r1c5", "r1c1<r1c2");
  CHECK(contains(step.wording.text, "r1c1 (at most 6) falls short of"));
}

TEST_CASE("a duel that nothing is known of cites no mark") {
  const std::string text =
      told("duel-combinations", 6, "r1c1|r1c2 r1c2|r1c3 r1c1={5,6} r1c2=1", "points(r1c1,r1c2)=+1")
          .wording.text;
  CHECK(contains(text, "At their border, r1c1 duels with r1c2"));
}

TEST_CASE("score parity fires on real puzzles") {
  int uses = 0;
  for (const Puzzle& puzzle : corpus("direct-6x6")) {
    for (const Step& step : walkOf(puzzle).steps) uses += step.technique == "score-parity" ? 1 : 0;
    if (uses >= 2) break;
  }
  CHECK(uses >= 2);
}

TEST_CASE("the near side of a duel is examined before the far side, with any compiler") {
  const Puzzle puzzle = puzzleOf(6, "r1c2|r1c3 r1c4|r1c5 r2c3|r3c3 r2c4|r3c4 score(r2c3)=0");
  Facts found;
  for (const Move& move : movesOf(techniqueNamed("run-needs-room"), State(puzzle)))
    found.insert(found.end(), move.concludes.begin(), move.concludes.end());
  const std::string text = textOf(found, puzzle.board.grid());
  const std::size_t far = text.find("points(r2c4,r2c3)!=-1");
  REQUIRE(far != std::string::npos);
  CHECK(text.find("points(r2c3,r2c4)!=-1") < far);
}

TEST_CASE("a library user can add a technique") {
  Catalogue own = without(catalogue(), {"digits", "patterns", "chains"});
  const auto examine = [](const View& view, Cell cell, Findings& findings) {
    if (!view.candidates(cell).single()) return;
    if (Explanation* why = findings.offer({Fact::digitIs(cell, view.candidates(cell).min())})) {
      why->citeDigits(cell);
      why->say(say::message("mine"));
    }
  };
  own.push_back({"mine", 20, Sites::Cells, Needs::Nothing, examine});
  Language language = english();
  language.define("mine", "Evidently {result}.");
  const Walkthrough walk = walkThrough(puzzleOf(4, "r1c1=1 r1c2=2 r1c3=3", "classic"), own, language, {0});
  REQUIRE(walk.steps.size() == 1);
  CHECK(walk.steps.front().wording.text == "Evidently r1c4 is 4.");
  CHECK_THROWS_AS(without(catalogue(), {"pointnig"}), InputError);
}

}  // namespace dueldoku::test
