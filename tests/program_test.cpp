// The program, run as a user runs it.
#include <fmt/format.h>

#include <algorithm>

#include "catch.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "workspace.hpp"

namespace dueldoku::test {

TEST_CASE("the exit status says done, negative or unreadable") {
  const Workspace space;
  CHECK(space.run("dueldoku solve - < one.duel").status == 0);
  const Result stuck = space.run("dueldoku solve --without duels,scores --max-what-if 0 one.duel");
  CHECK((stuck.status == 1 && contains(stuck.out, "stuck")));
  for (const char* call :
       {"", "solve", "solve absent.duel", "solve .", "solve --format pdf one.duel",
        "solve --lang fr one.duel", "solve --without x one.duel", "solve --puzzle 2 one.duel",
        "solve --code r9 one.duel", "solve --format html many.duel", "solve one.duel -o absent/a.txt",
        "solve one.duel > /dev/full", "why r9c9=1 one.duel", "verify one.duel"}) {
    const Result result = space.run(std::string("dueldoku ") + call);
    INFO(call);
    CHECK((result.status == 2 && !result.err.empty() && result.out.empty()));
  }
}

TEST_CASE("an unreadable puzzle in a batch gets its own result") {
  const Workspace space;
  space.write("batch.duel", "title: bad\nsize: 3\nrules: chaos\n---\n" + space.read("one.duel"));
  for (const char* command : {"solve", "rate", "check"}) {
    const Result result = space.run(fmt::format("dueldoku {} --format json batch.duel", command));
    CHECK(result.status == 2);
    CHECK(result.out.starts_with(R"({"format":1,"title":"bad","status":"error","error":"batch.duel:2:7: )"));
    CHECK(contains(result.out, "\"solution\":"));
    CHECK(contains(result.err, "batch.duel:2:7: the size"));
  }
}

TEST_CASE("a puzzle is picked by title or number, or given as digits") {
  const Workspace space;
  const Result byNumber = space.run("dueldoku rate --puzzle 2 many.duel");
  CHECK(byNumber.out.starts_with("direct-4x4-11-2: rating "));
  CHECK(space.run("dueldoku rate --puzzle direct-4x4-11-2 many.duel").out == byNumber.out);
  CHECK(space.run("dueldoku rate --fields rating 123434122143432.").out == "line 1: rating 1.0\n");
}

TEST_CASE("a title stays text in a spreadsheet") {
  const Workspace space;
  space.write("formula.duel", "title: =1+\"1\"\nrules: classic\nsize: 4\n");
  CHECK(space.run("dueldoku rate --format csv --fields stars formula.duel").out ==
        "title,status,stars\n\"'=1+\"\"1\"\"\",many-solutions,\n");
}

TEST_CASE("a saved walkthrough verifies, and renders as the solve does") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --lang de --format json -o walk.json one.duel").status == 0);
  CHECK(contains(space.run("dueldoku verify walk.json").out, "0 failed, 0 undecided"));
  const Result rendered = space.run("dueldoku render --code r1 walk.json");
  CHECK(contains(rendered.out, "Lösungscode: "));
  CHECK(rendered.out == space.run("dueldoku solve --lang de --code r1 one.duel").out);
}

TEST_CASE("a third language needs no C++") {
  const Workspace space;
  std::string messages = contentOf(sourcePath("explain/messages/en.json"));
  space.write("nl.json", messages.replace(messages.find("The solution\""), 12, "De oplossing"));
  CHECK(contains(space.run("dueldoku solve --lang nl.json one.duel").out, "De oplossing"));
}

TEST_CASE("a catalogue for an earlier release works, with English where it is outdated") {
  const Workspace space;
  space.write("nl.json", R"({"ending-title.solved": "De oplossing", "ending.solved": "Klaar {gone}."})");
  const auto result = space.run("dueldoku solve --lang nl.json one.duel");
  CHECK(result.status == 0);
  CHECK(contains(result.out, "De oplossing"));
  CHECK(contains(result.out, "Every digit is placed"));
  CHECK(contains(result.err, "is missing"));
}

TEST_CASE("many puzzles give a page each and an index") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --format html -o site many.duel").status == 0);
  CHECK(contains(space.read("site/index.html"), "href=\"02-direct-4x4-11-2.html\""));
  CHECK(contains(space.read("site/02-direct-4x4-11-2.html"), "<h1>direct-4x4-11-2</h1>"));
}

TEST_CASE("Markdown has its diagrams beside it, as SVG or PNG") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --format markdown -o a.md one.duel").status == 0);
  CHECK((contains(space.read("a.md"), "](a-2.svg)") && space.read("a-2.svg").starts_with("<svg")));
  REQUIRE(space.run("dueldoku solve --format markdown --diagrams png -o b.md one.duel").status == 0);
  CHECK(space.read("b-1.png").starts_with("\x89PNG"));
  CHECK(contains(
      space.run("PATH=. '" DUELDOKU_PROGRAM "' solve --format markdown --diagrams png -o c.md one.duel").err,
      "rsvg-convert"));
}

TEST_CASE("a failed call leaves the output file as it was") {
  const Workspace space;
  space.write("kept.txt", "precious");
  space.write("bad.duel", "size: 1");
  CHECK(space.run("dueldoku solve -o kept.txt bad.duel").status == 2);
  CHECK(space.read("kept.txt") == "precious");
}

TEST_CASE("marks are left aside, and the program says so") {
  const Workspace space;
  const Result result = space.run("(cat one.duel; echo 'marks: r1c1=1 r1c2=1') | dueldoku rate -");
  CHECK((result.status == 0 && contains(result.err, "marks are left aside")));
}

TEST_CASE("from the marks, the rest is explained and nothing that the player has is told again") {
  const Workspace space;
  const auto solve = [&](const std::string& arguments) {
    const Result result = space.run("dueldoku solve --format json " + arguments);
    REQUIRE(result.status == 0);
    space.write("walk.json", result.out);
    return readWalkthroughs(result.out, "walk").front().walk.value();
  };
  const std::string marks = "r1c1~r1c2 r1c2~r2c2 r2c1=4 r2c4=3";
  space.write("marked.duel", space.read("one.duel") + "marks: " + marks + "\n");
  const Walkthrough whole = solve("one.duel");
  const Walkthrough rest = solve("--from-marks marked.duel");
  CHECK(rest.solution == whole.solution);
  CHECK(rest.steps.size() < whole.steps.size());
  State position(whole.puzzle);
  position.apply(factsOf(marks, whole.puzzle.board));
  for (const Step& step : rest.steps) CHECK_FALSE(position.knows(step.concludes));
  CHECK(space.run("dueldoku verify walk.json").status == 0);
}

TEST_CASE("from wrong marks nothing is explained, and those marks are named") {
  const Workspace space;
  space.write("marked.duel", space.read("one.duel") + "marks: r2c1=4 r1c1=1\n");
  const Result result = space.run("dueldoku solve --from-marks marked.duel");
  CHECK(result.status == 1);
  CHECK(result.out.empty());
  CHECK(contains(result.err, "no solution keeps these marks: r1c1=1\n"));
}

TEST_CASE("an interrupt stops a long search at once") {
  const Workspace space;
  const std::string command =
      fmt::format("timeout --preserve-status --kill-after 2 --signal INT 1 dueldoku solve '{}'",
                  sourcePath("corpus/hard-9x9.duel"));
  CHECK(space.run(command).status == 130);
}

TEST_CASE("the same seed gives the same puzzles on any number of cores, and a hopeless request ends") {
  const Workspace space;
  const Result one = space.run("dueldoku generate --size 4 --count 6 --seed 3 --jobs 1");
  CHECK(contains(one.out, "title: duelling-regions-4x4-3-6"));
  CHECK(space.run("dueldoku generate --size 4 --count 6 --seed 3 --jobs 3").out == one.out);
  const Result hopeless = space.run("dueldoku generate --rules classic --size 4 --stars 5 --attempts 3");
  CHECK(hopeless.status == 1);
  CHECK(contains(hopeless.err, "--attempts"));
  CHECK(contains(space.run("dueldoku generate --technique x-wing --without x-wing").err, "leaves it out"));
}

TEST_CASE("a batch gives the same lines on one core, on several, and split by GNU parallel", "[slow]") {
  const Workspace space;
  space.run("dueldoku generate --rules classic --count 40 --seed 1 -o batch.duel");
  const std::string rate = "dueldoku rate --format csv --no-header";
  const Result whole = space.run(rate + " --jobs 1 batch.duel");
  CHECK(std::count(whole.out.begin(), whole.out.end(), '\n') == 40);
  CHECK(space.run(rate + " --jobs 3 batch.duel").out == whole.out);
  CHECK(space.run("parallel --pipe --keep-order --recend '---\\n' -N 7 " + rate + " - < batch.duel").out ==
        whole.out);
}

TEST_CASE("a walkthrough is the same on one core and on two, also where the work runs out", "[slow]") {
  const Workspace space;
  const std::vector<Puzzle> puzzles = corpus("hard-6x6");
  space.write("hard.duel", writeDuel(puzzles.at(0)) + "---\n" + writeDuel(puzzles.at(1)) + "---\n" +
                               writeDuel(puzzles.at(2)));
  for (const std::string limit : {"", " --work-limit 30000"}) {
    const std::string solve = "dueldoku solve --format json hard.duel" + limit;
    const Result alone = space.run(solve + " --jobs 1");
    CHECK(contains(alone.out, "what-if"));
    CHECK(alone.status == (limit.empty() ? 0 : 1));
    CHECK(space.run(solve + " --jobs 2").out == alone.out);
  }
}

TEST_CASE("a border or a join against given regions is explained") {
  const Workspace space;
  for (const char* mark : {"r1c1|r1c2", "r1c4~r1c1"}) {
    space.write("marked.duel", fmt::format("rules: classic\nsize: 4\nmarks: {}\n", mark));
    const Result result = space.run("dueldoku hint --why marked.duel");
    CHECK(result.status == 1);
    CHECK(contains(result.out, "in one region"));
  }
}

TEST_CASE("symbols stand for the digits in words and grids, but not where digits add up") {
  const Workspace space;
  const Result letters = space.run("dueldoku solve --symbols letters 123434122143432.");
  CHECK(contains(letters.out, "r4c4 is A"));
  CHECK(contains(letters.out, "┃ D"));
  CHECK(contains(
      space.run("dueldoku solve --symbols w,x,y,z --format json 123434122143432. | dueldoku render -").out,
      "┃ z"));
  CHECK(contains(space.run("dueldoku solve --symbols letters one.duel").err, "adds up"));
  CHECK(contains(space.run("dueldoku solve --symbols a,b,c 123434122143432.").err, "4 different symbols"));
}

}  // namespace dueldoku::test
