#include "dueldoku/techniques/regions/shape_list.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

constexpr std::size_t kMostShapes = 8;
constexpr int kMostDeadEnds = 12;

}  // namespace

ShapeList::ShapeList(const View& view, const Growth& growth) : view_(view), start_(growth), givesUp_(true) {
  extend(growth, {});
}

ShapeList::ShapeList(const View& view, const Growth& growth, const Supposed& supposed)
    : view_(view), start_(growth), supposed_(supposed), givesUp_(false) {
  extend(growth, supposed.without);
}

bool ShapeList::manageable() const { return shapes_.size() <= kMostShapes && deadEnds_ <= kMostDeadEnds; }

std::span<const Values> ShapeList::candidatesOf(CellSet cells, CandidateList& list) const {
  std::size_t count = 0;
  for (const Cell cell : cells) list.at(count++) = candidatesOf(cell);
  return std::span(list).first(count);
}

/// Each exit is taken in turn and refused from then on, so no shape comes up twice.
void ShapeList::extend(const Growth& growth, CellSet refused) {
  seen_ |= growth.cells();
  tried_.push_back(growth.cells());
  if (CandidateList list; !canDiffer(candidatesOf(growth.cells(), list))) {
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
  const CellSet exits = growth.exits() - supposed_.without;
  if (exits.empty()) {
    ++deadEnds_;
    strandings_.push_back(growth.cells());
  }
  for (const Cell exit : exits) {
    if (refused.has(exit) || (givesUp_ && !manageable())) continue;
    Growth larger = growth;
    larger.take(exit);
    extend(larger, refused);
    refused |= view_.fragment(exit);
  }
}

void ShapeList::addCrowd(CellSet cells, std::vector<CellSet>& crowds) const {
  if (std::any_of(crowds.begin(), crowds.end(), [&](CellSet crowd) { return crowd.within(cells); })) return;
  const std::vector<Cell> list = cells.list();
  CellSet crowd;
  CandidateList candidates;
  for (const int index : crowdedCells(candidatesOf(cells, candidates))) crowd.add(list[index]);
  if (!crowd.empty()) crowds.push_back(crowd);
}

std::vector<CellSet> ShapeList::crowds() const {
  std::vector<CellSet> crowds;
  for (const CellSet tried : tried_) {
    addCrowd(tried, crowds);
    for (const Cell next : view_.grid().around(tried) - supposed_.without) {
      const CellSet larger = tried | view_.fragment(next);
      if (start_.canTake(next) && larger.size() <= view_.size() && !view_.separateFrom(next).meets(tried))
        addCrowd(larger, crowds);
    }
  }
  return crowds;
}

Phrase ShapeList::sayDeadEnd(CellSet tried) const {
  Growth growth = start_;
  for (const Cell anchor : anchorsOf(view_, tried - start_.cells())) growth.take(anchor);
  // What the region could not take from the start has been named already.
  Phrase reasons = say::anyOf();
  CellSet named;
  for (const Cell cell : view_.grid().around(tried)) {
    if (named.has(cell) || growth.canTake(cell)) continue;
    const bool behindBorders = (view_.grid().around({cell}) & tried).within(view_.separateFrom(cell));
    if (!seen_.has(cell) && (behindBorders || supposed_.without.has(cell) || !start_.canTake(cell))) continue;
    named |= view_.fragment(cell);
    reasons.add(growth.reasonAgainst(cell));
  }
  return say::message("few-shapes.dead-end")
      .with("cells", say::cellSum(tried - start_.cells()))
      .with(kAside, sayObstacles(std::move(reasons)));
}

Phrase ShapeList::tellFailures(Explanation& why, int& cases) const {
  const CellSet own = start_.cells();
  Phrase failures = say::sentences();
  for (const CellSet crowd : crowds()) {
    Values digits;
    for (const Cell cell : crowd) digits |= candidatesOf(cell);
    for (const Cell cell : crowd.without(supposed_.cell))
      why.cite(Fact::digitNot(cell, view_.grid().digits() - digits));
    const bool partlyOwn = crowd.meets(own) && !crowd.within(own);
    const CellSet pieces = fragmentsOf(view_, crowd - own) - crowd;
    const char* second = pieces.empty() ? "few-shapes.second" : "few-shapes.second.piece";
    const char* key = crowd.size() == 2 ? second : "few-shapes.crowd.own";
    failures.add(
        say::message(partlyOwn ? key : "few-shapes.crowd")
            .with("pieces", pieces.empty()
                                ? say::sentences()
                                : say::message("few-shapes.pieces").with("cells", say::allCells(pieces)))
            .with("piece", partlyOwn ? sayFragment(view_, (crowd - own).min()) : say::sentences())
            .with("cells", say::allCells(partlyOwn ? crowd - own : crowd))
            .with("own", say::allCells(crowd & own))
            .with("count", crowd.size())
            .with("digits", say::allValues(digits)));
  }
  for (const CellSet tried : strandings_) {
    if (tried == own) continue;
    if (tried.size() < view_.size()) {
      failures.add(sayDeadEnd(tried));
    } else {
      failures.add(say::message("few-shapes.in-pieces")
                       .with("cells", sayFragments(view_, tried - own))
                       .with("parts", say::cellSum(tried - view_.grid().piece(own.min(), tried))));
    }
  }
  cases += static_cast<int>(failures.parts.size());
  return failures;
}

}  // namespace dueldoku::techniques
