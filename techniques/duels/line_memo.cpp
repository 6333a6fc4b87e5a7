#include "dueldoku/techniques/duels/line_memo.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

constexpr unsigned kSlotBits = 17;

/// A 64-bit digest of some numbers. Two lines that shared one could only cost a deduction, never give one.
class Digest {
 public:
  void add(std::uint64_t number) {
    constexpr std::uint64_t kMix = 0x9E3779B97F4A7C15U;
    value_ = (value_ ^ number) * kMix;
    value_ ^= value_ >> 32U;
  }
  std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

Digest digestOf(const View& view, int line) {
  const std::span<const Cell> cells = view.grid().line(line);
  Digest digest;
  for (const Cell cell : cells) {
    std::uint64_t flags = view.digit(cell) != 0 ? 1 : 0;
    if (cell != cells.back()) {
      const Edge edge{cell, cell + cells[1] - cells[0]};
      flags |= (view.joined(edge.near, edge.far) ? 2U : 0U) | (view.separate(edge.near, edge.far) ? 4U : 0U) |
               (view.knowsNoTie(edge) ? 8U : 0U);
      // Points lie in the middle bits, clear of the digits and flags.
      flags |= view.points(edge).bits();
    }
    digest.add(flags | (view.candidates(cell).bits() << 4U));
  }
  const CellSet area = view.grid().lineCells(line);
  for (const std::span<const Fact> notes : {view.sums(), view.runs()}) {
    for (const Fact& note : notes) {
      if (!area.has(note.a) || !note.cells.within(area)) continue;
      digest.add(static_cast<std::uint64_t>(note.cells.bits() ^ (note.cells.bits() >> 64U)) ^
                 note.points.bits());
      digest.add(note.a * 16 + static_cast<int>(note.kind));
      digest.add(note.values.bits());
    }
  }
  return digest;
}

/// Passes offers on, and notes whether any was news.
class Listener final : public Findings {
 public:
  Listener(const View& view, Findings& findings) : view_(view), findings_(findings) {}

  bool heardNews() const { return news_; }
  const Footprint& basis() const { return basis_; }

 private:
  Explanation* take(Facts concludes, Burden burden) override {
    const auto known = [&](const Fact& fact) { return view_.knows(fact); };
    news_ = news_ || !std::all_of(concludes.begin(), concludes.end(), known);
    return findings_.offer(std::move(concludes), burden);
  }

  const View& view_;
  Findings& findings_;
  bool news_ = false;
};

}  // namespace

Technique rememberingLines(Technique technique) {
  Digest name;
  for (const char letter : technique.name) name.add(letter);
  technique.examine = [examine = std::move(technique.examine), onEdges = technique.sites == Sites::Edges,
                       name](const View& view, int site, Findings& findings) {
    thread_local std::vector<std::uint64_t> fruitless(std::size_t{1} << kSlotBits);
    const Grid& grid = view.grid();
    const int line = onEdges ? grid.lineOf(grid.edges()[site]) : site;
    Digest question = digestOf(view, line);
    question.add(name.value() + site);
    std::uint64_t& slot = fruitless[question.value() >> (64U - kSlotBits)];
    if (slot != question.value()) {
      Listener listener(view, findings);
      examine(view, site, listener);
      // What needs no look at the digits is found quickly, and is worth resting on less.
      if (listener.basis().digits.empty()) return findings.restsOn(listener.basis());
      if (!listener.heardNews()) slot = question.value();
    }
    // The same whether it was remembered or not, so that work counts do not depend on earlier puzzles.
    Footprint basis = Footprint::along(line < grid.size(), grid.lineCells(line));
    basis.digits = grid.lineCells(line);
    findings.restsOn(basis);
  };
  return technique;
}

}  // namespace dueldoku::techniques
