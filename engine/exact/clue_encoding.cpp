// Lends the encoding to the kinds of clue, which write their own clauses.
#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/exact/encoding.hpp"

namespace dueldoku::exact {
namespace {

class EncodingClauses final : public Clauses {
 public:
  EncodingClauses(Encoding& encoding, const Grid& grid) : encoding_(encoding), grid_(grid) {}

  Literal holds(const Fact& fact) override { return encoding_.literal(fact); }
  Literal allOf(std::vector<Literal> literals) override {
    return encoding_.formula().allOf(std::move(literals));
  }

  Literal digitCounts(Cell cell, int base, std::span<const Literal> literals) override {
    Formula& formula = encoding_.formula();
    std::vector<Counter> terms{{base}};
    for (const Literal literal : literals) terms.push_back({0, {literal}});
    const Counter count = formula.addAll(terms, grid_.size() + 1);
    std::vector<Literal> matches;
    for (const int digit : grid_.digits())
      matches.push_back(allOf({holds(Fact::digitIs(cell, digit)), formula.equals(count, digit)}));
    return formula.anyOf(std::move(matches));
  }

 private:
  Encoding& encoding_;
  const Grid& grid_;
};

}  // namespace

Literal Encoding::clueHolds(const Fact& clue) {
  EncodingClauses clauses(*this, grid_);
  return clue.clueKind->encode(clue, grid_, clauses);
}

}  // namespace dueldoku::exact
