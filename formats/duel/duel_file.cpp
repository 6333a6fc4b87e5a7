#include "dueldoku/formats/duel/duel_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/duel/duel_fields.hpp"
#include "dueldoku/formats/duel/own_rules.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/limits.hpp"
#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku {
namespace {

Rules readRules(const Field& field) {
  static const std::map<std::string, Rules> otherNames{{"dueling-regions", Rules::DuellingRegions},
                                                       {"chaos-construction", Rules::Chaos},
                                                       {"irregular", Rules::Jigsaw}};
  const std::string name = asName(field.text());
  if (const std::optional<Rules> rules = rulesNamed(name)) return *rules;
  if (otherNames.contains(name)) return otherNames.at(name);
  throw PlacedError(field.place(),
                    unknownName("rules", name, {"duelling-regions", "chaos", "jigsaw", "classic"}));
}

/// Takes "6" and "6x6".
int readSize(const Field& field) {
  const std::string text = lowerCase(lookalikesOf(field.text()));
  const std::vector<std::string_view> sides = wordsOf(text, " \tx");
  int size = 0;
  if ((sides.size() == 1 || (sides.size() == 2 && sides[0] == sides[1])) && holdsOnly(sides[0], "0123456789"))
    std::from_chars(sides[0].data(), sides[0].data() + sides[0].size(), size);
  if (size > 0) return size;
  throw PlacedError(field.place(),
                    fmt::format("the size must be a number such as 6, not {}", inQuotes(field.text())));
}

/// The characters of a grid, without whatever parts its rows.
std::string symbolsOf(const Field& field) {
  std::string symbols = lookalikesOf(field.text());
  if (holdsAnyOf(symbols, {&kNoLookalike, 1}))
    throw PlacedError(field.place(), "the grid holds a character that is not ASCII");
  std::erase_if(symbols, [](char each) { return isOneOf(each, " \t\f\v,;/|"); });
  return symbols;
}

/// Letter case tells regions apart only where there would otherwise be too few.
std::vector<int> readRegionsField(const Field& field, const Grid& grid) {
  std::string symbols = symbolsOf(field);
  if (static_cast<int>(std::set(symbols.begin(), symbols.end()).size()) > grid.size()) {
    for (char& each : symbols) each = each >= 'a' && each <= 'z' ? static_cast<char>(each - 'a' + 'A') : each;
  }
  return readAt(field.place(), [&] { return readRegions(symbols, grid); });
}

Fact readClue(const std::string& key, const std::string& word, const Board& board) {
  const std::size_t equals = word.find('=');
  const bool shortScore = key == "scores" && equals != std::string::npos && !holds(word, "(");
  const Fact fact = readFact(
      shortScore ? fmt::format("score({}){}", word.substr(0, equals), word.substr(equals)) : word, board);
  if (fact.isContradiction()) throw InputError("\"false\" is no clue");
  for (const ClueKey& each : clueKeys()) {
    if (each.key == key && keyOf(fact) != key) {
      throw InputError(fmt::format("{} does not belong under \"{}\", which takes facts like {}",
                                   inQuotes(word), key, each.example));
    }
  }
  return fact;
}

class RecordReader {
 public:
  explicit RecordReader(std::span<const SourceLine> lines)
      : lines_(lines), start_(lines.front().placeOf(lines.front().content())) {}

  /// As far as it is known.
  std::string textOf(std::string_view key) const { return find(key) == nullptr ? "" : find(key)->text(); }
  /// Whether a comment follows a value on its line. In a title and in a text grid, "#" is no comment.
  bool hasTrailingComment() const { return trailingComment_; }
  bool hasGrid() const { return drawn_.has_value(); }

  Puzzle read() {
    collect();
    puzzle_.title = textOf("title");
    puzzle_.author = textOf("author");
    puzzle_.source = textOf("source");
    readBoard();
    if (drawn_) {
      for (const auto& clue : drawn_->cluesOn(puzzle_.board))
        readAt(clue.place, [&] { clues_.add(clue.fact); });
    }
    for (const Field& field : fields_) {
      if (field.kind == KeyKind::FactList) readFacts(field);
      if (field.kind == KeyKind::OwnRule) readRule(field);
    }
    const Grid& grid = puzzle_.board.grid();
    if (const Field* digits = find("solution"))
      puzzle_.statedDigits = readAt(digits->place(), [&] { return readDigits(symbolsOf(*digits), grid); });
    if (const Field* regions = find("solution-regions"))
      puzzle_.statedRegions = readRegionsField(*regions, grid);
    return std::move(puzzle_);
  }

 private:
  void collect() {
    for (std::span<const SourceLine> rest = lines_; !rest.empty();) {
      const std::size_t length = typedGridLength(rest);
      if (length == 0) {
        addLine(fields_, rest.front());
        trailingComment_ =
            trailingComment_ || (fields_.back().kind != KeyKind::Text && holds(rest.front().text, "#"));
      } else if (drawn_) {
        throw PlacedError({rest.front().number},
                          "a second grid starts here; a line of --- separates puzzles");
      } else {
        drawn_.emplace(rest.first(length));
      }
      rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
  }

  const Field* find(std::string_view key) const {
    const auto found =
        std::find_if(fields_.begin(), fields_.end(), [&](const Field& each) { return each.key == key; });
    return found == fields_.end() ? nullptr : &*found;
  }

  const Field& required(std::string_view key) const {
    if (find(key) == nullptr) throw PlacedError(start_, fmt::format("the puzzle has no \"{}\" line", key));
    return *find(key);
  }

  void readBoard() {
    Board& board = puzzle_.board;
    const Rules rules =
        drawn_ && find("rules") == nullptr ? drawn_->evidentRules() : readRules(required("rules"));
    const bool sizeStated = !drawn_ || find("size") != nullptr;
    const int size = sizeStated ? readSize(required("size")) : drawn_->size();
    const Place sizePlace = sizeStated ? required("size").place() : start_;
    if (drawn_ && size != drawn_->size())
      throw PlacedError(sizePlace,
                        fmt::format("the size is {}, but the grid has {} rows", size, drawn_->size()));
    board = readAt(sizePlace, [&] { return boardOf(rules, size); });
    const Field* regions = find("regions");
    if (rules != Rules::Jigsaw) {
      if (regions == nullptr) return;
      throw PlacedError(regions->keyPlace,
                        R"(only a jigsaw has "regions"; the answer goes in "solution-regions")");
    }
    if (drawn_ && regions == nullptr) {
      board = jigsawOf(size, drawn_->regions());
    } else {
      const Field& field = required("regions");
      board = readAt(field.place(), [&] { return jigsawOf(size, readRegionsField(field, board.grid())); });
    }
  }

  void readFacts(const Field& field) {
    for (const TypedFact& typed : splitFacts(field.lines, kMostFacts - factsRead_)) {
      ++factsRead_;
      readAt(typed.place, [&] {
        const Fact fact = readClue(field.key, typed.text, puzzle_.board);
        field.key == "marks" ? puzzle_.marks.push_back(fact) : clues_.add(fact);
      });
    }
  }

  void readRule(const Field& field) {
    for (const Fact& clue : readOwnRule(field, puzzle_.board, kMostFacts - factsRead_)) {
      ++factsRead_;
      clues_.add(clue);
    }
  }

  std::span<const SourceLine> lines_;
  Place start_;
  std::vector<Field> fields_;
  std::optional<TypedGrid> drawn_;
  bool trailingComment_ = false;
  std::size_t factsRead_ = 0;
  Puzzle puzzle_;
  ClueAdder clues_{puzzle_};
};

std::string inRows(const std::string& symbols, int size) {
  std::string rows;
  for (std::size_t start = 0; start < symbols.size(); start += size)
    rows.append(" ").append(symbols, start, size);
  return rows;
}

}  // namespace

PuzzleEntry readDuelRecord(std::span<const SourceLine> lines, const std::string& fileName) {
  RecordReader reader(lines);
  const Place start{lines.front().number};
  try {
    PuzzleEntry entry{"", readAt(start, [&] { return reader.read(); })};
    entry.title = entry.puzzle->title;
    entry.partlyRead = reader.hasTrailingComment();
    if (reader.hasGrid())
      entry.notes.push_back(saidAt(fileName, start, fmt::format("read as {}", summaryOf(*entry.puzzle))));
    return entry;
  } catch (const PlacedError& error) {
    return {reader.textOf("title"), std::nullopt, saidAt(fileName, error.place, error.what())};
  }
}

std::string writeDuel(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  std::string text;
  const auto add = [&](std::string_view key, std::string_view value) {
    if (!trimmed(value).empty()) text += fmt::format("{}: {}\n", key, trimmed(value));
  };
  std::map<std::string_view, std::string> facts;
  for (const Fact& clue : puzzle.clues) {
    if (!ownNameOf(clue).empty()) continue;
    std::string word = writeFact(clue, board.grid());
    if (clue.kind == Fact::Kind::Score) word = board.grid().name(clue.a) + word.substr(word.find('='));
    facts[keyOf(clue)].append(" ").append(word);
  }
  for (const Fact& mark : puzzle.marks) facts["marks"].append(" ").append(writeFact(mark, board.grid()));
  // A line end would start another key, and a terminal would obey an escape.
  add("title", printable(puzzle.title));
  add("author", printable(puzzle.author));
  add("source", printable(puzzle.source));
  add("rules", nameOf(board.rules));
  add("size", std::to_string(board.size));
  if (board.rules == Rules::Jigsaw) add("regions", inRows(writeRegions(board.regions), board.size));
  for (const ClueKey& each : clueKeys()) add(each.key, facts[each.key]);
  text += writeOwnRules(puzzle);
  for (const std::string_view key : {"known", "marks"}) add(key, facts[key]);
  add("solution", inRows(writeDigits(puzzle.statedDigits), board.size));
  add("solution-regions", inRows(writeRegions(puzzle.statedRegions), board.size));
  return text;
}

}  // namespace dueldoku
