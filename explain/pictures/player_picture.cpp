#include "dueldoku/explain/pictures/player_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "dueldoku/explain/pictures/step_overlay.hpp"
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/formats/notation.hpp"

namespace dueldoku {
namespace {

constexpr int kCornerSize = 12;
/// From the cell's centre. The lower right corner is left to the score, and the edges' middles to the arrows.
constexpr std::array<Point, 9> kCornerSpots{
    {{-20, -19}, {20, -19}, {-20, 19}, {-11, -19}, {11, -19}, {-11, 19}, {-2, -19}, {-2, 19}, {-22, -9}}};

/// The joins and borders of the marks, less those that contradict what is there already.
Position regionsOf(const PlayerScene& scene) {
  Position position(scene.puzzle);
  const State& state = position.state();
  for (const Fact::Kind kind : {Fact::Kind::Joined, Fact::Kind::Separate}) {
    for (const Fact& mark : scene.marks) {
      if (mark.kind == kind && !state.knows(mark.denial())) position.note({mark});
    }
  }
  return position;
}

bool touches(const Fact& fact, const Grid& grid) {
  return fact.b != kNoCell && grid.distance(fact.a, fact.b) == 1;
}

void drawPairMark(const Fact& mark, Canvas& canvas) {
  const bool joins = mark.kind == Fact::Kind::Joined;
  if (!touches(mark, canvas.grid()))
    return canvas.path(Layer::Lines, joins ? "far-link" : "far-cut",
                       {canvas.centre(mark.a), canvas.centre(mark.b)});
  if (!joins) return canvas.edgeLine(Layer::Outlines, "own-border", mark.edge());
  const Point reach = canvas.heading(mark.edge()) * 7;
  canvas.path(Layer::Outlines, "own-join",
              {canvas.middle(mark.edge()) - reach, canvas.middle(mark.edge()) + reach});
}

void drawPencilMarks(Cell cell, Values centre, Values corner, Canvas& canvas) {
  std::string digits;
  for (const int digit : centre) digits += digitSymbol(digit);
  // Two short lines keep clear of the arrows and joins at the edges.
  const std::size_t first = digits.size() > 3 ? (digits.size() + 1) / 2 : digits.size();
  const int size = first > 3 ? 13 : 15;
  const Point up{0, first < digits.size() ? size / 2 : 0};
  for (const auto& [line, at] : {std::pair(digits.substr(0, first), canvas.centre(cell) - up),
                                 std::pair(digits.substr(first), canvas.centre(cell) + up)}) {
    if (!line.empty()) canvas.text(Layer::Figures, "own-pencil", at, size, line);
  }
  std::size_t spot = 0;
  for (const int digit : corner) {
    canvas.text(Layer::Figures, "own-pencil", canvas.centre(cell) + kCornerSpots.at(spot++), kCornerSize,
                std::string(1, digitSymbol(digit)));
  }
}

void drawOwnDigits(const PlayerScene& scene, const State& state, Canvas& canvas) {
  const Grid& grid = canvas.grid();
  std::vector<int> digits(grid.cellCount());
  std::map<Cell, Values> centres;
  for (const Fact& mark : scene.marks) {
    if (mark.places()) digits[mark.a] = mark.values.min();
    if (mark.kind == Fact::Kind::Digit)
      centres.try_emplace(mark.a, grid.digits()).first->second &= mark.allowedValues();
  }
  const auto digitAt = [&](Cell cell) { return state.digit(cell) != 0 ? state.digit(cell) : digits[cell]; };
  for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
    if (digitAt(cell) == 0) {
      const auto corner = scene.cornerMarks.find(cell);
      drawPencilMarks(cell, centres[cell], corner == scene.cornerMarks.end() ? Values{} : corner->second,
                      canvas);
    } else if (state.digit(cell) == 0) {
      canvas.digit(scene.repeats.has(cell) ? "digit repeated" : "digit", cell, digits[cell]);
    }
  }
}

void drawFault(const Fact& fault, Canvas& canvas) {
  if (touches(fault, canvas.grid()))
    return canvas.circle(Layer::Badges, "fault", canvas.middle(fault.edge()), 16);
  if (fault.kind == Fact::Kind::Score)
    return canvas.circle(Layer::Badges, "fault", canvas.centre(fault.a) + Point{18, 20}, 13);
  for (const Cell cell : fault.mentions()) canvas.circle(Layer::Badges, "fault", canvas.centre(cell), 22);
}

/// What the offers would add to the picture as clues.
void addOffers(const PlayerScene& scene, std::vector<Shape>& shapes) {
  const std::set<Shape> drawn(shapes.begin(), shapes.end());
  Puzzle offered = scene.puzzle;
  offered.clues = scene.offers;
  for (const Shape& shape :
       drawShapes({.puzzle = offered, .position = Position(offered), .pencilMarks = false})) {
    if (shape.layer >= Layer::Borders && !drawn.contains(shape))
      shapes.push_back({shape.layer, fmt::format("<g class='offer'>{}</g>", shape.svg)});
  }
}

/// Whether the step narrows the cell, or cites all that leaves it its one candidate.
bool accountsFor(const Step& step, Cell cell, const Grid& grid) {
  Values cited = grid.digits();
  for (const Fact& fact : step.because) {
    if (fact.kind == Fact::Kind::Digit && fact.a == cell) cited &= fact.allowedValues();
  }
  return cited.single() || !struckBy(step, cell).empty();
}

std::string inFrameOf(const Scene& scene, const std::string& title, const std::vector<Shape>& shapes) {
  std::string svg = drawInlineSvg(scene, title);
  svg.erase(svg.find('>') + 1);
  for (const Shape& shape : shapes) svg += shape.svg;
  return svg + "</svg>\n";
}

}  // namespace

std::string drawPlayerSvg(const PlayerScene& scene, const std::string& title) {
  const Position position = regionsOf(scene);
  const Scene base{.puzzle = scene.puzzle, .position = position, .pencilMarks = false};
  std::vector<Shape> shapes = drawShapes(base);
  // The player's colours and the fragments' own would be taken for each other.
  if (!scene.colours.empty())
    std::erase_if(shapes, [](const Shape& shape) { return shape.layer == Layer::Tint; });
  if (!scene.offers.empty()) addOffers(scene, shapes);

  Canvas canvas(scene.puzzle.board.grid());
  for (const auto& [cell, colour] : scene.colours)
    canvas.fill(Layer::Tint, fmt::format("t{}", colour - 1), cell);
  for (const Fact& mark : scene.marks) {
    if (mark.kind == Fact::Kind::Joined || mark.kind == Fact::Kind::Separate) drawPairMark(mark, canvas);
  }
  drawOwnDigits(scene, position.state(), canvas);
  for (const Fact& fault : scene.faults) drawFault(fault, canvas);
  Step look;
  look.witness = scene.witness;
  if (!scene.area.empty()) look.witness.push_back({Mark::Role::Area, scene.area});
  if (!look.witness.empty()) drawStep(look, position.state(), canvas);
  for (Shape& shape : std::move(canvas).shapes()) shapes.push_back(std::move(shape));
  std::stable_sort(shapes.begin(), shapes.end(),
                   [](const Shape& a, const Shape& b) { return a.layer < b.layer; });
  return inFrameOf(base, title, shapes);
}

std::string drawHintSvg(Scene scene, const std::string& title) {
  scene.pencilMarks = false;
  const State& state = scene.position.state();
  Canvas telling(state.grid(), scene.puzzle.looks);
  for (const Cell cell : state.grid().allCells()) {
    if (state.candidates(cell).single() &&
        (scene.step == nullptr || !accountsFor(*scene.step, cell, state.grid())))
      telling.pencilMark("pencil", cell, state.candidates(cell).min());
  }
  std::vector<Shape> shapes = drawShapes(scene);
  for (const Shape& hidden : std::move(telling).shapes())
    std::erase_if(shapes, [&](const Shape& shape) { return shape.svg == hidden.svg; });
  return inFrameOf(scene, title, shapes);
}

std::string drawTitledSvg(const Puzzle& puzzle, const std::string& byline) {
  std::string grid =
      drawSvg({.puzzle = puzzle, .position = Position(puzzle), .pencilMarks = false}, puzzle.title);
  if (puzzle.title.empty() && byline.empty()) return grid;
  constexpr std::string_view kWidth = " width='";
  const int side = std::stoi(grid.substr(grid.find(kWidth) + kWidth.size()));
  std::string heading;
  int top = 0;
  for (const auto& [words, largest] : {std::pair(puzzle.title, 24), std::pair(byline, 15)}) {
    if (words.empty()) continue;
    // Long words shrink to the width of the grid.
    const int size = std::clamp(largest * (side - 20) / std::max(1, drawnWidth(words, largest)), 1, largest);
    top += size + 10;
    heading += fmt::format("<text x='{}' y='{}' font-size='{}'>{}</text>", side / 2, top - 4, size,
                           escapeMarkup(words));
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' class='grid' width='{0}' height='{1}' viewBox='0 0 {0} {1}'>"
      "<rect class='paper' width='{0}' height='{1}'/>{2}<g transform='translate(0 {3})'>{4}</g></svg>\n",
      side, side + top, heading, top, grid);
}

}  // namespace dueldoku
