#include "dueldoku/formats/sudokupad/marked_clues.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "dueldoku/engine/input_error.hpp"

namespace dueldoku::sudokupad {
namespace {

template <class Item>
void eraseAt(std::vector<Item>& items, const std::set<std::size_t>& places) {
  std::vector<Item> kept;
  for (std::size_t place = 0; place < items.size(); ++place) {
    if (!places.contains(place)) kept.push_back(std::move(items[place]));
  }
  items = std::move(kept);
}

class MarkReader {
 public:
  MarkReader(const Meanings& meanings, const Grid& grid, bool hasDuels, Strays& strays)
      : meanings_(meanings), grid_(grid), hasDuels_(hasDuels), strays_(strays) {}

  MarkedClues takeFrom(Drawing& drawing) {
    const std::vector<Mark> marks = marksOf(drawing);
    for (const Mark& mark : marks) firstCells_[mark.shape].add(mark.cells.front());
    for (const Mark& mark : marks) {
      if (const Meaning* meaning = meaningOf(mark)) {
        read(mark, *meaning);
      } else if (isOrnament(mark)) {
        take(mark);
      } else if (needsMeaning(mark)) {
        result_.unexplained[plainShapeOf(mark.shape)].push_back(mark);
      }
    }
    eraseAt(drawing.strokes, strokes_);
    eraseAt(drawing.figures, figures_);
    eraseAt(drawing.cages, cages_);
    for (const auto& [reading, count] : counts_) {
      const auto& [shape, meaning] = reading;
      result_.readings.push_back(fmt::format("read the {} ({}) as {}: {}", spokenNameOf(shape), count,
                                             meaning->name, clauseOf(*meaning)));
    }
    return std::move(result_);
  }

 private:
  /// An arrow from a circle to the next cell is a long one if those have a meaning, or else if there are
  /// longer ones and the small ones have none.
  std::vector<Mark> marksOf(const Drawing& drawing) const {
    const bool meant = meanings_.of(Shape::LongArrows) != nullptr;
    std::vector<Mark> marks = marksIn(drawing, grid_, {hasDuels_, meant});
    if (meant || meanings_.of(Shape::Arrows) != nullptr ||
        std::ranges::count(marks, Shape::LongArrows, &Mark::shape) == 0)
      return marks;
    return marksIn(drawing, grid_, {hasDuels_, true});
  }

  const Meaning* meaningOf(const Mark& mark) const {
    if (const Meaning* meaning = meanings_.of(mark.shape); meaning != nullptr || mark.constraint.empty())
      return meaning;
    const auto listed = std::ranges::find(allMeanings(), mark.constraint, &Meaning::constraint);
    return listed == allMeanings().end() ? nullptr : &*listed;
  }

  /// A frame without a meaning is only a part of another shape's look if the two stand in exactly the same
  /// cells, like the circle at the foot of each arrow, or the squares that make a circle into a sun.
  bool isOrnament(const Mark& mark) const {
    return (mark.shape == Shape::Circles || mark.shape == Shape::Squares) &&
           std::ranges::any_of(firstCells_, [&](const auto& other) {
             const Shape shape = plainShapeOf(other.first);
             return (shape == Shape::Circles || shape == Shape::Squares || shape == Shape::Arrows) &&
                    meanings_.of(other.first) != nullptr && other.second == firstCells_.at(mark.shape);
           });
  }

  /// The circle of a long arrow does not, and nor does a duel's score in a cage of one cell.
  bool needsMeaning(const Mark& mark) const {
    if (mark.shape == Shape::Cages) return !hasDuels_ || mark.cells.size() > 1;
    return mark.shape != Shape::Circles || !firstCells_.contains(Shape::LongArrows) ||
           !firstCells_.at(Shape::LongArrows).has(mark.cells.front());
  }

  void read(const Mark& mark, const Meaning& meaning) {
    try {
      if (!mark.doubt.empty()) throw InputError(mark.doubt);
      for (const Fact& clue : meaning.clues(mark, grid_)) result_.clues.push_back(clue);
      ++counts_[{plainShapeOf(mark.shape), &meaning}];
      take(mark);
    } catch (const InputError& error) {
      if (faulty_.insert(mark.shape).second) strays_.add(error.what());
    }
  }

  void take(const Mark& mark) {
    strokes_.insert(mark.strokes.begin(), mark.strokes.end());
    figures_.insert(mark.figures.begin(), mark.figures.end());
    cages_.insert(mark.cages.begin(), mark.cages.end());
  }

  const Meanings& meanings_;
  const Grid& grid_;
  bool hasDuels_;
  Strays& strays_;
  std::map<Shape, CellSet> firstCells_;
  std::map<std::pair<Shape, const Meaning*>, int> counts_;
  /// The shapes of which one fault has been named.
  std::set<Shape> faulty_;
  /// What is accounted for, by its place in the drawing.
  std::set<std::size_t> strokes_;
  std::set<std::size_t> figures_;
  std::set<std::size_t> cages_;
  MarkedClues result_;
};

}  // namespace

MarkedClues takeMarkedClues(Drawing& drawing, const Meanings& meanings, const Grid& grid, bool hasDuels,
                            Strays& strays) {
  if (grid.size() > kLargestChaosSize) return {};
  return MarkReader(meanings, grid, hasDuels, strays).takeFrom(drawing);
}

}  // namespace dueldoku::sudokupad
