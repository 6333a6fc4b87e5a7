#include "dueldoku/rating/explainer/patterns/forcing_chains.hpp"

#include <algorithm>
#include <limits>

namespace dueldoku::patterns {

Difficulty ForcingChains::difficultyOf(const ForcingChain& chain) const {
  constexpr std::array kBases{75, 80, 85, 90};
  return kBases.at(static_cast<std::size_t>(forcing_)) + surchargeForNodes(chain.complexity);
}

void ForcingChains::search(const Links& links, Forcing forcing, std::size_t most, Moment since) {
  links_ = &links;
  forcing_ = forcing;
  most_ = most;
  found_.clear();
  followed_.assign(2 * links.count(), false);
  if (branches_.size() < followed_.size()) branches_.resize(followed_.size());
  for (int index = 0; index < links.count(); ++index) {
    const int cell = links.unitsOf(index)[kCellUnit];
    // Static chains from two candidates are plain chains.
    if (links.membersOf(cell).size() < (forcing == Forcing::Static ? 3U : 2U)) continue;
    if (forcing == Forcing::Nishio && !links.marks().digitChanged(links.at(index).digit, since)) continue;
    searchFrom(index);
    if (forcing != Forcing::Nishio && index == links.membersOf(cell).back())
      addAgreements(ForcingChain::Kind::Cell, cell);
  }
}

void ForcingChains::searchFrom(int index) {
  const std::array<int, 4>& units = links_->unitsOf(index);
  const std::array<int, 4>& strong = links_->strong(index);
  if (forcing_ != Forcing::Static) {
    addContradiction(onNode(index));
    // Without a strong link, nothing follows from its being false.
    if (forcing_ == Forcing::DynamicPlus || *std::max_element(strong.begin(), strong.end()) >= 0) {
      addContradiction(offNode(index));
      if (forcing_ != Forcing::Nishio && strong[kCellUnit] < 0)
        addAgreements(ForcingChain::Kind::OnAndOff, {onNode(index), offNode(index)});
    }
  }
  for (const int unit : std::span(units).subspan(1)) {
    const std::span<const int> members = links_->membersOf(unit);
    if (forcing_ != Forcing::Nishio && members.size() > 1 && members.front() == index)
      addAgreements(ForcingChain::Kind::House, unit);
  }
}

const Implications& ForcingChains::follow(Node supposed) {
  if (!followed_[supposed]) branches_[supposed].follow(*links_, forcing_, supposed, mostNodes());
  followed_[supposed] = true;
  return branches_[supposed];
}

int ForcingChains::mostNodes() const {
  return found_.size() < most_ ? std::numeric_limits<int>::max() : found_.back().complexity;
}

int ForcingChains::nodesBehind(Node supposed, Node node) {
  branch(supposed).ancestry(*links_, node, ancestry_);
  return static_cast<int>(ancestry_.size());
}

void ForcingChains::addContradiction(Node supposed) {
  const Implications& follows = follow(supposed);
  const Node clash = follows.clash();
  if (clash == kNoNode || follows.depth(clash) + follows.depth(opposite(clash)) > mostNodes()) return;
  add({ForcingChain::Kind::Contradiction,
       nodesBehind(supposed, clash) + nodesBehind(supposed, opposite(clash)),
       opposite(supposed),
       {supposed}});
}

void ForcingChains::addAgreements(ForcingChain::Kind kind, int unit) {
  cases_.clear();
  for (const int member : links_->membersOf(unit)) cases_.push_back(onNode(member));
  addAgreements(kind, cases_);
}

void ForcingChains::addAgreements(ForcingChain::Kind kind, const std::vector<Node>& suppositions) {
  for (const Node supposed : suppositions) follow(supposed);
  for (const bool on : {true, false}) {
    for (const Node node : branch(suppositions.front()).reached(on)) {
      const auto reaches = [&](Node supposed) { return branch(supposed).reaches(node); };
      if (!std::all_of(suppositions.begin() + 1, suppositions.end(), reaches)) continue;
      int nodes = 0;
      for (const Node supposed : suppositions) nodes += branch(supposed).depth(node);
      // A static branch is one line of nodes, which its depth counts.
      for (const Node supposed : suppositions) {
        if (forcing_ != Forcing::Static && nodes <= mostNodes())
          nodes += nodesBehind(supposed, node) - branch(supposed).depth(node);
      }
      if (nodes <= mostNodes()) add({kind, nodes, node, suppositions});
    }
  }
}

void ForcingChains::add(ForcingChain chain) {
  const auto simpler = [](const ForcingChain& a, const ForcingChain& b) {
    return std::pair(a.complexity, a.kind) < std::pair(b.complexity, b.kind);
  };
  const auto rival = std::find_if(found_.begin(), found_.end(), [&](const ForcingChain& each) {
    return each.conclusion == chain.conclusion;
  });
  if (rival != found_.end()) {
    if (!simpler(chain, *rival)) return;
    found_.erase(rival);
  }
  const auto place = std::upper_bound(found_.begin(), found_.end(), chain, simpler);
  found_.insert(place, std::move(chain));
  if (found_.size() > most_) found_.pop_back();
}

}  // namespace dueldoku::patterns
