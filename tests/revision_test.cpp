// The last pass over a walkthrough drops what later steps do without, and tells once what was argued twice.
#include "dueldoku/engine/proof/revision.hpp"

#include "catch.hpp"
#include "dueldoku/engine/exact/proof.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

/// The techniques of these steps after a revision, each with a semicolon.
std::string revised(const std::string& clues, const std::vector<std::pair<std::string, std::string>>& path,
                    const std::string& goals) {
  const Puzzle puzzle = puzzleOf(6, clues);
  Puzzle soFar = puzzle;
  Steps steps;
  for (const auto& [technique, wanted] : path) {
    const Facts facts = factsOf(wanted, puzzle.board);
    Step& step = steps.emplace_back(stepFor(technique, soFar, facts).value());
    step.concludes = facts;
    soFar.clues.insert(soFar.clues.end(), facts.begin(), facts.end());
  }
  const Toolkit toolkit = toolkitFor(catalogue(), puzzle.board);
  Justifier justifier(puzzle.board);
  Revision(toolkit, justifier, kNoCap).shorten(steps, State(puzzle), factsOf(goals, puzzle.board));
  std::string text;
  for (const Step& step : steps) text.append(step.technique).append(";");
  return text;
}

}  // namespace

TEST_CASE("a note goes if nothing needs it, and stays if a goal does") {
  const std::vector<std::pair<std::string, std::string>> path{{"duel-digit-bound", "r1c1!=1"}};
  CHECK(revised("r1c1>r1c2", path, "").empty());
  CHECK(revised("r1c1>r1c2", path, "r1c1!=1") == "duel-digit-bound;");
}

TEST_CASE("one argument for two cells is one step") {
  CHECK(revised("r1c1>r1c2 r1c2|r1c3", {{"duel-digit-bound", "r1c1!=1"}, {"duel-digit-bound", "r1c2!=6"}},
                "r1c1!=1 r1c2!=6") == "duel-digit-bound;");
}

TEST_CASE("a join is left to a later step that draws it anyway, but is never lost") {
  const std::string pocket = "r1c1|r2c1 r1c2|r2c2 r1c3|r2c3";
  CHECK(revised(pocket, {{"one-way-out", "r1c1~r1c2"}, {"one-way-out", "r1c2~r1c3"}}, "") == "one-way-out;");
  CHECK(revised(pocket, {{"one-way-out", "r1c1~r1c2"}}, "") == "one-way-out;");
}

TEST_CASE("a revised step concludes no more than its own premises give", "[slow]") {
  const Walkthrough walk = walkOf(corpus("tricky-9x9").at(4));
  int bounds = 0;
  for (const Step& step : walk.steps) {
    if (step.technique != "duel-digit-bound") continue;
    ++bounds;
    CHECK(exact::prove(walk.puzzle.board, step.because, step.concludes, {}, {}).result ==
          exact::Proof::Result::Proved);
  }
  CHECK(bounds > 0);
}

}  // namespace dueldoku::test
