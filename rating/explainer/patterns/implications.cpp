#include "dueldoku/rating/explainer/patterns/implications.hpp"

#include <algorithm>
#include <utility>

namespace dueldoku::patterns {
namespace {

constexpr int kNoCause = -1;

}  // namespace

inline void Implications::reach(Node node, int cause, Node after) {
  Reason& reason = reasons_[node];
  if (reason.depth != 0 || clash_ != kNoNode) return;
  reason = {static_cast<std::int16_t>(cause),
            static_cast<std::uint16_t>((reasons_[after].depth + 1U) & 0x7FFFU)};
  if (reasons_[opposite(node)].depth != 0) {
    clash_ = node;
  } else {
    Queue& queue = isOn(node) ? on_ : off_;
    queue.nodes[queue.size++] = node;
  }
}

inline void Implications::followOff(const Links& links, Forcing forcing, Node off) {
  const int index = candidateOf(off);
  for (int slot = forcing == Forcing::Nishio ? 1 : kCellUnit; slot < 4; ++slot) {
    const int unit = links.unitsOf(index)[slot];
    if (forcing == Forcing::Static) {
      if (const int other = links.strong(index)[slot]; other >= 0) reach(onNode(other), unit, off);
    } else if (const int last = (left_[unit] -= Links::kOneMember + index) - Links::kOneMember;
               last >= 0 && last < links.count()) {
      reach(onNode(last), unit, off);
    }
  }
}

void Implications::follow(const Links& links, Forcing forcing, Node supposed, int mostNodes) {
  supposed_ = supposed;
  clash_ = kNoNode;
  reasons_.assign(2 * links.count(), {});
  on_.restart(links.count());
  off_.restart(links.count());
  patternParents_.clear();
  if (forcing != Forcing::Static) left_ = links.unitTallies();
  reach(supposed, kNoCause, supposed);
  for (std::size_t nextOn = 0, nextOff = 0; clash_ == kNoNode;) {
    if (nextOn < on_.size) {
      const Node on = on_.nodes[nextOn++];
      if (forcing == Forcing::Static && depth(on) >= mostNodes) break;
      for (const int other : links.weak(candidateOf(on), forcing != Forcing::Nishio))
        reach(offNode(other), on, on);
      continue;
    }
    if (nextOff == off_.size && forcing == Forcing::DynamicPlus) usePatterns(links);
    if (nextOff == off_.size) break;
    followOff(links, forcing, off_.nodes[nextOff++]);
  }
}

void Implications::usePatterns(const Links& links) {
  Pencilmarks now = links.marks();
  for (const Node off : off_.all()) now.strike(links.at(candidateOf(off)));
  const std::size_t before = off_.size;
  const auto use = [&](const Confinements& patterns) {
    for (const Confinement& pattern : patterns) strikeBy(links, pattern);
    return off_.size > before;
  };
  // What was there to be seen at the start does not follow from the supposition.
  const Moment start = links.marks().now();
  use(lockedCandidates(now, true, start));
  if (!use(lockedCandidates(now, false, start)) && !use(hiddenSubsets(now, 2, start)) &&
      !use(nakedSubsets(now, 2, start)))
    use(fishes(now, 2, start));
}

void Implications::strikeBy(const Links& links, const Confinement& pattern) {
  const Pencilmarks& start = links.marks();
  Candidates gone;
  for (const int house : pattern.houses) {
    for (int position = 0; position < start.size(); ++position) {
      if (pattern.positions.has(position) != pattern.naked) continue;
      addCandidates(start, start.cellsOf(house)[position],
                    pattern.naked ? Values::everything() - pattern.digits : pattern.digits, gone);
    }
  }
  if (gone.empty()) return;
  std::vector<Node> parents;
  for (const Candidate candidate : gone) parents.push_back(offNode(links.indexOf(candidate)));
  for (const Candidate candidate : pattern.struck) {
    const Node off = offNode(links.indexOf(candidate));
    if (reasons_[off].depth == 0) patternParents_[off] = parents;
    reach(off, kNoCause, parents.front());
  }
}

void Implications::ancestry(const Links& links, Node node, std::vector<Node>& nodes) const {
  nodes.clear();
  const auto list = [&](Node each) {
    if (reasons_[each].listed == 0) nodes.push_back(each);
    reasons_[each].listed = 1;
  };
  list(node);
  for (std::size_t next = 0; next < nodes.size();) {
    const Node each = nodes[next++];
    const int cause = reasons_[each].cause;
    if (each == supposed_) continue;
    if (cause == kNoCause) {
      for (const Node parent : patternParents_.at(each)) list(parent);
    } else if (!isOn(each)) {
      list(cause);
    } else {
      for (const int member : links.membersOf(cause)) {
        if (member != candidateOf(each)) list(offNode(member));
      }
    }
  }
  for (const Node each : nodes) reasons_[each].listed = 0;
}

}  // namespace dueldoku::patterns
