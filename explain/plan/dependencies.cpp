#include "dueldoku/explain/plan/dependencies.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <set>

namespace dueldoku {
namespace {

/// Marks all that can be reached from `roots`.
template <class AnyGraph>
std::vector<bool> reachable(const AnyGraph& graph, const std::vector<int>& roots) {
  std::vector<boost::default_color_type> colours(boost::num_vertices(graph), boost::white_color);
  for (const int root : roots) {
    if (colours[root] == boost::white_color)
      boost::depth_first_visit(graph, root, boost::default_dfs_visitor(), colours.data());
  }
  std::vector<bool> reached(colours.size());
  std::transform(colours.begin(), colours.end(), reached.begin(),
                 [](auto colour) { return colour != boost::white_color; });
  return reached;
}

void addSteps(const std::vector<Support>& supports, std::set<int>& steps) {
  for (const Support& support : supports) {
    if (support.step >= 0) steps.insert(support.step);
  }
}

}  // namespace

/// An edge leads from a step to each that it cites.
struct Dependencies::Graph {
  boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS> cites;
};

Dependencies::Dependencies(const State& start, const Steps& steps)
    : ledger_(start), end_(start), graph_(std::make_unique<Graph>()) {
  for (const Step& step : steps) {
    const int index = static_cast<int>(boost::add_vertex(graph_->cites));
    std::set<int> sources;
    supports_.emplace_back();
    for (const Fact& premise : step.because) {
      const bool known = end_.knows(premise);
      addSteps(supports_.back().emplace_back(known ? ledger_.supportOf(premise, end_, index)
                                                   : std::vector<Support>()),
               sources);
    }
    for (const int source : sources) boost::add_edge(index, source, graph_->cites);
    end_.apply(step.concludes);
    ledger_.record(index, step.concludes);
  }
}

Dependencies::~Dependencies() = default;

std::vector<int> Dependencies::sourcesOf(int step) const {
  const auto [first, last] = boost::adjacent_vertices(step, graph_->cites);
  return {first, last};
}

std::vector<int> Dependencies::suppliersOf(const Facts& goals) const {
  const int count = static_cast<int>(supports_.size());
  if (isContradiction(goals)) return {count - 1};
  std::set<int> suppliers;
  for (const Fact& goal : goals) addSteps(ledger_.supportOf(goal, end_, count), suppliers);
  return {suppliers.begin(), suppliers.end()};
}

std::vector<bool> Dependencies::neededFor(const std::vector<int>& roots) const {
  return reachable(graph_->cites, roots);
}

int Dependencies::dependantCount(int step) const {
  const std::vector<bool> reached = reachable(boost::make_reverse_graph(graph_->cites), {step});
  return static_cast<int>(std::count(reached.begin(), reached.end(), true)) - 1;
}

}  // namespace dueldoku
