// Forcing chains, as Sudoku Explainer finds and rates them: a supposition that contradicts itself, or cases
// that cover everything and agree. Needs known regions.
#pragma once

#include "dueldoku/rating/explainer/patterns/implications.hpp"

namespace dueldoku::patterns {

struct ForcingChain {
  /// In the order that breaks ties.
  enum class Kind { OnAndOff, Cell, House, Contradiction };

  Kind kind;
  /// The nodes of all its branches.
  int complexity;
  Node conclusion;
  /// What each branch supposes.
  std::vector<Node> suppositions;
};

class ForcingChains {
 public:
  /// Keeps the `most` simplest chains that conclude different things.
  void search(const Links& links, Forcing forcing, std::size_t most, Moment since = {});

  /// The simplest first.
  const std::vector<ForcingChain>& found() const { return found_; }
  Difficulty difficultyOf(const ForcingChain& chain) const;
  const Implications& branch(Node supposed) const { return branches_[supposed]; }

 private:
  const Implications& follow(Node supposed);
  void searchFrom(int index);
  void addContradiction(Node supposed);
  void addAgreements(ForcingChain::Kind kind, const std::vector<Node>& suppositions);
  void addAgreements(ForcingChain::Kind kind, int unit);
  /// No chain with more nodes is kept.
  int mostNodes() const;
  int nodesBehind(Node supposed, Node node);
  void add(ForcingChain chain);

  const Links* links_ = nullptr;
  Forcing forcing_ = Forcing::Static;
  std::size_t most_ = 1;
  /// By supposition. They keep their memory from one search to the next.
  std::vector<Implications> branches_;
  std::vector<bool> followed_;
  std::vector<Node> ancestry_;
  std::vector<Node> cases_;
  std::vector<ForcingChain> found_;
};

}  // namespace dueldoku::patterns
