// No command replaces its own input or someone else's file, and an error leaves files as they were.
#include "catch.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

const std::string kSmallLine = "1.3..4.2.1.3....";

/// The name and checksum of every file, hidden drafts among them.
std::string filesIn(const Workspace& space) {
  return space.run("find . -type f ! -name out ! -name err -exec cksum {} + | sort").out;
}

void checkRefused(const Workspace& space, const std::string& command, const std::string& cause) {
  const std::string before = filesIn(space);
  const Result result = space.run(command);
  INFO(command << "\n" << result.err);
  CHECK(result.status == 2);
  CHECK(contains(result.err, cause));
  CHECK(filesIn(space) == before);
}

}  // namespace

TEST_CASE("no command replaces its input, under any name") {
  const Workspace space;
  REQUIRE(space.run("ln -s one.duel soft && ln one.duel hard && mkdir sub && ln -s . here").status == 0);
  for (const char* command :
       {"solve", "solve --format json", "solve --format html", "solve --format markdown", "why r1c1=1",
        "rate", "check", "hint", "sheet", "convert --to svg", "generate --grid"}) {
    for (const char* names :
         {"one.duel -o one.duel", "one.duel -o sub/../one.duel", "one.duel -o \"$PWD/one.duel\"",
          "one.duel -o soft", "soft -o one.duel", "one.duel -o hard", "one.duel -o here/one.duel",
          "- -o one.duel < one.duel", "/dev/stdin -o soft < hard"})
      checkRefused(space, fmt::format("dueldoku {} {}", command, names), "is also the input");
  }
}

TEST_CASE("no command replaces the walkthroughs or the catalogue that it reads") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --format json -o walk.json one.duel").status == 0);
  for (const char* command : {"render", "render --format html", "verify", "verify --format json"})
    checkRefused(space, fmt::format("dueldoku {} -o walk.json walk.json", command), "is also the input");
  space.write("nl.json", contentOf(sourcePath("explain/messages/en.json")));
  for (const char* command : {"solve one.duel", "render --format json walk.json", "learn", "sheet one.duel"})
    checkRefused(space, fmt::format("dueldoku {} --lang nl.json -o ./nl.json", command), "message catalogue");
}

TEST_CASE("a device may be both input and output, and a file may be named like a language") {
  const Workspace space;
  CHECK(contains(space.run("dueldoku rate -o /dev/null /dev/null").err, "holds no puzzle"));
  space.write("de", "old");
  CHECK(space.run("dueldoku solve --lang de -o de one.duel").status == 0);
}

TEST_CASE("a whole clean file is converted in place, with its comments") {
  const Workspace space;
  const std::string records = space.run("dueldoku convert many.duel").out;
  REQUIRE(space.run("dueldoku convert --to text -o many.duel many.duel").status == 0);
  CHECK(contains(space.read("many.duel"), "+-----+"));
  REQUIRE(space.run("dueldoku convert -o many.duel - < many.duel").status == 0);
  CHECK(space.run("grep -v '^#' many.duel").out == records);
  CHECK(space.run("dueldoku convert --puzzle 1 -o one.duel one.duel").status == 0);

  space.write(
      "f", "# first\nsize: 4\n# inner\nrules: classic\n---\n# second\nsize: 6\nrules: chaos\n---\n# last\n");
  REQUIRE(space.run("dueldoku convert -o f f").status == 0);
  CHECK(space.read("f") ==
        "# first\n# inner\nrules: classic\nsize: 4\n---\n# second\n# last\nrules: chaos\nsize: 6\n");

  space.write("f", "# mine\n1030\n0402\n0103\n0000\n");
  for (const char* form : {"duel", "sudokupad", "line"})
    CHECK(space.run(fmt::format("dueldoku convert --to {} -o f f", form)).status == 0);
  CHECK(space.read("f") == "# mine\n" + kSmallLine + "\n");
}

TEST_CASE("a conversion in place is refused if it would lose anything") {
  const Workspace space;
  checkRefused(space, "dueldoku convert --puzzle 1 -o many.duel many.duel", "would lose puzzle 2");
  checkRefused(space, "dueldoku convert --puzzle 2 -o many.duel - < many.duel", "of puzzle 1");
  const std::string record = "rules: classic\nsize: 4\n";
  const std::vector<std::array<std::string, 3>> cases{
      {record + "title: Mine\n", "--to line", "the title of puzzle 1"},
      {record + "author: Me\n", "--to line", "the author of puzzle 1"},
      {record + "marks: r1c1=1\n", "--to sudokupad", "the marks of puzzle 1"},
      {record + "solution: 1234 3412 2143 4321\n", "--to line", "the solution of puzzle 1"},
      {record + "givens: r1c1=1 # the key clue\n", "", "no part of it"},
      {kSmallLine + " rated 2.3\n", "", "no part of it"},
      {"Some words\nand more\n" + kSmallLine + "\n", "", "no part of it"},
      {"puzzle,minutes\n" + kSmallLine + ",12\n", "", "no part of it"},
      {R"({"size":4,"antiknight":true,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]})",
       "--ignore-unknown", "no part of it"}};
  for (const auto& [text, options, loss] : cases) {
    space.write("f", text);
    checkRefused(space, fmt::format("dueldoku convert {} -o f f", options), loss);
  }
}

TEST_CASE("walkthroughs are rendered in place only as JSON that keeps them all") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --format json -o walk.json many.duel").status == 0);
  const std::string walks = space.read("walk.json");
  const std::string render = "dueldoku render --format json -o walk.json walk.json";
  CHECK(space.run(render).status == 0);
  CHECK(space.read("walk.json") == walks);
  checkRefused(space, render + " --puzzle 1", "would lose walkthrough 2");
  space.write("walk.json", R"({"todo":"shorten",)" + walks.substr(1));
  checkRefused(space, render, "/todo");
}

TEST_CASE("an unreadable puzzle leaves every earlier output as it was") {
  const Workspace space;
  space.write("typo.duel", contentOf(sourcePath("tests/data/one-typo.duel")));
  checkRefused(space, "dueldoku convert -o typo.duel typo.duel", "typo.duel is left as it was");
  space.write("kept", "precious");
  for (const char* command : {"convert", "solve", "solve --format json", "solve --format markdown",
                              "why r1c1=1", "rate", "check", "hint", "sheet"})
    checkRefused(space, fmt::format("dueldoku {} -o kept typo.duel", command), "kept is left as it was");
  space.run("dueldoku solve --format json typo.duel > walk.json");
  for (const char* command : {"render", "verify"})
    checkRefused(space, fmt::format("dueldoku {} -o kept walk.json", command), "kept is left as it was");
  REQUIRE(space.run("dueldoku solve --format html -o site many.duel").status == 0);
  checkRefused(space, "dueldoku solve --format html --lang de -o site typo.duel", "site is left as it was");
}

TEST_CASE("the readable puzzles of a batch still go to a new or empty file") {
  const Workspace space;
  space.write("typo.duel", contentOf(sourcePath("tests/data/one-typo.duel")));
  space.write("empty", "");
  for (const char* name : {"new", "empty"}) {
    CHECK(space.run(fmt::format("dueldoku rate -o {} typo.duel", name)).status == 2);
    CHECK(space.read(name).starts_with("direct-4x4-11-1: rating "));
  }
  CHECK(space.run("dueldoku solve --format html -o site typo.duel").status == 2);
  CHECK(contains(space.read("site/index.html"), "01-direct-4x4-11-1.html"));
}

TEST_CASE("a failure halfway leaves a page's diagrams and a folder's pages as they were") {
  const Workspace space;
  // The first puzzle has a row 5, and the second has not.
  const std::string large = contentOf(sourcePath("corpus/direct-6x6.duel"));
  space.write("mixed.duel", large.substr(0, large.find("---")) + "---\n" + space.read("one.duel"));
  for (const char* output : {"--format markdown -o page.md", "--format html -o site"}) {
    REQUIRE(space.run(fmt::format("dueldoku solve {} mixed.duel", output)).status == 0);
    checkRefused(space, fmt::format("dueldoku solve {} --lang de --code r5 mixed.duel", output), "r5");
  }
}

TEST_CASE("a page's diagrams go round other files, and replace only their own") {
  const std::string kind = GENERATE("svg", "png");
  const Workspace space;
  const std::string solve =
      fmt::format("dueldoku solve --format markdown --diagrams {} -o 'my page.md' ", kind);
  const std::string first = "my page-1." + kind;
  const std::string second = "my page-2." + kind;
  // This picture is of the program's own making, but belongs to another page.
  space.run(fmt::format("dueldoku solve --format markdown --diagrams {} -o b.md {}", kind, kSmallLine));
  const std::string theirs = space.read("b-1." + kind);
  space.write(first, theirs);
  space.write("my page.md", fmt::format("# Notes\n\n![Notes](my%20page-1.{})\n", kind));

  const Result result = space.run(solve + "one.duel");
  CHECK((result.status == 0 && contains(result.err, first + " is not a diagram of this page")));
  const std::string opening = space.read(second);
  REQUIRE(space.run(solve + "--puzzle 2 many.duel").status == 0);
  CHECK(space.read(first) == theirs);
  CHECK(space.read(second) != opening);
  CHECK(!contains(space.read("my page.md"), "page-1."));
  CHECK(contains(space.read("my page.md"), "![direct-4x4-11-2](my%20page-2." + kind));
}

TEST_CASE("a diagram that was redrawn, or that is the input, is kept") {
  const Workspace space;
  REQUIRE(space.run("dueldoku solve --format markdown -o page.md one.duel").status == 0);
  space.write("page-1.svg", "<svg>mine</svg>");
  space.write("page-2.svg", space.read("one.duel"));
  CHECK(space.run("dueldoku solve --format markdown -o page.md page-2.svg").status == 0);
  CHECK(space.read("page-1.svg") == "<svg>mine</svg>");
  CHECK(space.read("page-2.svg") == space.read("one.duel"));
}

TEST_CASE("a folder of pages replaces only its own") {
  const Workspace space;
  const std::string solve = "dueldoku solve --format html -o site ";
  REQUIRE(space.run(solve + "many.duel").status == 0);
  REQUIRE(space.run(solve + "--lang de many.duel").status == 0);
  CHECK(contains(space.read("site/index.html"), "lang=\"de\""));
  space.write("site/02-direct-4x4-11-2.html", "<!DOCTYPE html>mine");
  checkRefused(space, solve + "many.duel", "02-direct-4x4-11-2.html is not a page of an earlier run");
  REQUIRE(space.run("dueldoku sheet -o site/index.html one.duel").status == 0);
  checkRefused(space, solve + "one.duel", "index.html is not a page of an earlier run");
  space.write("site/index.html", space.read("one.duel"));
  checkRefused(space, solve + "site/index.html", "index.html is not a page of an earlier run");
}

}  // namespace dueldoku::test
