// Bounds on a sum line. Joined cells lie in one stretch, so their least is a floor for the line's sum. The
// cells between two borders hold a whole stretch, so their most is a ceiling. A border that would leave a
// stretch below the floor is a join, a join that would take one past the ceiling is a border, and the same
// goes for digits.
#include "dueldoku/clues/sum_lines/techniques/stretches.hpp"

namespace dueldoku::clues::sum_lines {
namespace {

struct Limit {
  Extreme extreme;
  CellSet cells;
  int sum;

  /// Whether this floor lies above that ceiling, or this ceiling below that floor.
  bool crosses(const Limit& other) const {
    return extreme == Extreme::Least ? sum > other.sum : sum < other.sum;
  }
};

class LineBounds {
 public:
  LineBounds(const View& view, const Fact& line, Findings& findings)
      : grid_(view),
        line_(line),
        findings_(findings),
        stretches_(view, line),
        pieces_(stretches_.cutAt(stretches_.borders() | stretches_.open())),
        sections_(stretches_.cutAt(stretches_.borders())) {}

  void examine() {
    const std::optional<Limit> floor = tightest(pieces_, Extreme::Least);
    const std::optional<Limit> ceiling = tightest(sections_, Extreme::Most);
    if (!floor) return;
    if (ceiling && floor->crosses(*ceiling)) {
      if (Explanation* why = findings_.offerContradiction())
        why->say(explain(*why, "sum-line-bounds.none", *floor).with("other", sayLimit(*ceiling)));
      return;
    }
    for (const Span& section : sections_) {
      for (const int link : section.links() & stretches_.open()) {
        tryLink(link, stretches_.span(section.first, link).cells, *floor);
        tryLink(link, stretches_.span(link + 1, section.last).cells, *floor);
      }
      boundDigits(section.cells, *floor);
    }
    for (std::size_t index = 0; ceiling && index < pieces_.size(); ++index) {
      const Span& piece = pieces_[index];
      if (stretches_.open().has(piece.last))
        tryLink(piece.last, piece.cells | pieces_[index + 1].cells, *ceiling);
      boundDigits(piece.cells, *ceiling);
    }
  }

 private:
  static Extreme opposite(Extreme extreme) {
    return extreme == Extreme::Least ? Extreme::Most : Extreme::Least;
  }

  /// Where the cells could be one stretch, its most is no less than that of any part.
  std::optional<Limit> limitOf(CellSet cells, Extreme extreme) const {
    const std::optional<int> sum =
        cells.size() > grid_.view().size() ? std::nullopt : grid_.together(cells).bound(cells, extreme);
    return sum ? std::optional(Limit{extreme, cells, *sum}) : std::nullopt;
  }

  std::optional<Limit> tightest(const std::vector<Span>& spans, Extreme extreme) const {
    std::optional<Limit> best;
    for (const Span& span : spans) {
      const std::optional<Limit> limit = limitOf(span.cells, extreme);
      if (limit && (!best || limit->crosses(*best))) best = limit;
    }
    return best;
  }

  /// Against a floor, the cells are what a border at the link leaves; against a ceiling, what a join makes.
  void tryLink(int link, CellSet cells, const Limit& limit) {
    const std::optional<Limit> supposed = limitOf(cells, opposite(limit.extreme));
    if (!supposed || !supposed->crosses(limit)) return;
    const bool joins = limit.extreme == Extreme::Least;
    Explanation* why = findings_.offer({joins ? stretches_.join(link) : stretches_.join(link).denial()});
    if (why == nullptr) return;
    why->show(Mark::Role::OtherRun, cells);
    why->say(explain(*why, joins ? "sum-line-bounds.join" : "sum-line-bounds.border", limit)
                 .with("link", stretches_.sayLink(link))
                 .with("other", sayLimit(*supposed)));
  }

  void boundDigits(CellSet cells, const Limit& limit) {
    if (cells.size() > grid_.view().size()) return;
    keepWithin(
        grid_.together(cells), cells, opposite(limit.extreme), limit.sum, findings_, [&](Explanation& why) {
          return explain(why,
                         limit.extreme == Extreme::Least ? "sum-line-bounds.low" : "sum-line-bounds.high",
                         limit)
              .with("cells", say::allCells(cells));
        });
  }

  Phrase sayLimit(const Limit& limit) const {
    return say::message(limit.extreme == Extreme::Least ? "sum-line.floor" : "sum-line.ceiling")
        .with("cells", say::allCells(limit.cells))
        .with("bound", grid_.together(limit.cells).sayBound(limit.cells, limit.extreme));
  }

  Phrase explain(Explanation& why, const char* key, const Limit& limit) const {
    why.show(Mark::Role::Focus, limit.cells);
    return explainClue(why, line_, key).with("limit", sayLimit(limit));
  }

  Supposing grid_;
  const Fact& line_;
  Findings& findings_;
  Stretches stretches_;
  /// The cells that are joined in a row, and those between borders.
  std::vector<Span> pieces_;
  std::vector<Span> sections_;
};

}  // namespace

void boundStretches(const View& view, const Fact& line, Findings& findings) {
  LineBounds(view, line, findings).examine();
}

}  // namespace dueldoku::clues::sum_lines
