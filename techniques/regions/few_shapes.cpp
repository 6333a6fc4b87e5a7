// Few shapes: list every way to complete a fragment to N cells that can hold N different digits. The
// region is one of them, so a cell in all of them joins, a neighbour in none is bordered off, and a cell
// that is in all of them holds a digit that it has in one.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/narrowing.hpp"
#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/regions/shape_list.hpp"

namespace dueldoku::techniques {
namespace {

/// With more cells to choose, few shapes may be left, but a reader has to rule out a great many.
constexpr Difficulty kForManyCells = 12;

Facts whatShapesShare(const View& view, CellSet own, const std::vector<CellSet>& shapes) {
  CellSet always = view.grid().allCells();
  CellSet ever;
  std::array<Values, CellSet::kHighest> digits;
  for (const CellSet shape : shapes) {
    always &= shape;
    ever |= shape;
    const DigitFamily everyDigit(view.grid().digits());
    const CandidateList used = DigitSets(CandidatesOf(view, shape).all()).digitsUsed(everyDigit);
    std::size_t index = 0;
    for (const Cell cell : shape) digits.at(cell) |= used.at(index++);
  }
  Facts shared = joinsWith(view, own, always);
  const Facts borders = bordersWith(view, own, view.grid().allCells() - ever);
  shared.insert(shared.end(), borders.begin(), borders.end());
  // Once the region has its cells, its digits mostly follow by plainer steps.
  if (!shared.empty()) return shared;
  for (const Cell cell : always) narrow(view, cell, digits.at(cell), shared);
  return shared;
}

/// Argues each conclusion by what fails without it.
class ShapeWords {
 public:
  ShapeWords(Explanation& why, const Growth& growth) : why_(why), view_(why.view()), growth_(growth) {}

  /// `isLast` if no other conclusion is argued after it.
  Phrase tell(const Fact& conclusion, bool isLast) {
    if (conclusion.kind == Fact::Kind::Joined) return tellJoin(conclusion, isLast);
    Growth growth = growth_;
    ShapeList::Supposed supposed;
    Phrase supposition = say::sentences();
    if (conclusion.kind == Fact::Kind::Separate) {
      if (!growth.canTake(conclusion.b))
        return sayObstacles(say::anyOf({growth.reasonAgainst(conclusion.b)}));
      growth.take(conclusion.b);
      supposition = say::message("few-shapes.with").with("cell", sayFragment(view_, conclusion.b));
    } else if (conclusion.kind == Fact::Kind::Digit) {
      supposed = {{}, conclusion.a, view_.candidates(conclusion.a) - conclusion.allowedValues()};
      supposition = saySupposedDigits(view_, conclusion);
    }
    Phrase failure = tellFailure(growth, supposed);
    return supposition.key.empty() ? failure : say::sentences({std::move(supposition), std::move(failure)});
  }

  int cases() const { return std::max(1, cases_); }

 private:
  /// Both cells of a join may be new to the region, and then each needs its argument.
  Phrase tellJoin(const Fact& join, bool isLast) {
    Phrase sentences = say::sentences();
    for (const Cell cell : {join.a, join.b}) {
      if (growth_.cells().has(cell)) continue;
      sentences.add(say::message("few-shapes.without").with("cell", sayFragment(view_, cell)));
      sentences.add(tellFailure(growth_, {view_.fragment(cell)}));
      growth_.take(cell);
      // What follows would else read as part of the supposition.
      if (!isLast || !growth_.cells().has(join.a) || !growth_.cells().has(join.b))
        sentences.add(say::message("few-shapes.takes").with("cell", sayFragment(view_, cell)));
    }
    return sentences;
  }

  Phrase tellFailure(const Growth& growth, const ShapeList::Supposed& supposed) {
    const ShapeList list(view_, growth, supposed);
    Phrase failures = list.tellFailures(why_, cases_);
    const CellSet reach = list.seen() - growth.cells();
    const bool crowded = reach.empty() && !failures.parts.empty() &&
                         (growth.needed() == 0 || !growth.exits().within(supposed.without));
    if (growth.needed() == 0 && failures.parts.empty()) return say::message("few-shapes.unlinked");
    if (crowded) return failures;
    Phrase reasons = say::anyOf();
    told_ |=
        growth.explainObstacles(list.seen(), why_, reasons, told_ | supposed.without | undecided(growth));
    return say::message("few-shapes.fails")
        .with("needed", say::message("count.cells").with("count", growth.needed()))
        .with("cells", anchorsOf(view_, reach).size() < reach.size() ? sayFragments(view_, reach)
                                                                     : say::area(view_.grid(), reach))
        .with(kAside, sayObstacles(std::move(reasons)))
        .with("failures", std::move(failures))
        .with("beyond", growth.reach().within(list.seen()) || !supposed.without.empty()
                            ? say::sentences()
                            : say::message("few-shapes.beyond"));
  }

  /// The cells that only the way to them keeps out, as the failures show.
  CellSet undecided(const Growth& growth) const {
    CellSet cells;
    for (const Cell cell : view_.grid().allCells() - growth.cells()) {
      if (!view_.fragment(cell).single() && !growth.reach().has(cell)) continue;
      if (growth.canTake(cell)) cells.add(cell);
    }
    return cells;
  }

  Explanation& why_;
  const View& view_;
  /// With the cells that it has been shown to take.
  Growth growth_;
  /// The cells whose obstacles have been named.
  CellSet told_;
  int cases_ = 0;
};

void examineFewShapes(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  if (growth.needed() <= 0) return findings.restsOn({.fragments = growth.cells()});
  const ShapeList list(view, growth);
  findings.restsOn(surroundingsOf(view, list.seen()));
  if (!list.manageable()) return;
  const int count = static_cast<int>(list.shapes().size());
  Explanation* why = count == 0 ? findings.offerContradiction()
                                : findings.offer(whatShapesShare(view, growth.cells(), list.shapes()),
                                                 {count, growth.needed() > kMostListed ? kForManyCells : 0});
  if (why == nullptr) return;
  why->citeJoins(growth.cells());
  citeSurroundings(*why, view, growth.cells() | growth.reach());
  why->show(Mark::Role::Focus, growth.cells());
  why->show(Mark::Role::Area, growth.reach());
  ShapeWords words(*why, growth);
  Phrase argument = say::sentences();
  for (const Fact& conclusion : why->concludes())
    argument.add(words.tell(conclusion, &conclusion == &why->concludes().back()));
  why->goThrough(words.cases());
  why->say(say::message(count == 0 ? "few-shapes.none" : "few-shapes")
               .with("region", say::region(member))
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with("argument", std::move(argument)));
}

}  // namespace

Technique fewShapes() {
  return {"few-shapes", 36, Sites::Fragments, Needs::UnknownRegions, examineFewShapes};
}

}  // namespace dueldoku::techniques
