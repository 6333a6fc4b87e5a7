#include "dueldoku/engine/patterns/aligned.hpp"

#include <algorithm>

namespace dueldoku::patterns {
namespace {

class AlignmentSearch {
 public:
  AlignmentSearch(const Pencilmarks& marks, int size, bool firstOnly)
      : marks_(marks), size_(size), firstOnly_(firstOnly), excluders_(marks.cellCount()) {
    Cells small;
    for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
      if (const int count = marks.candidates(cell).size(); count >= 2 && count <= size) small.push_back(cell);
    }
    for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
      if (marks.candidates(cell).size() < 2) continue;
      std::copy_if(small.begin(), small.end(), std::back_inserter(excluders_[cell]),
                   [&](Cell other) { return marks.sees(cell, other); });
      if (excluders_[cell].size() >= 2) eligible_.push_back(cell);
    }
  }

  std::vector<Alignment> run() && {
    for (const Cell second : eligible_) {
      for (const Cell first : eligible_) {
        if (first >= second || done()) break;
        if (!narrow(excluders_[first], second, ofPair_)) continue;
        if (size_ == 2) {
          weigh({first, second}, ofPair_);
        } else {
          addThird(first, second);
        }
      }
    }
    return std::move(found_);
  }

 private:
  bool done() const { return firstOnly_ && !found_.empty(); }

  /// Returns whether enough excluders are left for anything that a subset would not show.
  bool narrow(const Cells& excluders, Cell cell, Cells& left) const {
    left.clear();
    for (const Cell each : excluders) {
      if (marks_.sees(each, cell)) left.push_back(each);
    }
    return left.size() >= 2;
  }

  /// The third cell could itself be an excluder of one of the two.
  void addThird(Cell first, Cell second) {
    thirds_.clear();
    std::set_union(excluders_[first].begin(), excluders_[first].end(), excluders_[second].begin(),
                   excluders_[second].end(), std::back_inserter(thirds_));
    for (const Cell third : thirds_) {
      if (third != first && third != second && !done() && narrow(ofPair_, third, ofTriple_))
        weigh({first, second, third}, ofTriple_);
    }
  }

  void weigh(std::initializer_list<Cell> cells, const Cells& excluders) {
    Values offered;
    for (const Cell cell : cells) offered |= marks_.candidates(cell);
    trial_.excluders.clear();
    std::copy_if(excluders.begin(), excluders.end(), std::back_inserter(trial_.excluders),
                 [&](Cell each) { return marks_.candidates(each).within(offered); });
    if (trial_.excluders.empty()) return;
    trial_.cells = cells;
    for (std::size_t index = 0; index < cells.size(); ++index) {
      for (const int digit : marks_.candidates(trial_.cells[index])) {
        if (!allowed(index, digit)) trial_.struck.push_back({trial_.cells[index], digit});
      }
    }
    if (trial_.struck.empty()) return;
    found_.push_back(trial_);
    trial_.struck.clear();
  }

  bool allowed(std::size_t index, int digit) const {
    const Cell own = trial_.cells[index];
    const Cell next = trial_.cells[(index + 1) % size_];
    const Cell last = trial_.cells[(index + 2) % size_];
    const auto besides = [&](Cell cell, Cell other, int taken) {
      return marks_.sees(cell, other) ? marks_.candidates(cell).without(taken) : marks_.candidates(cell);
    };
    for (const int second : besides(next, own, digit)) {
      for (const int third :
           size_ == 2 ? Values{digit} : besides(last, own, digit) & besides(last, next, second)) {
        if (emptiedBy(marks_, trial_, {digit, second, third}) == kNoCell) return true;
      }
    }
    return false;
  }

  const Pencilmarks& marks_;
  int size_;
  bool firstOnly_;
  std::vector<Cells> excluders_;
  Cells eligible_;
  // Reused, since there are tens of thousands of triples.
  Cells ofPair_;
  Cells ofTriple_;
  Cells thirds_;
  Alignment trial_;
  std::vector<Alignment> found_;
};

}  // namespace

std::vector<Alignment> alignments(const Pencilmarks& marks, int size, bool firstOnly) {
  return AlignmentSearch(marks, size, firstOnly).run();
}

void forEachCombination(const Pencilmarks& marks, const Cells& cells,
                        const std::function<void(std::span<const int>)>& visit) {
  std::vector<int> digits;
  const auto extend = [&](const auto& self) -> void {
    if (digits.size() == cells.size()) return visit(digits);
    Values left = marks.candidates(cells[digits.size()]);
    for (std::size_t index = 0; index < digits.size(); ++index) {
      if (marks.sees(cells[index], cells[digits.size()])) left.remove(digits[index]);
    }
    for (const int digit : left) {
      digits.push_back(digit);
      self(self);
      digits.pop_back();
    }
  };
  extend(extend);
}

Cell emptiedBy(const Pencilmarks& marks, const Alignment& alignment, Values digits) {
  for (const Cell cell : alignment.excluders) {
    if (marks.candidates(cell).within(digits)) return cell;
  }
  return kNoCell;
}

}  // namespace dueldoku::patterns
