#include "dueldoku/formats/grid/typed_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kWidestGrid = 1000;
constexpr std::string_view kWalls = "|#:<>oO^vV";
constexpr std::string_view kRims = "+|#:.'*";

/// A line from its left rim to its right, without the row's number before it.
struct Frame {
  std::string text;
  std::size_t indent = 0;
};

Frame frameOf(const SourceLine& line) {
  if (line.text.size() > 3 * kWidestGrid) return {};
  const std::string plain = lookalikesOf(line.text);
  const std::size_t first = plain.find_first_not_of(" \t0123456789");
  if (first == std::string::npos || !isOneOf(plain[first], kRims)) return {};
  return {std::string(trimmed(std::string_view(plain).substr(first))), first};
}

bool isTop(std::string_view frame) {
  return frame.size() > 2 * kSmallestSize && isOneOf(frame.front(), "+.*") && holdsOnly(frame, "+-=.*") &&
         holdsAnyOf(frame, "-=");
}

bool isRow(std::string_view frame) { return !frame.empty() && isOneOf(frame.front(), "|#"); }

/// Unlike a row of a classic frame, even an empty one.
bool isEdges(std::string_view frame) {
  return !frame.empty() && !holdsAnyOf(frame, "0123456789") &&
         (holdsAnyOf(frame, "+~=^") || holds(frame, "--"));
}

/// Signs of two characters become one and a space, so that no column moves.
std::string withSingleSigns(std::string text) {
  for (const auto& [two, one] :
       {std::pair{"<>", "o "}, {"||", "# "}, {"++", "+ "}, {"\\/", "v "}, {"/\\", "^ "}}) {
    for (std::size_t at = 0; (at = text.find(two, at)) != std::string::npos;) text.replace(at, 2, one);
  }
  return text;
}

}  // namespace

bool isFramed(const SourceLine& line) { return !frameOf(line).text.empty(); }

bool startsTypedGrid(LineSource& lines, std::size_t ahead) {
  for (int index = 0; index < 2 * kSmallestSize - 1; ++index, ++ahead) {
    const SourceLine* line = lines.peekContent(ahead);
    if (line == nullptr) return false;
    const std::string frame = frameOf(*line).text;
    if (index == 0 ? !isTop(frame) : !(index % 2 == 1 ? isRow(frame) : isEdges(frame))) return false;
  }
  return true;
}

std::size_t typedGridLength(std::span<const SourceLine> lines) {
  if (!isTop(frameOf(lines.front()).text)) return 0;
  std::size_t length = 1;
  while (length < lines.size() &&
         (length % 2 == 1 ? isRow(frameOf(lines[length]).text) : isFramed(lines[length])))
    ++length;
  return length;
}

TypedGrid::TypedGrid(std::span<const SourceLine> lines)
    : start_(lines.front().placeOf(lines.front().content())),
      size_(static_cast<int>(lines.size() / 2)),
      width_(frameOf(lines.front()).text.size()) {
  for (std::size_t index = 2; index < lines.size(); index += 2) {
    if (holdsAnyOf(frameOf(lines[index]).text, "0123456789"))
      throw PlacedError({lines[index].number, 1}, "expected a line of edges between two rows of cells");
  }
  if (lines.size() % 2 == 0 || !holdsOnly(frameOf(lines.back()).text, "+-=.'*"))
    throw PlacedError({lines.back().number, 1}, "the grid ends here, without a bottom line");
  if (!isGridSize(size_))
    throw PlacedError(start_, fmt::format("no puzzle has a grid of {}", counted(size_, "row")));
  for (int row = 0; row < size_; ++row) {
    if (row > 0) readEdgesAbove(lines[2 * row], row);
    readRow(lines[2 * row + 1], row);
  }
}

/// Each starts with the post on its left. Where the posts are all typed, the spacing is free.
std::vector<TypedGrid::Piece> TypedGrid::piecesOf(const SourceLine& line, std::string_view posts) const {
  const Frame frame = frameOf(line);
  const std::string text = withSingleSigns(frame.text);
  std::vector<std::size_t> starts{0};
  const std::size_t last = text.find_last_not_of(' ');
  for (std::size_t at = 1; at <= last; ++at) {
    if (isOneOf(text[at], posts) || (at == last && isOneOf(text[at], kRims))) starts.push_back(at);
  }
  const auto placeAt = [&](std::size_t at) {
    return Place{line.number, static_cast<std::int64_t>(frame.indent + at + 1)};
  };
  if (static_cast<int>(starts.size()) != size_ + 1 || starts.back() != last) {
    if (text.size() != width_ || (width_ - 1) % size_ != 0 || starts.back() != last) {
      throw PlacedError(
          placeAt(0),
          fmt::format("the grid has {} rows, but this line has {}, and does not line up with the top one",
                      size_, counted(starts.size() - 1, "column")));
    }
    starts.clear();
    for (std::size_t at = 0; at < width_; at += (width_ - 1) / size_) starts.push_back(at);
  }
  std::vector<Piece> pieces;
  pieces.reserve(size_);
  for (int column = 0; column < size_; ++column)
    pieces.push_back(
        {placeAt(starts[column]), text.substr(starts[column], starts[column + 1] - starts[column])});
  return pieces;
}

void TypedGrid::readRow(const SourceLine& line, int row) {
  Cell cell = row * size_;
  for (const Piece& piece : piecesOf(line, kWalls)) {
    if (cell % size_ > 0) readEdge({piece.place, piece.text.substr(0, 1)}, {cell - 1, cell});
    readCell({{line.number, piece.place.column + 1}, piece.text.substr(1)}, cell++);
  }
}

void TypedGrid::readEdgesAbove(const SourceLine& line, int row) {
  Cell cell = row * size_;
  for (const Piece& piece : piecesOf(line, "+")) {
    if (!isOneOf(piece.text.front(), "+|#:.'*-=~ "))
      throw PlacedError(piece.place, "a mark stands on a corner of the cells, not on an edge");
    readEdge({{line.number, piece.place.column + 1}, piece.text.substr(1)}, {cell - size_, cell});
    ++cell;
  }
}

void TypedGrid::readEdge(const Piece& piece, Edge edge) {
  const Grid& grid = Grid::ofSize(size_);
  const bool inRow = grid.direction(edge) == Direction::Right;
  std::string mark = lowerCase(piece.text);
  std::erase_if(mark, [&](char each) { return isOneOf(each, inRow ? " \t:|#" : " \t.~-=#"); });
  if (mark == "o") return clues_.push_back({piece.place, Fact::tie(edge)});
  if (mark == (inRow ? ">" : "v")) return clues_.push_back({piece.place, Fact::beats(edge)});
  if (mark == (inRow ? "<" : "^")) return clues_.push_back({piece.place, Fact::beats(edge.reversed())});
  if (!mark.empty()) {
    throw PlacedError(piece.place, fmt::format("{} stands between {} and {}, where a mark is one of {} and o",
                                               inQuotes(trimmed(piece.text)), grid.name(edge.near),
                                               grid.name(edge.far), inRow ? "<, >" : "^, v"));
  }
  const Clue border{piece.place, Fact::separate(edge.near, edge.far)};
  if (holdsAnyOf(piece.text, "=#")) return heavyLines_.push_back(border);
  if (holdsAnyOf(piece.text, "-|")) return thinLines_.push_back(border);
  ++openEdges_;
}

void TypedGrid::readCell(const Piece& piece, Cell cell) {
  const Grid& grid = Grid::ofSize(size_);
  std::string_view rest = trimmed(piece.text);
  const std::string_view whole = rest;
  const auto takeNumber = [&] {
    int number = 0;
    for (int digits = 0; digits < 2 && !rest.empty() && isDigit(rest.front());
         ++digits, rest.remove_prefix(1))
      number = 10 * number + digitOfSymbol(rest.front());
    return number;
  };
  const auto refuse = [&] {
    throw PlacedError(
        piece.place,
        fmt::format("{} holds {}, where it takes a digit from 1 to {}, a score with its sign, or both",
                    grid.name(cell), inQuotes(whole), size_));
  };
  if (rest == "-") return;
  if (!rest.empty() && !isOneOf(rest.front(), "+-0")) {
    const char symbol = rest.front();
    const int digit = isDigit(symbol) ? takeNumber() : digitOfSymbol(symbol);
    if (!isDigit(symbol)) rest.remove_prefix(1);
    if (grid.digits().has(digit)) clues_.push_back({piece.place, Fact::digitIs(cell, digit)});
    if (!grid.digits().has(digit) && !isOneOf(symbol, "._")) refuse();
    rest = trimmed(rest);
  }
  if (rest.empty()) return;
  if (rest == "0") return zeros_.push_back({piece.place, Fact::score(cell, 0)});
  if (!isOneOf(rest.front(), "+-") || !holdsOnly(trimmed(rest.substr(1)), "0123456789") || rest.size() == 1)
    refuse();
  const std::string score =
      fmt::format("score({})={}{}", grid.name(cell), rest.front(), trimmed(rest.substr(1)));
  clues_.push_back({piece.place, readAt(piece.place, [&] {
                      return readFact(score, {Rules::DuellingRegions, size_});
                    })});
}

/// No puzzle has a border on every edge, so lines that are everywhere are only the lines of the grid.
std::vector<TypedGrid::Clue> TypedGrid::borders() const {
  std::vector<Clue> lines = heavyLines_;
  if (hasOpenEdge()) lines.insert(lines.end(), thinLines_.begin(), thinLines_.end());
  return lines;
}

std::optional<std::vector<int>> TypedGrid::enclosed() const {
  std::vector<Edge> edges;
  for (const Clue& border : borders()) edges.push_back(border.fact.edge());
  return regionsWithin(edges, Grid::ofSize(size_));
}

std::vector<int> TypedGrid::regions() const {
  if (const std::optional<std::vector<int>> found = enclosed()) return *found;
  throw PlacedError(start_, fmt::format("the borders do not part the grid into regions of {} cells", size_));
}

Rules TypedGrid::evidentRules() const {
  if (std::any_of(clues_.begin(), clues_.end(), [](const Clue& clue) { return clue.fact.concernsDuels(); }))
    return Rules::DuellingRegions;
  if (const std::optional<std::vector<int>> found = enclosed())
    return readAt(start_, [&] { return boardWithRegions(size_, *found).rules; });
  if (!hasOpenEdge() && isClassicSize(size_)) return Rules::Classic;
  throw PlacedError(start_,
                    fmt::format("the grid has no duel marks, and its borders enclose no regions of {} cells; "
                                "if it is meant so, put a line such as \"rules: chaos\" above it",
                                size_));
}

std::vector<TypedGrid::Clue> TypedGrid::cluesOn(const Board& board) const {
  std::vector<Clue> clues = clues_;
  for (const Clue& clue : clues) {
    if (clue.fact.concernsDuels() && !board.hasDuels())
      throw PlacedError(clue.place, fmt::format("the rules \"{}\" have no duels", nameOf(board.rules)));
  }
  if (board.hasDuels()) clues.insert(clues.end(), zeros_.begin(), zeros_.end());
  for (const Clue& border : borders()) {
    // One that the given regions deny is kept, to be refused as any such clue is.
    if (!board.regionsKnown() || board.regions[border.fact.a] == board.regions[border.fact.b])
      clues.push_back(border);
  }
  const auto order = [](const Clue& clue) {
    const Fact& fact = clue.fact;
    return fact.b == kNoCell ? std::pair(fact.a, fact.a)
                             : std::pair(std::min(fact.a, fact.b), std::max(fact.a, fact.b));
  };
  std::stable_sort(clues.begin(), clues.end(),
                   [&](const Clue& a, const Clue& b) { return order(a) < order(b); });
  return clues;
}

}  // namespace dueldoku
