// Finned fish: k lines have a digit only in k crossing lines, but for a few fins. Either a fin holds it, or
// the fish does its work. So a cell of the crossing lines that sees every fin lacks it. Sashimi fish are
// among these.
#include "dueldoku/rating/explainer/patterns/tight_choice.hpp"
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/classic/citing.hpp"

namespace dueldoku::techniques {
namespace {

/// The crossing lines that the fins may lie in: those of one box beside the cell that they all see.
constexpr int kMostFinLines = 2;

struct Fish {
  int digit;
  /// The first row's house or the first column's.
  int first;
  Values lines;
  Values covers;
};

void offerFish(const View& view, const Pencilmarks& marks, const Fish& fish, Findings& findings) {
  Cells fins;
  for (const int line : fish.lines) {
    for (const int cross : marks.places(fish.first + line, fish.digit) - fish.covers)
      fins.push_back(marks.cellsOf(fish.first + line)[cross]);
  }
  Candidates struck = marks.seenByAll(fins, fish.digit);
  const int kind = marks.kindOf(fish.first);
  std::erase_if(struck, [&](Candidate each) {
    return fish.lines.has(marks.housesOf(each.cell)[kind] - fish.first) ||
           !fish.covers.has(marks.positionIn(kind, each.cell));
  });
  Explanation* why = findings.offer(striking(struck));
  if (why == nullptr) return;
  for (const int line : fish.lines) {
    const int house = fish.first + line;
    citePlaces(*why, marks, house, fish.digit);
    why->show(Mark::Role::Area, marks.cellsOf(house));
    why->show(Mark::Role::Focus, marks.cellsAt(house, marks.places(house, fish.digit) & fish.covers));
  }
  citeSeenByStruck(*why, fins);
  why->show(Mark::Role::OtherRun, fins);
  Cells losers;
  for (const Fact& fact : why->concludes()) losers.push_back(fact.a);
  why->say(say::message("finned-fish")
               .with("cells", say::allCells(losers))
               .with("digit", fish.digit)
               .with("base", sayLines(view.grid(), fish.first, fish.lines))
               .with("cover", sayLines(view.grid(), view.size() - fish.first, fish.covers))
               .with("fins", say::anyCell(fins)));
}

void examineFinnedFish(const View& view, int size, Findings& findings) {
  const Pencilmarks marks(view);
  std::array<Values, kLargestSize> places;
  for (const int first : {0, view.size()}) {
    for (const int digit : view.grid().digits()) {
      for (int line = 0; line < view.size(); ++line) places.at(line) = marks.places(first + line, digit);
      const auto chooseFins = [&](Values lines, Values crosses) {
        for (const int one : crosses) {
          for (const int two : crosses& Values::atLeast(one)) {
            const Values covers = crosses - Values{one, two};
            if (covers.size() == size) offerFish(view, marks, {digit, first, lines, covers}, findings);
          }
        }
      };
      patterns::forEachTightChoice(std::span(places).first(view.size()), size, chooseFins, kMostFinLines);
    }
  }
}

}  // namespace

Technique finnedFish(int size) {
  static constexpr std::array kNames{"finned-x-wing", "finned-swordfish", "finned-jellyfish"};
  static constexpr std::array kDifficulties{44, 52, 62};
  return {kNames.at(size - 2), kDifficulties.at(size - 2), Sites::Grid, Needs::Nothing,
          [size](const View& view, int /*site*/, Findings& findings) {
            examineFinnedFish(view, size, findings);
          }};
}

}  // namespace dueldoku::techniques
