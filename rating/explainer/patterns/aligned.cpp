#include "dueldoku/rating/explainer/patterns/aligned.hpp"

#include <algorithm>
#include <limits>

namespace dueldoku::patterns {
namespace {

/// A fragment that breaks the rules may be larger than a line.
int mostPeers(const Pencilmarks& marks) {
  std::size_t largest = 0;
  for (int house = 0; house < marks.houseCount(); ++house)
    largest = std::max(largest, marks.cellsOf(house).size());
  return 2 * marks.size() + static_cast<int>(largest);
}

/// A cell has fewer than 128 peers, so its excluders fit a mask. On a 9x9 they fit one word.
template <class Mask>
class AlignmentSearch {
 public:
  AlignmentSearch(const Pencilmarks& marks, int size, Moment since)
      : marks_(marks),
        size_(size),
        since_(since),
        room_(mostPeers(marks)),
        excluders_(marks.cellCount()),
        peers_(marks.cellCount()),
        lists_(2 * marks.cellCount() * room_),
        stirred_(marks.cellCount()),
        partners_(marks.cellCount()),
        unsolved_(marks.houseCount()),
        seen_(marks.cellCount()) {
    for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
      stirred_[cell] = static_cast<char>(changed(cell));
      for (const int kind : {kRegion, kRow, kColumn}) {
        if (marks.candidates(cell).size() > 1)
          unsolved_[marks.housesOf(cell)[kind]].add(marks.positionIn(kind, cell));
      }
      excluders_[cell] = std::span(lists_).subspan(2 * cell * room_, 0);
      peers_[cell] = std::span(lists_).subspan((2 * cell + 1) * room_, 0);
    }
    for (Cell cell = 0; cell < marks.cellCount(); ++cell) {
      if (canExclude(cell)) listPeers(cell);
    }
  }

  std::vector<Alignment> run(std::size_t most) && {
    most_ = most;
    const Cell firstStirred =
        static_cast<Cell>(std::find(stirred_.begin(), stirred_.end(), 1) - stirred_.begin());
    for (Cell second = firstStirred; second < marks_.cellCount() && !done(); ++second) {
      if (excluders_[second].size() < 2) continue;
      lookFrom(second);
      for (const Cell first : partnersOf(second)) {
        if (done()) break;
        if (size_ == 3) {
          addThird(first, second);
        } else if (changed(first) || changed(second) || seen_[first].meets(changedExcluders_)) {
          weigh({first, second, second}, seen_[first]);
        }
      }
    }
    return std::move(found_);
  }

 private:
  /// A pair has its second cell again as the third.
  using Trio = std::array<Cell, 3>;

  bool done() const { return found_.size() >= most_; }
  bool changed(Cell cell) const { return marks_.cellChanged(cell, since_); }
  bool canExclude(Cell cell) const {
    const int count = marks_.candidates(cell).size();
    return count >= 2 && count <= size_;
  }
  /// With one excluder, a subset or a wing would show the same.
  static bool enough(Mask excluders) { return (excluders.bits() & (excluders.bits() - 1)) != 0; }
  static void append(std::span<Cell>& list, Cell cell) {
    list = {list.data(), list.size() + 1};
    list.back() = cell;
  }

  void listPeers(Cell excluder) {
    const int region = marks_.housesOf(excluder)[kRegion];
    for (const int house : marks_.housesOf(excluder)) {
      for (const int position : unsolved_[house]) {
        const Cell peer = marks_.cellsOf(house)[position];
        if (peer == excluder || (house != region && marks_.housesOf(peer)[kRegion] == region)) continue;
        append(excluders_[peer], excluder);
        stirred_[peer] |= static_cast<char>(changed(excluder));
        append(peers_[excluder], peer);
      }
    }
  }

  void lookFrom(Cell second) {
    std::fill(seen_.begin(), seen_.end(), Mask{});
    changedExcluders_ = {};
    for (int index = 0; index < std::ssize(excluders_[second]); ++index) {
      const Cell excluder = excluders_[second][index];
      const Mask bit{index};
      if (changed(excluder)) changedExcluders_ |= bit;
      for (const Cell peer : peers_[excluder]) seen_[peer] |= bit;
    }
  }

  /// The earlier cells that share enough excluders with it, where anything has changed.
  std::span<const Cell> partnersOf(Cell second) {
    std::size_t count = 0;
    for (Cell first = 0; first < second; ++first) {
      partners_[count] = first;
      count += static_cast<std::size_t>(enough(seen_[first])) &
               static_cast<std::size_t>(stirred_[first] | stirred_[second]);
    }
    return std::span(partners_).first(count);
  }

  /// Whether the third cell could itself be an excluder of one of the two.
  bool mayBeThird(Cell third, Cell first, Cell second) const {
    return canExclude(third) && (marks_.sees(third, first) || marks_.sees(third, second));
  }

  void addThird(Cell first, Cell second) {
    const bool pairChanged = changed(first) || changed(second);
    const auto tryThird = [&](Cell third, bool seesSecond) {
      const Mask shared = seen_[first] & seen_[third];
      if (!enough(shared) || !(pairChanged || changed(third) || shared.meets(changedExcluders_))) return;
      if (third == first || third == second || done() || (!seesSecond && marks_.sees(third, second))) return;
      // The same three may have come up in another order.
      if (third < second && mayBeThird(second, first, third)) return;
      if (third < first && mayBeThird(first, third, second)) return;
      weigh({first, second, third}, shared);
    };
    for (const Cell third : excluders_[second]) tryThird(third, true);
    for (const Cell third : excluders_[first]) tryThird(third, false);
  }

  /// `shared` are places among the excluders of the second cell.
  void weigh(const Trio& cells, Mask shared) {
    const std::array own{marks_.candidates(cells[0]), marks_.candidates(cells[1]),
                         marks_.candidates(cells[2])};
    const Values offered = own[0] | own[1] | own[2];
    const std::span<const Cell> all = excluders_[cells[1]];
    std::size_t count = 0;
    for (const int index : shared) {
      excluded_[count] = marks_.candidates(all[index]);
      count += excluded_[count].within(offered) ? 1 : 0;
    }
    if (count == 0) return;
    const std::array<Values, 3> allowed = allowedDigits(cells, std::span(excluded_).first(count));
    if (std::equal(own.begin(), own.begin() + size_, allowed.begin())) return;
    Alignment& alignment = found_.emplace_back(Alignment{{cells.begin(), cells.begin() + size_}, {}});
    for (const int index : shared) {
      if (marks_.candidates(all[index]).within(offered)) alignment.excluders.push_back(all[index]);
    }
    for (int index = 0; index < size_; ++index)
      addCandidates(marks_, cells.at(index), Values::everything() - allowed.at(index), alignment.struck);
  }

  /// For each cell, the digits that are in some combination that leaves each of the `excluded` sets a digit.
  std::array<Values, 3> allowedDigits(const Trio& cells, std::span<const Values> excluded) const {
    const auto besides = [&](Cell cell, Cell other) {
      return marks_.sees(cell, other) ? Values::everything() : Values{};
    };
    const Values secondSeesFirst = besides(cells[1], cells[0]);
    const Values lastSeesFirst = besides(cells[2], cells[0]);
    const Values lastSeesSecond = besides(cells[2], cells[1]);
    std::array<Values, 3> allowed;
    for (const int firstDigit : marks_.candidates(cells[0])) {
      const Values first = Values::fromBits(std::uint64_t{1} << firstDigit);
      for (const int secondDigit : marks_.candidates(cells[1]) - (secondSeesFirst & first)) {
        const Values second = Values::fromBits(std::uint64_t{1} << secondDigit);
        Values thirds =
            size_ == 2 ? second
                       : marks_.candidates(cells[2]) - (lastSeesFirst & first) - (lastSeesSecond & second);
        for (const Values set : excluded) {
          // With one digit left, that is barred; with none, every digit is.
          const std::uint64_t left = (set - first - second).bits();
          thirds -= Values::fromBits(((left & (left - 1)) == 0 ? left : 0) | (left == 0 ? ~left : 0));
        }
        allowed[0] |= thirds.empty() ? Values{} : first;
        allowed[1] |= thirds.empty() ? Values{} : second;
        allowed[2] |= thirds;
      }
    }
    return allowed;
  }

  const Pencilmarks& marks_;
  int size_;
  Moment since_;
  std::size_t most_ = 0;

  std::size_t room_;
  /// For each cell, its excluders; and for each excluder, its open peers. They lie in `lists_`.
  std::vector<std::span<Cell>> excluders_;
  std::vector<std::span<Cell>> peers_;
  Cells lists_;
  /// For each cell, whether it or one of its excluders has changed.
  std::vector<char> stirred_;
  Cells partners_;
  /// For each house, the positions with several candidates.
  std::vector<Mask> unsolved_;
  /// For each cell, which of the second cell's excluders it sees.
  std::vector<Mask> seen_;
  Mask changedExcluders_;
  std::array<Values, Mask::kHighest + 1> excluded_;
  std::vector<Alignment> found_;
};

std::vector<Alignment> searchAlignments(const Pencilmarks& marks, int size, Moment since, std::size_t most) {
  return mostPeers(marks) <= Values::kHighest ? AlignmentSearch<Values>(marks, size, since).run(most)
                                              : AlignmentSearch<CellSet>(marks, size, since).run(most);
}

}  // namespace

std::vector<Alignment> alignments(const Pencilmarks& marks, int size) {
  return searchAlignments(marks, size, {}, std::numeric_limits<std::size_t>::max());
}

std::vector<Alignment> firstAlignment(const Pencilmarks& marks, int size, Moment since) {
  return searchAlignments(marks, size, since, 1);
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
