// Lends the encoding to the kinds of clue, which write their own clauses.
#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku::exact {
namespace {

Amount amountOf(Counter counter) { return {counter.low, std::move(counter.steps)}; }

}  // namespace

Literal Encoding::clueHolds(const Fact& clue) {
  // A local class, so that it may use the encoding's own counters.
  class Lent final : public Clauses {
   public:
    explicit Lent(Encoding& encoding) : encoding_(encoding) {}

    Literal holds(const Fact& fact) override { return encoding_.literal(fact); }
    Literal allOf(std::vector<Literal> literals) override {
      return encoding_.formula_.allOf(std::move(literals));
    }

    Literal digitCounts(Cell cell, int base, std::span<const Literal> literals) override {
      Formula& formula = encoding_.formula_;
      std::vector<Counter> terms{{base}};
      for (const Literal literal : literals) terms.push_back({0, {literal}});
      const Counter count = formula.addAll(terms, encoding_.grid_.size() + 1);
      std::vector<Literal> matches;
      for (const int value : encoding_.grid_.digits())
        matches.push_back(allOf({holds(Fact::digitIs(cell, value)), formula.equals(count, value)}));
      return formula.anyOf(std::move(matches));
    }

    Amount digit(Cell cell) override { return amountOf(encoding_.digit(cell)); }
    Amount runLength(Cell first, Direction direction) override {
      return amountOf(encoding_.runLength(first, direction));
    }
    Amount runTotal(Cell first, Direction direction) override {
      return amountOf(encoding_.runTotal(first, direction));
    }

    Amount sum(const std::vector<Amount>& amounts, int ceiling) override {
      std::vector<Counter> terms;
      terms.reserve(amounts.size());
      for (const Amount& amount : amounts) terms.push_back({amount.low, amount.steps});
      return amountOf(encoding_.formula_.addAll(terms, ceiling));
    }

   private:
    Encoding& encoding_;
  };

  Lent clauses(*this);
  return clue.clueKind->encode(clue, grid_, clauses);
}

}  // namespace dueldoku::exact
