#include "dueldoku/explain/pictures/duel_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "dueldoku/explain/pictures/step_overlay.hpp"

namespace dueldoku {
namespace {

/// Whether the edge is known to be a border with a known winner, or a tie.
bool hasOutcome(const State& state, Edge edge) {
  const Points points = state.points(edge);
  return state.separate(edge.near, edge.far) && !points.empty() &&
         (points.min() > 0 || points.max() < 0 || points == Points{0});
}

bool hasDuelClue(const Facts& clues, Edge edge) {
  return std::any_of(clues.begin(), clues.end(), [&](const Fact& clue) {
    return (clue.kind == Fact::Kind::Beats || clue.kind == Fact::Kind::Tie) &&
           (clue.edge() == edge || clue.edge() == edge.reversed());
  });
}

/// The shapes differ from the setter's arrow and diamond, so that they are told apart without colour too.
void drawOutcome(Edge edge, Points points, std::string_view age, Canvas& canvas) {
  const Point at = canvas.middle(edge);
  if (points == Points{0}) {
    const std::string style = fmt::format("found-tie{}", age);
    canvas.circle(Layer::Clues, style, at, 7);
    for (const int y : {-2, 2}) canvas.path(Layer::Figures, style, {at + Point{-4, y}, at + Point{4, y}});
    return;
  }
  const Point ahead = canvas.heading(points.min() > 0 ? edge : edge.reversed());
  const Point side = ahead.across() * 7;
  canvas.path(Layer::Clues, fmt::format("found-win{}", age),
              {at + ahead * 9, at - ahead * 6 + side, at - ahead * 6 - side}, true);
}

/// The shortest way to write the points. Where `stacked`, each part gets a line, to fit between two columns.
std::vector<std::string> pointsLines(Points left, Points possible, bool stacked) {
  const auto list = [&](Points points, std::string_view sign) {
    std::vector<std::string> parts;
    for (const int value : points) parts.push_back(fmt::format("{}{}", sign, signedText(value)));
    return stacked ? parts : std::vector{fmt::format("{}", fmt::join(parts, sign.empty() ? "/" : " "))};
  };
  if (left.size() <= 2) return list(left, "");
  const Points gaps = Points::between(left.min(), left.max()) - left;
  if (!gaps.empty())
    return (possible - left).size() < left.size() ? list(possible - left, "≠") : list(left, "");
  const std::string least = signedText(left.min());
  const std::string most = signedText(left.max());
  if (left.min() == possible.min()) return {"≤" + most};
  if (left.max() == possible.max()) return {"≥" + least};
  if (stacked) return {"≥" + least, "≤" + most};
  return {fmt::format("{}…{}", least, most)};
}

void drawEdgeNote(const Fact& fact, Edge edge, const State& state, const char* style, Canvas& canvas) {
  if (state.joined(edge.near, edge.far)) return;
  const Points possible = state.grid().pointsAt(edge);
  const Points left = state.points(edge) & possible;
  if (fact.kind == Fact::Kind::NoTie) {
    if (!hasOutcome(state, edge)) canvas.edgeBadge(fmt::format("no-tie {}", style), edge, {"≠"}, false);
    return;
  }
  const bool onlyOutcome =
      left == Points{0} || left == (possible & Points::atLeast(1)) || left == (possible & Points::atMost(-1));
  if (left.empty() || left == possible || (onlyOutcome && hasOutcome(state, edge))) return;
  canvas.edgeBadge(fmt::format("gets {}", style), edge, pointsLines(left, possible, edge.inRow()), true);
}

void drawEdgeNotes(const Step& step, const State& before, const State& after, Canvas& canvas) {
  const auto isScored = [&](Cell cell) {
    return std::any_of(step.because.begin(), step.because.end(),
                       [&](const Fact& fact) { return fact.kind == Fact::Kind::Score && fact.a == cell; });
  };
  std::set<std::pair<int, bool>> drawn;
  const auto draw = [&](const Facts& facts, const State& state, const char* style) {
    for (const Fact& fact : facts) {
      if (!fact.concernsDuels() || fact.b == kNoCell) continue;
      if (!drawn.emplace(state.grid().indexOf(fact.edge()), fact.kind == Fact::Kind::NoTie).second) continue;
      // A sentence about a score counts the points of that cell.
      const bool turned = isScored(fact.b) && !isScored(fact.a);
      drawEdgeNote(fact, turned ? fact.edge().reversed() : fact.edge(), state, style, canvas);
    }
  };
  draw(step.concludes, after, "new");
  // The premises of a what-if are drawn at the steps inside it that use them.
  if (step.cases.empty()) draw(step.because, before, "noted");
}

}  // namespace

void drawDuelNotes(const Scene& scene, Canvas& canvas) {
  const State& before = scene.position.state();
  // A finished grid is shown as a setter would publish it.
  if (!before.board().hasDuels() || (scene.step == nullptr && (!scene.pencilMarks || before.filled())))
    return;
  State after = before;
  if (scene.step != nullptr) after.apply(scene.step->concludes);
  for (const Edge edge : canvas.grid().edges()) {
    if (hasDuelClue(scene.puzzle.clues, edge)) continue;
    if (hasOutcome(before, edge)) {
      const bool supposed = scene.base != nullptr && !hasOutcome(*scene.base, edge);
      drawOutcome(edge, before.points(edge), supposed ? " supposed" : "", canvas);
    } else if (hasOutcome(after, edge)) {
      drawOutcome(edge, after.points(edge), " new", canvas);
    }
  }
  if (scene.step != nullptr) drawEdgeNotes(*scene.step, before, after, canvas);
}

}  // namespace dueldoku
