// Which steps of a path rest on which.
#pragma once

#include <memory>
#include <vector>

#include "dueldoku/engine/proof/ledger.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku {

class Dependencies {
 public:
  /// A premise that is not known when it is cited rests on nothing here: an author may have cut steps.
  Dependencies(const State& start, const Steps& steps);
  Dependencies(const Dependencies&) = delete;
  Dependencies& operator=(const Dependencies&) = delete;
  ~Dependencies();

  /// What one premise of a step rests on.
  const std::vector<Support>& supportOf(int step, int premise) const { return supports_[step][premise]; }
  /// The steps whose conclusions this one cites, in order.
  std::vector<int> sourcesOf(int step) const;
  /// The steps that supply these facts at the end of the path. For a contradiction that is the last step.
  std::vector<int> suppliersOf(const Facts& goals) const;
  /// For each step, whether it is one of `roots` or they rest on it.
  std::vector<bool> neededFor(const std::vector<int>& roots) const;
  /// How many steps rest on this one, directly or not.
  int dependantCount(int step) const;

 private:
  struct Graph;

  Ledger ledger_;
  State end_;
  std::vector<std::vector<std::vector<Support>>> supports_;
  std::unique_ptr<Graph> graph_;
};

}  // namespace dueldoku
