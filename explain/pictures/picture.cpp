#include "dueldoku/explain/pictures/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/explain/embedded.hpp"
#include "dueldoku/explain/pictures/clue_marks.hpp"
#include "dueldoku/explain/pictures/duel_notes.hpp"
#include "dueldoku/explain/pictures/step_overlay.hpp"
#include "dueldoku/explain/plan/focus.hpp"

namespace dueldoku {
namespace {

/// Room for the row and column numbers, and for the rim's own thickness.
constexpr int kAxisMargin = 26;
constexpr int kRimMargin = 10;

/// The square that a picture fills.
struct Paper {
  int start;
  int side;
};

Paper paperFor(const Puzzle& puzzle) {
  const OutsideRoom room = outsideRoomFor(puzzle.clues);
  return {-kAxisMargin - room.before,
          puzzle.board.size * kCellSide + kAxisMargin + kRimMargin + room.before + room.after};
}

void drawFrame(const Scene& scene, Canvas& canvas) {
  const Grid& grid = canvas.grid();
  const auto square = [&](Layer layer, const char* style, int outside) {
    const int far = grid.size() * kCellSide + outside;
    canvas.path(layer, style, {{-outside, -outside}, {far, -outside}, {far, far}, {-outside, far}}, true);
  };
  const Paper paper = paperFor(scene.puzzle);
  canvas.rectangle(Layer::Paper, "paper", {paper.start, paper.start}, {paper.side, paper.side});
  square(Layer::Borders, "border", 0);
  if (scene.base != nullptr) square(Layer::Borders, "what-if", 7);
  for (int index = 0; index < grid.size(); ++index) {
    const int middle = index * kCellSide + kCellSide / 2;
    for (const Point at : {Point{middle, paper.start + 9}, Point{paper.start + 9, middle}})
      canvas.text(Layer::Figures, "axis", at, 13, std::to_string(index + 1));
  }
}

void drawEdges(const Scene& scene, Canvas& canvas) {
  const State& state = scene.position.state();
  for (const Edge edge : canvas.grid().edges()) {
    if (state.separate(edge.near, edge.far)) {
      const bool supposed = scene.base != nullptr && !scene.base->separate(edge.near, edge.far);
      canvas.edgeLine(Layer::Borders, supposed ? "border supposed" : "border", edge);
    } else if (state.joined(edge.near, edge.far)) {
      canvas.edgeLine(Layer::Lines, state.board().regionsKnown() ? "inner" : "joined", edge);
    } else {
      canvas.edgeLine(Layer::Lines, "open", edge);
    }
  }
}

/// Whether the step's sentence may rely on the cell's candidates.
bool reliesOn(const Step& step, const State& state, Cell cell) {
  const auto inRun = [&](const Mark& mark) {
    return isRun(mark) && std::ranges::count(mark.cells, cell) > 0;
  };
  const auto cites = [&](const Fact& fact) {
    // Where only regions or points are cited, a full set of candidates would say nothing.
    const bool ofDigits = fact.kind == Fact::Kind::Digit || fact.kind == Fact::Kind::Sum;
    return (ofDigits || state.candidates(cell) != state.grid().digits()) &&
           std::ranges::count(fact.mentions(), cell) > 0;
  };
  return std::ranges::any_of(step.witness, inRun) ||
         (step.cases.empty() && std::ranges::any_of(step.because, cites));
}

/// A person pencils in a cell once few candidates are left, or when the step at hand is about them.
bool isPencilled(const Scene& scene, Cell cell) {
  const State& state = scene.position.state();
  if (scene.step != nullptr) {
    const auto places = [&](const Fact& fact) { return fact.places() && fact.a == cell; };
    const auto narrows = [&](const Fact& fact) { return fact.kind == Fact::Kind::Digit && fact.a == cell; };
    const auto links = [&](const Mark& mark) {
      return !mark.digits.empty() && (mark.cells.front() == cell || mark.cells.back() == cell);
    };

    const Facts& concludes = scene.step->concludes;
    if (std::any_of(concludes.begin(), concludes.end(), places)) return false;
    if (std::any_of(scene.step->witness.begin(), scene.step->witness.end(), links)) return true;
    if (std::any_of(concludes.begin(), concludes.end(), narrows)) return true;
    if (reliesOn(*scene.step, state, cell)) return true;
  }
  if (std::ranges::count(scene.pencilled, cell) > 0 && state.candidates(cell) != state.grid().digits())
    return true;
  return scene.pencilMarks && state.candidates(cell).size() <= std::min(state.grid().size() - 2, 5);
}

void drawCell(const Scene& scene, const State& given, Cell cell, Canvas& canvas) {
  const State& state = scene.position.state();
  if (scene.position.colour(cell) != kNoColour)
    canvas.fill(Layer::Tint, fmt::format("t{}", scene.position.colour(cell)), cell);
  const bool firstOfPiece = state.board().rules == Rules::Classic
                                ? state.anchor(cell) == cell
                                : canvas.grid().piece(cell, state.fragment(cell)).min() == cell;
  if (firstOfPiece && !scene.position.letter(cell).empty()) {
    canvas.text(Layer::Figures, "letter",
                canvas.corner(cell) + Point{4, hasLabel(scene.puzzle.clues, cell) ? kCellSide - 10 : 10}, 12,
                scene.position.letter(cell));
  }
  if (state.digit(cell) != 0) {
    const char* style = scene.base != nullptr && scene.base->digit(cell) == 0 ? "digit supposed" : "digit";
    canvas.digit(given.digit(cell) != 0 ? "given" : style, cell, state.digit(cell));
  } else if (isPencilled(scene, cell)) {
    const Values struck = scene.step != nullptr ? struckBy(*scene.step, cell) : Values{};
    for (const int digit : state.candidates(cell))
      canvas.pencilMark(struck.has(digit) ? "struck" : "pencil", cell, digit);
  }
}

/// What the winner gains, on its side of each border.
void drawDuelPoints(const Solution& solution, Canvas& canvas) {
  for (const Edge edge : canvas.grid().edges()) {
    if (!solution.isBorder(edge)) continue;
    const int points = solution.points(edge);
    const Edge fromWinner = points >= 0 ? edge : edge.reversed();
    // Off the middle, where an arrow may be, and away from the corners that hold letters and scores.
    const Point ahead = canvas.heading(fromWinner);
    const Point at =
        canvas.middle(fromWinner) - ahead * (points == 0 ? 0 : 9) + Point{-ahead.y, -ahead.x} * 14;
    canvas.text(Layer::BadgeText, "points", at, 11, signedText(std::abs(points)));
  }
}

std::string svgElement(const Scene& scene, const std::string& title, const std::string& attributes,
                       std::string content) {
  for (const Shape& shape : drawShapes(scene)) content += shape.svg;
  const auto [start, side] = paperFor(scene.puzzle);
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' class='grid' role='img' aria-label='{}' viewBox='{} {} {} "
      "{}'{}>{}</svg>\n",
      escapeMarkup(title), start, start, side, side, attributes, content);
}

}  // namespace

std::vector<Shape> drawShapes(const Scene& scene) {
  Canvas canvas(scene.puzzle.board.grid(), scene.puzzle.looks);
  const State given(scene.puzzle);
  drawFrame(scene, canvas);
  drawEdges(scene, canvas);
  drawClues(scene.puzzle.clues, canvas);
  for (Cell cell = 0; cell < canvas.grid().cellCount(); ++cell) drawCell(scene, given, cell, canvas);
  if (scene.step != nullptr) drawStep(*scene.step, scene.position.state(), canvas);
  drawDuelNotes(scene, canvas);
  if (scene.duels != nullptr && scene.puzzle.board.hasDuels()) drawDuelPoints(*scene.duels, canvas);
  return std::move(canvas).shapes();
}

std::string drawSvg(const Scene& scene, const std::string& title) {
  const int side = paperFor(scene.puzzle).side;
  return svgElement(scene, title, fmt::format(" width='{0}' height='{0}'", side),
                    fmt::format("<style>{}</style>", embeddedFiles().at("explain/pages/assets/grid.css")));
}

std::string drawInlineSvg(const Scene& scene, const std::string& title) {
  return svgElement(scene, title, "", "");
}

}  // namespace dueldoku
