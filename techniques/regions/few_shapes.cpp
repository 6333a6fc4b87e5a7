// Few shapes: list every way to complete a fragment to N cells that can hold N different digits. The
// region is one of them, so a cell in all of them joins, a neighbour in none is bordered off, and a cell
// that is in all of them holds a digit that it has in one.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/narrowing.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

namespace dueldoku::techniques {
namespace {

/// More shapes than this are no argument for a person.
constexpr std::size_t kMostShapes = 8;
/// Nor are more dead ends than this.
constexpr int kMostDeadEnds = 12;

class ShapeList {
 public:
  ShapeList(const View& view, const Growth& growth) : view_(view), seen_(growth.cells()) {
    extend(growth, {});
  }

  bool manageable() const { return shapes_.size() <= kMostShapes && deadEnds_ <= kMostDeadEnds; }
  const std::vector<CellSet>& shapes() const { return shapes_; }
  CellSet seen() const { return seen_; }

 private:
  /// Each exit is taken in turn and refused from then on, so no shape comes up twice.
  void extend(const Growth& growth, CellSet refused) {
    seen_ |= growth.cells();
    if (!canDiffer(CandidatesOf(view_, growth.cells()).all())) {
      ++deadEnds_;
      return;
    }
    if (growth.needed() == 0) {
      if (view_.grid().piece(growth.cells().min(), growth.cells()) == growth.cells())
        shapes_.push_back(growth.cells());
      return;
    }
    const CellSet exits = growth.exits();
    if (exits.empty()) ++deadEnds_;
    for (const Cell exit : exits) {
      if (refused.has(exit) || !manageable()) continue;
      Growth larger = growth;
      larger.take(exit);
      extend(larger, refused);
      refused |= view_.fragment(exit);
    }
  }

  View view_;
  std::vector<CellSet> shapes_;
  CellSet seen_;
  int deadEnds_ = 0;
};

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
  for (const Cell cell : always) narrow(view, cell, digits.at(cell), shared);
  return shared;
}

void examineFewShapes(const View& view, Cell member, Findings& findings) {
  const Growth growth(view, member);
  if (growth.needed() <= 0) return findings.restsOn({.fragments = growth.cells()});
  const ShapeList list(view, growth);
  findings.restsOn(surroundingsOf(view, list.seen()));
  if (!list.manageable()) return;
  const int count = static_cast<int>(list.shapes().size());
  Explanation* why = count == 0
                         ? findings.offerContradiction()
                         : findings.offer(whatShapesShare(view, growth.cells(), list.shapes()), {count});
  if (why == nullptr) return;
  Phrase shapes = say::anyOf();
  for (const CellSet shape : list.shapes()) shapes.add(say::cellSum(shape - growth.cells()));
  const char* key = count > kMostListed ? "few-shapes.many" : "few-shapes";
  why->say(say::message(count == 0 ? "few-shapes.none" : key)
               .with("region", say::region(member))
               .with("count", count)
               .with("size", view.size())
               .with("shapes", std::move(shapes))
               .with(kAside, explainReach(*why, view, growth, list.seen() - growth.cells())));
}

}  // namespace

Technique fewShapes() {
  return {"few-shapes", 36, Sites::Fragments, Needs::UnknownRegions, examineFewShapes};
}

}  // namespace dueldoku::techniques
