// Few shapes: list every way to complete a fragment to N cells that can hold N different digits. The
// region is one of them, so a cell in all of them joins, a neighbour in none is bordered off, and a cell
// that is in all of them holds a digit that it has in one.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/narrowing.hpp"
#include "dueldoku/techniques/regions/growth.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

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
  /// The tries that end too small with no way on, or full but in pieces.
  std::span<const CellSet> strandings() const { return {strandings_.data(), strandings_.size()}; }
  CellSet seen() const { return seen_; }
  /// Each group of cells that a shape was kept from holding, since it has too few digits between them.
  std::vector<CellSet> crowds(const Growth& start) const {
    std::vector<CellSet> crowds;
    for (const CellSet tried : tried_) {
      addCrowd(tried, crowds);
      for (const Cell next : view_.grid().around(tried)) {
        const CellSet larger = tried | view_.fragment(next);
        if (start.canTake(next) && larger.size() <= view_.size() && !view_.separateFrom(next).meets(tried))
          addCrowd(larger, crowds);
      }
    }
    return crowds;
  }

 private:
  void addCrowd(CellSet cells, std::vector<CellSet>& crowds) const {
    if (std::any_of(crowds.begin(), crowds.end(), [&](CellSet crowd) { return crowd.within(cells); })) return;
    const std::vector<Cell> list = cells.list();
    CellSet crowd;
    for (const int index : crowdedCells(CandidatesOf(view_, cells).all())) crowd.add(list[index]);
    if (!crowd.empty()) crowds.push_back(crowd);
  }

  /// Each exit is taken in turn and refused from then on, so no shape comes up twice.
  void extend(const Growth& growth, CellSet refused) {
    seen_ |= growth.cells();
    tried_.push_back(growth.cells());
    if (!canDiffer(CandidatesOf(view_, growth.cells()).all())) {
      ++deadEnds_;
      return;
    }
    if (growth.needed() == 0) {
      if (view_.grid().piece(growth.cells().min(), growth.cells()) == growth.cells())
        shapes_.push_back(growth.cells());
      else
        strandings_.push_back(growth.cells());
      return;
    }
    const CellSet exits = growth.exits();
    if (exits.empty()) {
      ++deadEnds_;
      strandings_.push_back(growth.cells());
    }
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
  boost::container::small_vector<CellSet, 32> tried_;
  boost::container::small_vector<CellSet, kMostDeadEnds> strandings_;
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

/// The cells that only the way to them can keep out. The listed shapes show those ways.
CellSet undecided(const View& view, const Growth& growth) {
  CellSet cells;
  for (const Cell cell : view.grid().allCells() - growth.cells()) {
    if (growth.canTake(cell)) cells.add(cell);
  }
  return cells;
}

Phrase sayNarrowedDigits(const Explanation& why) {
  CellSet cells;
  for (const Fact& fact : why.concludes()) {
    if (fact.kind == Fact::Kind::Digit) cells.add(fact.a);
  }
  if (cells.empty()) return say::sentences();
  return say::message("few-shapes.digits").with("cells", say::allCells(cells));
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
  Phrase failures = say::sentences();
  for (const CellSet crowd : list.crowds(growth)) {
    Values digits;
    for (const Cell cell : crowd) digits |= view.candidates(cell);
    const bool partlyOwn = crowd.meets(growth.cells()) && !crowd.within(growth.cells());
    failures.add(say::message(partlyOwn ? "few-shapes.crowd.own" : "few-shapes.crowd")
                     .with("cells", say::allCells(partlyOwn ? crowd - growth.cells() : crowd))
                     .with("own", say::allCells(crowd & growth.cells()))
                     .with("count", crowd.size())
                     .with("digits", say::allValues(digits)));
  }
  Phrase deadEnds = say::anyOf();
  Phrase inPieces = say::anyOf();
  for (const CellSet tried : list.strandings()) {
    if (tried != growth.cells())
      (tried.size() < view.size() ? deadEnds : inPieces).add(say::cellSum(tried - growth.cells()));
  }
  const int tries = static_cast<int>(failures.parts.size() + deadEnds.parts.size() + inPieces.parts.size());
  if (!deadEnds.parts.empty()) failures.add(say::message("few-shapes.dead-end").with("cells", deadEnds));
  if (!inPieces.parts.empty()) failures.add(say::message("few-shapes.in-pieces").with("cells", inPieces));
  why->goThrough(std::max(1, count + tries));
  const char* key = count > kMostListed ? "few-shapes.many" : "few-shapes";
  why->say(say::message(count == 0 ? "few-shapes.none" : key)
               .with("region", say::region(member))
               .with("count", count)
               .with("needed", say::message("count.cells").with("count", growth.needed()))
               .with("failures", std::move(failures))
               .with("shapes", std::move(shapes))
               .with("digits", sayNarrowedDigits(*why))
               .with(kAside, explainReach(*why, view, growth, growth.reach(), undecided(view, growth))));
}

}  // namespace

Technique fewShapes() {
  return {"few-shapes", 36, Sites::Fragments, Needs::UnknownRegions, examineFewShapes};
}

}  // namespace dueldoku::techniques
