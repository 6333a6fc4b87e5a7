// Where a bound or a total settles a duel, the words give that and go through no cases.
#include "catch.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

void checkWords(const Step& step, const std::string& part) {
  INFO(step.wording.text);
  CHECK(contains(step.wording.text, part));
  CHECK(step.combinations <= 2);
}

}  // namespace

TEST_CASE("a chain of duels is bounded by the total of its runs") {
  checkWords(
      told("chained-duels", 6,
           "r1c6~r2c6 r3c6~r4c6 r5c6~r6c6 r2c6>r3c6 r4c6<>r5c6 r1c6!=3 r2c6!=3 r3c6!={1,4}", "r3c6={2,3}"),
      "that total would have to be at least 7+7+8=22");
}

TEST_CASE("tied runs whose digits have an odd total fail in one sentence") {
  checkWords(told("tie-combinations", 6, "r1c1~r1c2 r1c2~r1c3 r1c3<>r1c4 r1c4~r1c5 r1c5|r1c6", "r1c6!=6"),
             "1+2+3+4+5=15. That is odd, so they cannot tie.");
}

TEST_CASE("runs that fill a line with an odd total are not tried against each other") {
  checkWords(
      told("no-equal-sums", 6, "score(r3c1)=+1 r1c1~r2c1 r2c1~r3c1 r4c1~r5c1 r5c1~r6c1", "r3c1!<>r4c1"),
      "=21. That is odd, so they cannot tie.");
}

TEST_CASE("a run that ties with a lone cell is not tried as one cell") {
  checkWords(told("tie-misfit", 6, "r3c2<>r3c3 r3c4~r3c5 r3c4={4,5}", "r3c1~r3c2"),
             "cannot tie with r3c3 alone, so that run takes r3c4 too, and with it r3c5.");
}

TEST_CASE("a tie with one empty cell is completed by a difference") {
  checkWords(told("duel-digit-bound", 6, "r2c1|r2c2 r2c2~r2c3 r2c3<>r2c4 r2c4|r2c5 r2c3=1 r2c4=5", "r2c2=4"),
             "r2c2+r2c3 must equal r2c4 (5). It already has 1, so r2c2 is 4.");
}

TEST_CASE("a bound names the candidates behind it, and a long run is written as a sum") {
  checkWords(told("points-bound", 6, "r1c6={5,6} score(r1c2)=+1", "points(r1c2,r1c3)!=+4"),
             "r1c3+…+r1c6 (at least 1+2+3+5=11, since r1c6 is 5 or 6)");
}

TEST_CASE("a run that must stop names the cell that would come with the next") {
  checkWords(told("run-must-stop", 6, "r2c6>r2c5 r2c3~r2c4", "r2c4|r2c5"),
             "If that run took r2c4, r2c3 would come with it");
}

TEST_CASE("the rest of a line that leaves no equal shares says what it leaves") {
  checkWords(told("line-total", 6, "r1c1={2,4} r1c2=6 r1c2|r1c3 r1c3~r1c4 r1c4<>r1c5 r1c5~r1c6", "false"),
             "That leaves 11 or 13 of the 21, and none of that can be divided by 2.");
}

TEST_CASE("a cell is named with the line or region by which it sees each place of a digit") {
  checkWords(told("common-peer", 6, "r3c1!=6 r3c2!=6 r3c3!=6 r3c5!=6 r2c6~r3c4", "r2c6!=6"),
             "r2c6 shares a region with r3c4, and a line with r3c6.");
}

}  // namespace dueldoku::test
