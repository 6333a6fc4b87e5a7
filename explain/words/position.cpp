#include "dueldoku/explain/words/position.hpp"

#include <algorithm>
#include <array>

namespace dueldoku {
namespace {

constexpr int kLetters = 26;
/// What a lettered region's colour costs, beside the nearness of cells that have it. A piece avoids it unless
/// every other colour is close by, and another lettered region always does.
constexpr double kCostForPiece = 1;
constexpr double kCostForRegion = 1000;

}  // namespace

Position::Position(const Puzzle& puzzle) : state_(puzzle.board), tags_(puzzle.board.grid().cellCount()) {
  if (puzzle.board.rules == Rules::Jigsaw) nameAll();
  note(puzzle.clues);
}

Position::Position(const Puzzle& puzzle, const Solution& solution) : Position(puzzle) {
  for (Cell cell = 0; cell < state_.grid().cellCount(); ++cell)
    state_.apply(Fact::digitIs(cell, solution.digits[cell]));
  if (puzzle.board.regionsKnown()) return;
  for (const Edge edge : state_.grid().edges()) {
    state_.apply(solution.isBorder(edge) ? Fact::separate(edge.near, edge.far)
                                         : Fact::joined(edge.near, edge.far));
  }
  nameAll();
}

void Position::nameAll() {
  for (const Cell cell : state_.grid().allCells()) {
    if (state_.anchor(cell) != cell) continue;
    tags_[cell].colour = namesGiven_;
    name(cell);
  }
}

std::string Position::name(Cell cell) {
  std::string letter(1, static_cast<char>('A' + namesGiven_ % kLetters));
  if (namesGiven_ >= kLetters) letter += std::to_string(namesGiven_ / kLetters + 1);
  setLetter(cell, letter);
  return letter;
}

void Position::setLetter(Cell cell, std::string letter) {
  Tag& tag = tags_[state_.anchor(cell)];
  tag.letter = std::move(letter);
  tag.seniority = ++namesGiven_;
  if (state_.board().regionsKnown()) return;
  if (tag.colour == kNoColour || letteredColours(cell).at(tag.colour))
    tag.colour = freshColour(cell, kCostForRegion);
}

void Position::takeNames(const Step& step) {
  if (step.wording.names.empty()) return;
  // A region takes the colour of its largest part, which need not hold the cell that names it.
  Position after = *this;
  after.note(step.concludes);
  for (const auto& [name, cell] : step.wording.names) {
    if (letter(cell).empty()) tags_[state_.anchor(cell)].colour = after.colour(cell);
    setLetter(cell, name);
  }
}

void Position::advance(const Step& step) {
  takeNames(step);
  note(step.concludes);
}

bool Position::deservesLetter(Cell cell) const {
  return !state_.board().regionsKnown() && letter(cell).empty() &&
         2 * state_.fragmentSize(cell) > state_.grid().size();
}

Phrase Position::sayRegion(Cell cell) const {
  if (state_.board().rules == Rules::Classic)
    return say::message("box").with("number", state_.board().regions[cell] + 1);
  if (!letter(cell).empty()) return say::message("region").with("letter", say::text(letter(cell)));
  return say::message(state_.fragment(cell).single() ? "region.of" : "region.piece")
      .with("cell", say::cell(namesakeOf(cell)));
}

Cell Position::namesakeOf(Cell cell) const {
  const Cell namesake = tags_[state_.anchor(cell)].namesake;
  return namesake == kNoCell ? cell : namesake;
}

void Position::note(const Facts& facts) {
  for (const Fact& fact : facts) {
    if (fact.kind == Fact::Kind::Joined && !state_.joined(fact.a, fact.b) && !state_.board().regionsKnown())
      join(fact);
    state_.apply(fact);
  }
}

void Position::join(const Fact& fact) {
  const auto rank = [&](Cell cell) {
    const Tag& tag = tags_[state_.anchor(cell)];
    return std::pair(tag.letter.empty() ? namesGiven_ + 1 : tag.seniority, -state_.fragment(cell).size());
  };
  const bool firstKeeps = rank(fact.a) <= rank(fact.b);
  Tag kept = tags_[state_.anchor(firstKeeps ? fact.a : fact.b)];
  if (kept.colour == kNoColour) kept.colour = freshColour(fact.a, kCostForPiece);
  if (kept.namesake == kNoCell) kept.namesake = fact.a;
  state_.apply(fact);
  tags_[state_.anchor(fact.a)] = kept;
}

/// Which colours belong to lettered regions, other than that of the cell.
std::array<bool, kColourCount> Position::letteredColours(Cell except) const {
  std::array<bool, kColourCount> taken{};
  for (const Cell cell : state_.grid().allCells()) {
    if (!letter(cell).empty() && colour(cell) != kNoColour && !state_.joined(cell, except))
      taken.at(colour(cell)) = true;
  }
  return taken;
}

/// The colour that is least in sight from the cell.
int Position::freshColour(Cell cell, double letteredCost) const {
  std::array<double, kColourCount> nearness{};
  std::ranges::transform(letteredColours(cell), nearness.begin(),
                         [&](bool taken) { return taken ? letteredCost : 0; });
  for (const Cell other : state_.grid().allCells()) {
    const int distance = std::max(1, state_.grid().distance(cell, other));
    if (colour(other) != kNoColour) nearness.at(colour(other)) += 1.0 / (distance * distance);
  }
  return static_cast<int>(std::min_element(nearness.begin(), nearness.end()) - nearness.begin());
}

}  // namespace dueldoku
