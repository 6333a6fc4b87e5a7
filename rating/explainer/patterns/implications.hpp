// What follows, breadth first, from supposing one candidate true or false. A true one rules out those weakly
// linked to it, and the last candidate of a unit is true. Needs known regions.
#pragma once

#include <map>

#include "dueldoku/rating/explainer/patterns/basics.hpp"
#include "dueldoku/rating/explainer/patterns/links.hpp"

namespace dueldoku::patterns {

/// That a candidate is true ("on") or false ("off").
using Node = int;
inline constexpr Node kNoNode = -1;
inline Node onNode(int index) { return 2 * index + 1; }
inline Node offNode(int index) { return 2 * index; }
inline bool isOn(Node node) { return (node & 1) != 0; }
inline Node opposite(Node node) { return node ^ 1; }
inline int candidateOf(Node node) { return node >> 1; }

enum class Forcing {
  /// One digit, and its eliminations are kept.
  Nishio,
  /// Only the links that are there at the start.
  Static,
  /// Eliminations are kept, and make further links.
  Dynamic,
  /// At a stall it also uses locked candidates, pairs and X-Wings.
  DynamicPlus,
};

class Implications {
 public:
  /// Forgets what was followed before. Stops at the first contradiction, and with static links, where a node
  /// would have more than `mostNodes` behind it.
  void follow(const Links& links, Forcing forcing, Node supposed, int mostNodes);

  Node supposed() const { return supposed_; }
  /// The nodes reached of one kind, in order.
  std::span<const Node> reached(bool on) const { return on ? on_.all() : off_.all(); }
  bool reaches(Node node) const { return reasons_[node].depth != 0 && node != clash_; }
  /// A node that follows although its opposite does too, or `kNoNode`.
  Node clash() const { return clash_; }
  /// No more than its `ancestry` has.
  int depth(Node node) const { return reasons_[node].depth; }
  /// For an "on" node: the unit of which it was the last candidate.
  int unitOf(Node node) const { return reasons_[node].cause; }
  /// The node and all that it rests on, each once.
  void ancestry(const Links& links, Node node, std::vector<Node>& nodes) const;

 private:
  /// Small, since each supposition clears one for every node. A 25x25 has 31,250 nodes.
  struct Reason {
    /// A unit, or for an "off" node its parent; -1 for the supposition and for what a pattern struck.
    std::int16_t cause = 0;
    std::uint16_t depth : 15 = 0;
    /// Set only during `ancestry`.
    mutable std::uint16_t listed : 1 = 0;
  };

  /// Has room for every candidate, so that adding one needs no test.
  struct Queue {
    std::vector<Node> nodes;
    std::size_t size = 0;

    std::span<const Node> all() const { return std::span(nodes).first(size); }
    void restart(int room) {
      nodes.resize(room);
      size = 0;
    }
  };

  void reach(Node node, int cause, Node after);
  void followOff(const Links& links, Forcing forcing, Node off);
  void usePatterns(const Links& links);
  void strikeBy(const Links& links, const Confinement& pattern);

  Node supposed_ = kNoNode;
  Node clash_ = kNoNode;
  std::vector<Reason> reasons_;
  Queue on_;
  Queue off_;
  /// The `unitTallies` of the candidates that are not struck.
  std::vector<int> left_;
  std::map<Node, std::vector<Node>> patternParents_;
};

}  // namespace dueldoku::patterns
