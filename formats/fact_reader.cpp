#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "dueldoku/clues/kinds.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/fact_signs.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

WrittenOrder orderOf(const std::vector<int>& written) {
  WrittenOrder order;
  for (auto item = written.rbegin(); item != written.rend(); ++item) {
    const auto place =
        std::count_if(written.begin(), written.end(), [&](int other) { return other < *item; });
    order.places = (order.places << kOrderBits) | (place + 1);
  }
  return order;
}

class FactReader final : public ClueText {
 public:
  FactReader(std::string_view text, const Grid& grid) : whole_(text), rest_(text), grid_(grid) {}

  Fact fact() {
    if (!startsWithCell()) return named();
    const Cell first = cell();
    for (const auto& [sign, kind] : kRelations) {
      if (skip(sign)) return relation(first, sign, kind);
    }
    Fact fact = Fact::digitIn(first, {});
    fact.values = listed(fact, "a digit");
    return fact;
  }

  const Grid& grid() const override { return grid_; }
  std::string_view rest() const override { return rest_; }

  Cell cell() override {
    if (!skip("r")) fail("expected a cell such as r1c2");
    const int row = number(false);
    if (!skip("c")) fail("expected a cell such as r1c2");
    const int column = number(false);
    if (row < 1 || column < 1 || row > grid_.size() || column > grid_.size()) {
      fail(fmt::format("r{}c{} is off the {}x{} grid", row, column, grid_.size(), grid_.size()));
    }
    return grid_.cellAt(row - 1, column - 1);
  }

  void end() const {
    if (!rest_.empty()) fail(fmt::format("unexpected {}", inQuotes(rest_)));
  }

  [[noreturn]] void fail(const std::string& cause) const override {
    throw InputError(fmt::format("{}: {}", inQuotes(whole_), cause));
  }

 private:
  bool startsWithCell() const {
    return rest_.size() > 1 && isOneOf(rest_[0], "rR") && isOneOf(rest_[1], "0123456789");
  }

  Fact named() {
    if (skip("false")) return Fact::contradiction();
    if (skip("sum(")) return sum();
    if (skip("length(")) return run(Fact::Kind::RunLength);
    if (skip("total(")) return run(Fact::Kind::RunTotal);
    if (skip("points(")) return points();
    if (skip("score(")) return score();
    for (const ClueKind* kind : clueKinds()) {
      if (skip(fmt::format("{}(", kind->name))) return clue(*kind);
    }
    fail("expected a cell such as r1c2");
  }

  bool skip(std::string_view word) override {
    const auto same = [](char expected, char found) {
      return std::tolower(static_cast<unsigned char>(expected)) ==
             std::tolower(static_cast<unsigned char>(found));
    };
    if (rest_.size() < word.size() || !std::equal(word.begin(), word.end(), rest_.begin(), same))
      return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  void expect(std::string_view word) override {
    if (!skip(word)) fail(fmt::format("expected \"{}\"", word));
  }

  int number(bool withSign) override {
    const bool negative = withSign && (skip("-") || skip("−"));
    if (withSign && !negative) skip("+");
    unsigned short value = 0;  // NOLINT(google-runtime-int): any number that overflows it is out of range.
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc())
      fail(error == std::errc::invalid_argument ? "expected a number" : "the number is too large");
    rest_.remove_prefix(end - rest_.data());
    return negative ? -value : value;
  }

  template <class Set>
  Set values(Fact& fact, int low, int high, std::string_view what) {
    fact.negated = skip("!=");
    if (!fact.negated) expect("=");
    const bool braced = skip("{");
    Set set;
    do {
      const int value = number(low < 0);
      if (value < low || value > high) fail(fmt::format("{} must be from {} to {}", what, low, high));
      set.add(value);
    } while (braced && skip(","));
    if (braced) expect("}");
    return set;
  }

  Values listed(Fact& fact, std::string_view what) {
    const Values listable = listableValues(fact.kind, grid_);
    return values<Values>(fact, listable.min(), listable.max(), what);
  }

  void requireTouching(Cell a, Cell b) const {
    if (grid_.distance(a, b) != 1) fail(fmt::format("{} and {} do not touch", grid_.name(a), grid_.name(b)));
  }

  Fact relation(Cell first, std::string_view sign, Fact::Kind kind) {
    const Cell second = cell();
    if (first == second) fail("it names one cell twice");
    const Fact fact{.kind = kind, .a = sign == "<" ? second : first, .b = sign == "<" ? first : second};
    if (fact.concernsDuels()) requireTouching(first, second);
    return fact;
  }

  std::vector<Cell> cellList() {
    std::vector<Cell> cells;
    do {
      const Cell next = cell();
      if (std::find(cells.begin(), cells.end(), next) != cells.end()) fail("it names one cell twice");
      cells.push_back(next);
    } while (skip(","));
    return cells;
  }

  int bearing() {
    for (const std::size_t letters : {2, 1}) {
      for (int index = 0; index < static_cast<int>(kCompass.size()); ++index) {
        if (kCompass.at(index).name.size() == letters && skip(lowerCase(kCompass.at(index).name)))
          return index;
      }
    }
    fail("expected a direction: N, NE, E, SE, S, SW, W or NW");
  }

  Fact clue(const ClueKind& kind) {
    if (grid_.size() > kLargestChaosSize) fail("this clue needs a grid of at most 9x9");
    if (kind.form == ClueKind::Form::Own) return kind.read(kind, *this);
    const std::vector<Cell> written =
        kind.form == ClueKind::Form::CellsAndTotal ? cellList() : std::vector{cell()};
    const CellSet cells = CellSet::of(written);
    std::vector<int> bearings;
    Fact fact{.kind = Fact::Kind::Clue, .a = cells.min(), .cells = cells, .clueKind = &kind};
    while (kind.form == ClueKind::Form::CellAndBearings && (fact.values.empty() || rest_.starts_with(','))) {
      if (!skip(",")) fail("expected a direction after the cell, such as \",E\"");
      const int next = bearing();
      if (fact.values.has(next)) fail("it names one direction twice");
      fact.values.add(bearings.emplace_back(next));
    }
    expect(")");
    fact.order = orderOf(bearings.empty() ? written : bearings);
    if (kind.form != ClueKind::Form::CellsAndTotal) return fact;
    if (cells.size() > grid_.size()) fail(fmt::format("a {} has at most {} cells", kind.name, grid_.size()));
    fact.values = values<Values>(fact, 1, kTotalLimit - 1, "a total");
    if (fact.negated || !fact.values.single()) fail("the total is one number");
    return fact;
  }

  Fact sum() {
    if (grid_.size() > kLargestChaosSize) fail("sums need a grid of at most 9x9");
    const CellSet cells = CellSet::of(cellList());
    expect(")");
    Fact fact = Fact::sumIn(cells, {});
    fact.values = listed(fact, "a total");
    return fact;
  }

  Direction runDirection() override {
    for (const Direction direction : kDirections) {
      if (skip(fmt::format(",{})", lowerCase(kRunDirections.at(static_cast<std::size_t>(direction))))))
        return direction;
    }
    fail("expected one direction after the cell, N, E, S or W, as in \"(r2c3,S)\"");
  }

  Fact run(Fact::Kind measure) {
    if (grid_.size() > kLargestChaosSize) fail("runs need a grid of at most 9x9");
    const Cell first = cell();
    Fact fact = Fact::lengthIn(first, runDirection(), {});
    fact.kind = measure;
    fact.values = listed(fact, measure == Fact::Kind::RunLength ? "a length" : "a total");
    return fact;
  }

  Fact points() {
    const Cell near = cell();
    expect(",");
    const Cell far = cell();
    expect(")");
    requireTouching(near, far);
    Fact fact = Fact::pointsIn({near, far}, {});
    fact.points = values<Points>(fact, listablePoints(grid_).min(), listablePoints(grid_).max(), "points");
    return fact;
  }

  Fact score() {
    Fact fact = Fact::score(cell(), 0);
    expect(")");
    fact.points = values<Points>(fact, -3 * kLargestChaosSize, 3 * kLargestChaosSize, "a score");
    if (fact.negated || !fact.points.single()) fail("a score is one number");
    return fact;
  }

  std::string_view whole_;
  std::string_view rest_;
  const Grid& grid_;
};

}  // namespace

Fact readFact(std::string_view text, const Board& board) {
  const Fact fact = readDeducedFact(text, board);
  // The techniques take each total at its word, and the highest stands for all larger ones.
  if (fact.kind == Fact::Kind::Sum && fact.negated && fact.possibleValues(board.grid()).has(kTotalLimit))
    FactReader(text, board.grid()).fail("so many cells can only be given totals with =");
  return fact;
}

Fact readDeducedFact(std::string_view text, const Board& board) {
  FactReader reader(text, board.grid());
  const Fact fact = reader.fact();
  reader.end();
  if (fact.concernsDuels() && !board.hasDuels()) {
    reader.fail(fmt::format("the rules \"{}\" have no duels", nameOf(board.rules)));
  }
  return fact;
}

Cell readCell(std::string_view text, const Grid& grid) {
  FactReader reader(text, grid);
  const Cell cell = reader.cell();
  reader.end();
  return cell;
}

}  // namespace dueldoku
