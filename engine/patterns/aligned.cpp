#include "dueldoku/engine/patterns/aligned.hpp"

#include <algorithm>

namespace dueldoku::patterns {
namespace {

/// A cell has fewer than 128 peers, so its excluders fit a mask.
using Mask = CellSet;

class AlignmentSearch {
 public:
  AlignmentSearch(const Pencilmarks& marks, int size, bool firstOnly)
      : marks_(marks),
        size_(size),
        firstOnly_(firstOnly),
        excluders_(marks.cellCount()),
        peerStarts_(marks.cellCount()),
        seen_(marks.cellCount()) {
    for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
      if (const int count = marks.candidates(cell).size(); count < 2 || count > size) continue;
      peerStarts_[cell] = peers_.size();
      forEachOpenPeer(cell, [&](Cell peer) {
        if (excluders_[peer].empty()) excluders_[peer].reserve(marks.size() + marks.size());
        excluders_[peer].push_back(cell);
        peers_.push_back(peer);
      });
      peers_.push_back(kNoCell);
    }
  }

  std::vector<Alignment> run() && {
    for (Cell second = 0; second < marks_.cellCount() && !done(); ++second) {
      if (excluders_[second].size() < 2) continue;
      std::fill(seen_.begin(), seen_.end(), Mask{});
      for (int index = 0; index < static_cast<int>(excluders_[second].size()); ++index) {
        const Mask bit{index};
        for (std::size_t at = peerStarts_[excluders_[second][index]]; peers_[at] != kNoCell; ++at)
          seen_[peers_[at]] |= bit;
      }
      for (Cell first = 0; first < second && !done(); ++first) {
        if (!enough(seen_[first])) continue;
        if (size_ == 2) {
          weigh({first, second}, seen_[first]);
        } else {
          addThird(first, second);
        }
      }
    }
    return std::move(found_);
  }

 private:
  bool done() const { return firstOnly_ && !found_.empty(); }
  /// With one excluder, a subset or a wing would show the same.
  static bool enough(Mask excluders) { return !excluders.empty() && !excluders.single(); }

  template <class Visit>
  void forEachOpenPeer(Cell cell, const Visit& visit) const {
    const int region = marks_.housesOf(cell)[kRegion];
    for (const int house : marks_.housesOf(cell)) {
      for (const Cell peer : marks_.cellsOf(house)) {
        const Values candidates = marks_.candidates(peer);
        if (peer != cell && !candidates.empty() && !candidates.single() &&
            (house == region || marks_.housesOf(peer)[kRegion] != region))
          visit(peer);
      }
    }
  }

  /// The third cell could itself be an excluder of one of the two.
  void addThird(Cell first, Cell second) {
    const auto tryThird = [&](Cell third) {
      const Mask shared = seen_[first] & seen_[third];
      if (enough(shared) && third != first && third != second && !done())
        weigh({first, second, third}, shared);
    };
    for (const Cell third : excluders_[second]) tryThird(third);
    for (const Cell third : excluders_[first]) {
      if (!marks_.sees(third, second)) tryThird(third);
    }
  }

  /// `excluders` are places among those of the second cell.
  void weigh(std::initializer_list<Cell> cells, Mask excluders) {
    Values offered;
    for (const Cell cell : cells) offered |= marks_.candidates(cell);
    trial_.excluders.clear();

    for (const int index : excluders) {
      const Cell excluder = excluders_[std::data(cells)[1]][index];
      if (!marks_.candidates(excluder).within(offered)) continue;
      trial_.excluders.push_back(excluder);
    }
    if (trial_.excluders.empty()) return;
    trial_.cells = cells;
    const std::array<Values, 3> allowed = allowedDigits();
    for (std::size_t index = 0; index < cells.size(); ++index)
      addCandidates(marks_, trial_.cells[index], Values::everything() - allowed.at(index), trial_.struck);
    if (trial_.struck.empty()) return;
    found_.push_back(trial_);
    trial_.struck.clear();
  }

  /// For each cell, the digits that are in some allowed combination.
  std::array<Values, 3> allowedDigits() const {
    const Cells& cells = trial_.cells;
    const auto besides = [&](Cell cell, Cell other) {
      return marks_.sees(cell, other) ? Values::everything() : Values{};
    };
    const Values secondSeesFirst = besides(cells[1], cells[0]);
    const Values lastSeesFirst = besides(cells.back(), cells[0]);
    const Values lastSeesSecond = besides(cells.back(), cells[1]);
    std::array<Values, 3> allowed;
    for (const int first : marks_.candidates(cells[0])) {
      for (const int second : marks_.candidates(cells[1]) - (secondSeesFirst & Values{first})) {
        const Values taken{first, second};
        Values thirds = size_ == 2 ? taken
                                   : marks_.candidates(cells[2]) - (lastSeesFirst & Values{first}) -
                                         (lastSeesSecond & Values{second});
        for (const Cell excluder : trial_.excluders) {
          const Values left = marks_.candidates(excluder) - taken;
          if (left.empty()) thirds = {};
          if (left.single()) thirds -= left;
        }
        if (thirds.empty()) continue;
        allowed = {allowed[0].with(first), allowed[1].with(second), allowed[2] | thirds};
      }
    }
    return allowed;
  }

  const Pencilmarks& marks_;
  int size_;
  bool firstOnly_;
  std::vector<Cells> excluders_;
  /// The open peers of each excluder, ended by `kNoCell`.
  Cells peers_;
  std::vector<std::size_t> peerStarts_;
  /// For each cell, which of the second cell's excluders it sees.
  std::vector<Mask> seen_;
  /// Reused, since there are thousands of triples.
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
