// Work that is cancelled, or too large to begin.
#include "dueldoku/formats/limits.hpp"
#include "catch.hpp"
#include "dueldoku/engine/exact/formula.hpp"
#include "workspace.hpp"

namespace dueldoku::test {
namespace {

/// That many sums over different sets of three cells.
std::string differentSums(std::size_t count) {
  const Grid& grid = Grid::ofSize(9);
  std::string facts;
  for (Cell a = 0; a < grid.cellCount(); ++a) {
    for (Cell b = 0; b < a; ++b) {
      for (Cell c = 0; c < b && count > 0; ++c, --count)
        facts += fmt::format(" sum({},{},{})!=3", grid.name(a), grid.name(b), grid.name(c));
    }
  }
  return facts;
}

}  // namespace

TEST_CASE("a cancelled search ends in its caller's exception, and leaves the solver fit for another") {
  // Eight pigeons do not fit into seven holes, which takes a search to show.
  exact::Formula formula(exact::Searching::Thorough);
  std::vector<std::vector<exact::Literal>> holes(7);
  for (int pigeon = 0; pigeon < 8; ++pigeon) {
    std::vector<exact::Literal> choices;
    choices.reserve(holes.size());
    for (auto& hole : holes) choices.push_back(hole.emplace_back(formula.variable()));
    formula.require(choices);
  }
  for (const auto& hole : holes) formula.requireExactlyOne(hole);
  struct Cancelled {};
  CHECK_THROWS_AS(formula.solve({}, {.onWork = [] { throw Cancelled{}; }}), Cancelled);
  CHECK(formula.solve({}, {}) == exact::Answer::Impossible);
}

TEST_CASE("too many sums are refused by the commands that they would stall") {
  const Workspace space;
  space.write("sums.duel", "title: Sums\nrules: classic\nsize: 9\nknown:" + differentSums(kMostSums + 1));
  for (const char* command : {"solve", "why r1c1=1", "hint", "sheet"}) {
    const Result result = space.run(fmt::format("dueldoku {} sums.duel", command));
    CHECK(result.status == 2);
    CHECK(contains(result.err, "\"Sums\": it has 30001 different sums, and this command's limit is 30000"));
  }
  CHECK(space.run("dueldoku convert sums.duel").status == 0);
}

TEST_CASE("sums count only where they are used, and once for the same cells") {
  const Workspace space;
  std::string repeated = "marks:";
  for (std::size_t count = 0; count <= kMostSums; ++count) repeated += " sum(r1c1,r1c2)=7";
  space.write("repeated.duel", space.read("one.duel") + repeated);
  CHECK(space.run("dueldoku hint repeated.duel").status == 0);
  space.write(
      "marked.duel",
      space.run(fmt::format("dueldoku convert --puzzle 1 '{}'", sourcePath("corpus/direct-9x9.duel"))).out +
          "marks:" + differentSums(kMostSums + 1));
  CHECK(space.run("dueldoku solve marked.duel").status == 0);
  CHECK(contains(space.run("dueldoku hint marked.duel").err, "30001 different sums"));
}

}  // namespace dueldoku::test
