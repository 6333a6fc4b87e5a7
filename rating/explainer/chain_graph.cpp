#include "dueldoku/rating/explainer/chain_graph.hpp"

#include <algorithm>
#include <utility>

#include <cstring>
#include <numeric>
#include "dueldoku/engine/vector_code.hpp"

namespace dueldoku {
namespace {

/// So many candidates are supposed at once, each in a bit of its own.
constexpr int kBatch = 256;
using Sources = Bits256;

/// What follows from each source of a batch, one hop at a time.
struct Wavefront {
  /// For each candidate: the sources that make it true, those that have just done so, and those that its
  /// being true makes false.
  struct Marks {
    Sources reached{};
    Sources fresh{};
    Sources next{};
    Sources threatened{};
  };

  std::vector<Marks> marks;
  /// The sources that the last hop has made false.
  Sources refuted{};
};

/// Returns whether anything new was reached.
DUELDOKU_VECTOR_CODE bool hopOnce(const ChainGraph& graph, std::span<const int> from, Wavefront& front) {
  Wavefront::Marks* const marks = front.marks.data();
  for (const int on : from) {
    const Sources fresh = marks[on].fresh;
    if (fresh.empty()) continue;
    for (const ChainGraph::Hop hop : graph.hopsFrom(on)) marks[hop.on].next.bits |= fresh.bits;
  }
  Sources any{};
  for (const int on : graph.linked()) {
    Wavefront::Marks& each = marks[on];
    each.fresh.bits = each.next.bits & ~each.reached.bits;
    each.reached.bits |= each.next.bits;
    front.refuted.bits |= each.fresh.bits & each.threatened.bits;
    any.bits |= each.fresh.bits;
  }
  return !any.empty();
}

}  // namespace

ChainGraph::ChainGraph(const patterns::Links& links, Allowed allowed)
    : links_(links), allowed_(allowed), hopStarts_(links.count() + 1) {
  // Each candidate's strong links, once each, so that listing the hops takes no branch.
  constexpr int kMostStrong = 4;
  struct Forced {
    std::array<Hop, kMostStrong> hops{};
    int count = 0;
  };
  std::vector<Forced> forced(links.count());
  std::size_t most = kMostStrong;
  for (int off = 0; off < links.count(); ++off) {
    int last = -1;
    for (const int on : strongOf(off)) {
      if (on >= 0 && std::exchange(last, on) != on)
        forced[off].hops[forced[off].count++] = {static_cast<std::int16_t>(off),
                                                 static_cast<std::int16_t>(on)};
    }
    if (forced[off].count > 0) linked_.push_back(off);
    most += forced[off].count * weakOf(off).size();
  }
  hops_.resize(most);
  std::size_t count = 0;
  for (int from = 0; from < links.count(); ++from) {
    for (const int off : weakOf(from)) {
      std::memcpy(&hops_[count], forced[off].hops.data(), sizeof(Forced::hops));
      count += forced[off].count;
    }
    hopStarts_[from + 1] = count;
  }
}

ChainGraph::Shortest ChainGraph::shortestRefutations(int mostNodes) const {
  Shortest shortest;
  for (int first = 0; first < links_.count(); first += kBatch) {
    const int size = std::min(kBatch, links_.count() - first);
    Wavefront front{std::vector<Wavefront::Marks>(links_.count())};
    std::vector<int> sources(size);
    std::iota(sources.begin(), sources.end(), first);
    for (int bit = 0; bit < size; ++bit) {
      front.marks[first + bit].reached.add(bit);
      front.marks[first + bit].fresh.add(bit);
      for (const int other : weakOf(first + bit)) front.marks[other].threatened.add(bit);
    }
    int nodes = 2;
    while (front.refuted.empty() && nodes + 2 <= mostNodes &&
           hopOnce(*this, nodes == 2 ? sources : linked_, front))
      nodes += 2;
    if (front.refuted.empty()) continue;
    if (nodes != shortest.nodes) shortest = {nodes, std::vector<bool>(links_.count())};
    for (int bit = 0; bit < size; ++bit) shortest.startsAt[first + bit] = front.refuted.has(bit);
    mostNodes = nodes;
  }
  return shortest;
}

}  // namespace dueldoku
