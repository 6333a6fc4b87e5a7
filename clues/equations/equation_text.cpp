// An equation's notation, as in "equation(Black_dot,r1c1=2*r1c2,or,r1c2=2*r1c1)", and its words.
#include <algorithm>

#include "dueldoku/clues/equations/equation.hpp"
#include "dueldoku/engine/step.hpp"

namespace dueldoku::clues::equations {
namespace {

constexpr std::size_t kLongestName = 60;
constexpr std::size_t kMostTerms = 20;
/// A count must fit a set of `Values`.
constexpr int kMostCounted = 60;
/// A sentence only says how many cells a count looks at, if they are more.
constexpr int kMostNamed = 8;

/// Longer signs first, so that each is matched whole.
constexpr std::array kSigns{Relation{"<=", "≤", true, true, false}, Relation{">=", "≥", false, true, true},
                            Relation{"!=", "≠", true, false, true}, Relation{"=", "=", false, true, false},
                            Relation{"<", "<", true, false, false}, Relation{">", ">", false, false, true}};
/// In the order of `Quantity::Kind`.
constexpr std::array<std::string_view, 5> kFunctions{"", "length", "total", "same", "apart"};

std::string_view functionOf(Quantity::Kind kind) { return kFunctions.at(static_cast<std::size_t>(kind)); }

class EquationReader {
 public:
  explicit EquationReader(ClueText& text) : text_(text), equation_{text.grid().size()} {}

  Equation read() {
    name();
    do {
      if (equation_.alternatives.size() == kMostListed) text_.fail("an equation has at most 4 alternatives");
      used_.clear();
      // The parts of a list in braces are read in order.
      equation_.alternatives.push_back({side(), relation(), side()});
      if (used_.empty()) text_.fail("it names no cell");
    } while (text_.skip(",or,"));
    if (!text_.skip(")"))
      text_.fail(R"(expected "+", "-", "or" or the end; each comparison needs a line of its own)");
    return std::move(equation_);
  }

 private:
  void name() {
    std::string& name = equation_.name;
    name = text_.rest().substr(0, text_.rest().find_first_of(",()"));
    const auto isOdd = [](char each) {
      return static_cast<unsigned char>(each) <= ' ' || each == ':' || each == '\x7F';
    };
    if (name.empty() || name.front() == '_' || name.back() == '_' ||
        std::any_of(name.begin(), name.end(), isOdd) || !text_.skip(name + ","))
      text_.fail("expected the rule's name and a comma, as in \"equation(V,r1c1+r1c2=5)\"");
    if (name.size() > kLongestName)
      text_.fail("a rule's name has at most " + std::to_string(kLongestName) + " bytes");
    std::replace(name.begin(), name.end(), '_', ' ');
  }

  Relation relation() {
    const std::ptrdiff_t found = std::find_if(kSigns.begin(), kSigns.end(),
                                              [&](const Relation& each) { return text_.skip(each.sign); }) -
                                 kSigns.begin();
    if (found == std::ssize(kSigns)) text_.fail("expected =, !=, <, <=, > or >=");
    return kSigns.at(found);
  }

  Expression side() {
    Expression terms;
    int reach = 0;
    for (bool negative = text_.skip("-"); terms.empty() || negative || text_.skip("+");
         negative = text_.skip("-")) {
      if (terms.size() == kMostTerms)
        text_.fail("a side has at most " + std::to_string(kMostTerms) + " terms");
      Term& next = terms.emplace_back(term());
      reach +=
          next.factor *
          (next.quantity == Term::kConstant ? 1 : equation_.quantities[next.quantity].limit(text_.grid()));
      if (reach > kLargestSide)
        text_.fail("a side's terms must stay within " + std::to_string(kLargestSide) + " together");
      if (negative) next.factor = -next.factor;
    }
    return terms;
  }

  bool nextIsOneOf(std::string_view these) const {
    return text_.rest().substr(0, 1).find_first_of(these) == 0;
  }

  Term term() {
    Term term;
    if (nextIsOneOf("0123456789")) {
      term.factor = text_.number(false);
      if (!text_.skip("*") && !nextIsOneOf("rR")) return term;
      if (term.factor == 0) text_.fail("a factor cannot be 0");
    }
    std::vector<Quantity>& known = equation_.quantities;
    const Quantity next = quantity();
    term.quantity = static_cast<int>(std::find(known.begin(), known.end(), next) - known.begin());
    if (term.quantity == std::ssize(known)) known.push_back(next);
    if (std::find(used_.begin(), used_.end(), term.quantity) != used_.end())
      text_.fail("it has one term twice; gather them, as in 2*r1c1");
    used_.push_back(term.quantity);
    if (nextIsOneOf("*/")) text_.fail("a term can only be multiplied, by a number before it, as in 2*r1c1");
    return term;
  }

  Quantity quantity() {
    using Kind = Quantity::Kind;
    for (const Kind kind : {Kind::Length, Kind::Total, Kind::Same, Kind::Apart}) {
      if (!text_.skip(std::string(functionOf(kind)) + "(")) continue;
      Quantity found{kind, text_.cell()};
      if (found.counts()) {
        text_.expect(",");
        found.others = CellSet::of(readCells(text_));
        if (found.others.has(found.cell)) text_.fail("it names one cell twice");
        if (found.others.size() > kMostCounted)
          text_.fail("it counts at most " + std::to_string(kMostCounted) + " cells");
      } else {
        found.direction = text_.runDirection();
      }
      return found;
    }
    if (!nextIsOneOf("rR"))
      text_.fail("expected a number, a cell, length(...), total(...), same(...) or apart(...)");
    return {Kind::Digit, text_.cell()};
  }

  ClueText& text_;
  Equation equation_;
  /// The quantities of the comparison at hand.
  std::vector<int> used_;
};

std::string writeQuantity(const Quantity& quantity, const Grid& grid) {
  if (quantity.kind == Quantity::Kind::Digit) return grid.name(quantity.cell);
  Path cells = quantity.others.list();
  cells.insert(cells.begin(), quantity.cell);
  return std::string(functionOf(quantity.kind)) +
         (quantity.counts() ? writeCells(cells, grid)
                            : writeRunStart(quantity.cell, quantity.direction, grid));
}

std::string writeSide(const Equation& equation, const Expression& side, const Grid& grid) {
  std::string text;
  for (const Term& term : side) {
    if (term.factor < 0 || !text.empty()) text += term.factor < 0 ? '-' : '+';
    const bool constant = term.quantity == Term::kConstant;
    if (constant || std::abs(term.factor) != 1)
      text.append(std::to_string(std::abs(term.factor))).append(constant ? "" : "*");
    if (!constant) text += writeQuantity(equation.quantities[term.quantity], grid);
  }
  return text;
}

Phrase sayQuantity(const Quantity& quantity, const Grid& grid) {
  if (quantity.kind == Quantity::Kind::Digit) return say::cell(quantity.cell);
  const std::string key = std::string("equation.").append(functionOf(quantity.kind));
  if (!quantity.counts())
    return say::message(key).with("run", say::runFrom(grid, quantity.cell, quantity.direction));
  return say::message(key)
      .with("cell", say::cell(quantity.cell))
      .with("count", quantity.others.size())
      .with("cells", quantity.others.size() > kMostNamed
                         ? say::message("equation.listed").with("count", quantity.others.size())
                         : say::allCells(quantity.others));
}

void addSide(const Equation& equation, const Expression& side, Phrase& words) {
  for (const Term& term : side) {
    if (term.factor < 0 || &term != &side.front()) words.add(say::text(term.factor < 0 ? "−" : "+"));
    const bool constant = term.quantity == Term::kConstant;
    if (constant || std::abs(term.factor) != 1)
      words.add(say::text(std::to_string(std::abs(term.factor)) + (constant ? "" : " ×")));
    if (!constant)
      words.add(sayQuantity(equation.quantities[term.quantity], Grid::ofSize(equation.gridSize)));
  }
}

}  // namespace

Fact readEquation(const ClueKind& kind, ClueText& text) {
  Equation equation = EquationReader(text).read();
  CellSet cells;
  for (const Quantity& quantity : equation.quantities) cells |= quantity.others.with(quantity.cell);
  const Cell first = equation.quantities.front().cell;
  return clueWith(kind, text.grid(), first, cells, std::move(equation));
}

std::string writeEquation(const Fact& clue, const Grid& grid) {
  const auto& equation = detailsOf<Equation>(clue);
  std::string text = "(" + equation.name;
  std::replace(text.begin(), text.end(), ' ', '_');
  for (const Comparison& each : equation.alternatives) {
    text.append(&each == &equation.alternatives.front() ? "," : ",or,")
        .append(writeSide(equation, each.left, grid))
        .append(each.relation.sign)
        .append(writeSide(equation, each.right, grid));
  }
  return text + ")";
}

Phrase sayComparison(const Equation& equation, const Comparison& comparison) {
  Phrase words = say::sentences();
  addSide(equation, comparison.left, words);
  words.add(say::text(std::string(comparison.relation.shown)));
  addSide(equation, comparison.right, words);
  return words;
}

Phrase sayEquation(const Fact& clue) {
  const auto& equation = detailsOf<Equation>(clue);
  Phrase alternatives = say::anyOf();
  for (const Comparison& each : equation.alternatives) alternatives.add(sayComparison(equation, each));
  return say::message("clue.equation")
      .with("name", say::text(equation.name))
      .with("equation", std::move(alternatives));
}

}  // namespace dueldoku::clues::equations
