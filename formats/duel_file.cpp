#include "dueldoku/formats/duel_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <range/v3/range/conversion.hpp>
#include <range/v3/view/chunk.hpp>
#include <range/v3/view/join.hpp>
#include <set>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr int kSmallestSize = 4;

/// A key that holds clues of one kind.
struct ClueKey {
  std::string_view key;
  Fact::Kind kind;
  std::string_view example;
};

constexpr std::array kClueKeys{
    ClueKey{"givens", Fact::Kind::Digit, "r1c2=5"}, ClueKey{"arrows", Fact::Kind::Beats, "r1c2>r1c3"},
    ClueKey{"ties", Fact::Kind::Tie, "r1c2<>r1c3"}, ClueKey{"scores", Fact::Kind::Score, "r1c2=-1"},
    ClueKey{"borders", Fact::Kind::Separate, "r1c2|r1c3"}};
constexpr std::array<std::string_view, 8> kSingleKeys{"title", "author",  "source",   "rules",
                                                      "size",  "regions", "solution", "solution-regions"};
constexpr std::array<std::string_view, 3> kUnsupportedKeys{"sights", "counts", "cages"};

template <class List>
bool lists(const List& list, const typename List::value_type& item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::vector<std::string> allKeys() {
  std::vector<std::string> keys(kSingleKeys.begin(), kSingleKeys.end());
  for (const ClueKey& each : kClueKeys) keys.emplace_back(each.key);
  keys.insert(keys.end(), {"known", "marks"});
  return keys;
}

std::string_view keyOf(const Fact& clue) {
  const auto* found = std::find_if(kClueKeys.begin(), kClueKeys.end(),
                                   [&](const ClueKey& each) { return each.kind == clue.kind; });
  return found == kClueKeys.end() || (clue.kind == Fact::Kind::Digit && !clue.places()) ? "known"
                                                                                        : found->key;
}

/// The facts of a line, which white space separates, or a comma or semicolon outside brackets.
std::vector<std::string> splitFacts(std::string_view text) {
  std::vector<std::string> words(1);
  int depth = 0;
  for (const char each : text) {
    depth += static_cast<int>(each == '(' || each == '{') - static_cast<int>(each == ')' || each == '}');
    if (each == ' ' || each == '\t' || (depth == 0 && (each == ',' || each == ';'))) {
      if (depth == 0) words.emplace_back();
    } else {
      words.back() += each;
    }
  }
  std::erase(words, "");
  return words;
}

/// What two clues would both have to say of one cell or edge, if they cannot.
std::optional<std::string_view> rivalry(const Fact& a, const Fact& b) {
  if (a.places() && b.places() && a.a == b.a) return "two different digits in one cell";
  if (a.kind == Fact::Kind::Score && b.kind == a.kind && a.a == b.a)
    return "two different scores in one cell";
  const auto isMark = [](const Fact& fact) {
    return fact.kind == Fact::Kind::Beats || fact.kind == Fact::Kind::Tie;
  };
  if (isMark(a) && isMark(b) && std::minmax(a.a, a.b) == std::minmax(b.a, b.b))
    return "two different marks on one edge";
  return std::nullopt;
}

class RecordReader {
 public:
  explicit RecordReader(std::span<const SourceLine> lines) : lines_(lines), line_(lines.front().number) {}

  /// The line being read.
  std::int64_t line() const { return line_; }
  const std::string& title() const { return puzzle_.title; }

  Puzzle read() {
    for (const SourceLine& each : lines_) collect(each);
    puzzle_.author = valueOf("author").value_or("");
    puzzle_.source = valueOf("source").value_or("");
    readBoard();
    for (const Field& field : factFields_) readFacts(field);
    const Grid& grid = puzzle_.board.grid();
    if (const auto digits = valueOf("solution")) puzzle_.statedDigits = readDigits(*digits, grid);
    if (const auto regions = valueOf("solution-regions")) puzzle_.statedRegions = readRegions(*regions, grid);
    return puzzle_;
  }

 private:
  struct Field {
    std::int64_t line;
    std::string key;
    std::string_view value;
  };

  void collect(const SourceLine& source) {
    line_ = source.number;
    source.requireSound();
    const std::size_t colon = source.content().find(':');
    if (colon == std::string_view::npos)
      throw InputError(fmt::format("expected \"key: value\", but found {}", inQuotes(source.content())));
    const Field field{line_, lowerCase(trimmed(source.content().substr(0, colon))),
                      trimmed(source.content().substr(colon + 1))};
    if (lists(kUnsupportedKeys, field.key))
      throw InputError(fmt::format("clues of the kind \"{}\" are not supported", field.key));
    if (!lists(allKeys(), field.key)) throw InputError(unknownName("key", field.key, allKeys()));
    if (!lists(kSingleKeys, field.key)) return factFields_.push_back(field);
    const auto [earlier, fresh] = singles_.emplace(field.key, field);
    if (!fresh) {
      throw InputError(fmt::format("\"{}\" is also given on line {}; a line of --- separates puzzles",
                                   field.key, earlier->second.line));
    }
    if (field.key == "title") puzzle_.title = field.value;
  }

  /// Also makes the key's line the one that an error names, or the record's first if it is absent.
  std::optional<std::string_view> valueOf(const std::string& key) {
    const auto found = singles_.find(key);
    line_ = found == singles_.end() ? lines_.front().number : found->second.line;
    return found == singles_.end() ? std::nullopt : std::optional(found->second.value);
  }

  std::string_view required(const std::string& key) {
    const std::optional<std::string_view> value = valueOf(key);
    if (!value) throw InputError(fmt::format("the puzzle has no \"{}\" line", key));
    return *value;
  }

  void readBoard() {
    Board& board = puzzle_.board;
    const std::string name = lowerCase(required("rules"));
    const std::optional<Rules> rules = rulesNamed(name);
    if (!rules)
      throw InputError(unknownName("rules", name, {"duelling-regions", "chaos", "jigsaw", "classic"}));
    board.rules = *rules;
    const std::string_view size = required("size");
    const bool number =
        std::from_chars(size.data(), size.data() + size.size(), board.size).ptr == size.data() + size.size();
    const bool classic = board.rules == Rules::Classic;
    if (!number || (classic ? !lists(kClassicSizes, board.size)
                            : board.size < kSmallestSize || board.size > kLargestChaosSize)) {
      throw InputError(fmt::format("the size must be {}, not {}",
                                   classic ? "4, 6, 8, 9, 12, 16 or 25" : "from 4 to 9", inQuotes(size)));
    }
    if (classic) board.regions = classicBoxes(board.size);
    if (board.rules == Rules::Jigsaw) return readJigsaw(required("regions"));
    if (valueOf("regions"))
      throw InputError("only a jigsaw has \"regions\"; the answer goes in \"solution-regions\"");
  }

  void readJigsaw(std::string_view text) {
    Board& board = puzzle_.board;
    const Grid& grid = board.grid();
    board.regions = readRegions(text, grid);
    std::vector<CellSet> regions(board.size);
    for (const Cell cell : grid.allCells()) regions[board.regions[cell]].add(cell);
    for (const CellSet cells : regions) {
      const CellSet cutOff = cells - grid.piece(cells.min(), cells);
      if (cutOff.empty()) continue;
      throw InputError(fmt::format("the region of {} is not connected: {} is cut off", grid.name(cells.min()),
                                   grid.name(cutOff.min())));
    }
  }

  Fact readClue(const std::string& key, const std::string& word) const {
    const std::size_t equals = word.find('=');
    const bool shortScore =
        key == "scores" && equals != std::string::npos && word.find('(') == std::string::npos;
    const Fact fact =
        readFact(shortScore ? fmt::format("score({}){}", word.substr(0, equals), word.substr(equals)) : word,
                 puzzle_.board);
    if (fact.isContradiction()) throw InputError("\"false\" is no clue");
    for (const ClueKey& each : kClueKeys) {
      if (each.key == key && keyOf(fact) != key) {
        throw InputError(fmt::format("{} does not belong under \"{}\", which takes facts like {}",
                                     inQuotes(word), key, each.example));
      }
    }
    return fact;
  }

  void readFacts(const Field& field) {
    line_ = field.line;
    const Grid& grid = puzzle_.board.grid();
    for (const std::string& word : splitFacts(field.value)) {
      const Fact fact = readClue(field.key, word);
      if (field.key == "marks") {
        puzzle_.marks.push_back(fact);
      } else if (written_.emplace(writeFact(fact, grid)).second) {
        requireFitsRegions(fact);
        requireNoRival(fact);
        puzzle_.clues.push_back(fact);
      }
    }
  }

  void requireFitsRegions(const Fact& clue) const {
    const Board& board = puzzle_.board;
    if (!board.regionsKnown() || (clue.kind != Fact::Kind::Joined && clue.kind != Fact::Kind::Separate))
      return;
    if ((board.regions[clue.a] == board.regions[clue.b]) == (clue.kind == Fact::Kind::Joined)) return;
    throw InputError(fmt::format("{} contradicts the given regions", writeFact(clue, board.grid())));
  }

  void requireNoRival(const Fact& clue) const {
    if (keyOf(clue) == "known" || keyOf(clue) == "borders") return;
    const Grid& grid = puzzle_.board.grid();
    for (const Fact& earlier : puzzle_.clues) {
      if (const std::optional<std::string_view> cause = rivalry(earlier, clue)) {
        throw InputError(
            fmt::format("{}: {} and {}", *cause, writeFact(earlier, grid), writeFact(clue, grid)));
      }
    }
  }

  std::span<const SourceLine> lines_;
  std::int64_t line_;
  std::map<std::string, Field> singles_;
  std::vector<Field> factFields_;
  std::set<std::string> written_;
  Puzzle puzzle_;
};

std::string inRows(const std::string& symbols, int size) {
  return symbols | ranges::views::chunk(size) | ranges::views::join(' ') | ranges::to<std::string>();
}

}  // namespace

PuzzleEntry readDuelRecord(std::span<const SourceLine> lines, const std::string& fileName) {
  RecordReader reader(lines);
  try {
    Puzzle puzzle = reader.read();
    return {reader.title(), std::move(puzzle)};
  } catch (const InputError& error) {
    return {reader.title(), std::nullopt, fmt::format("{}:{}: {}", fileName, reader.line(), error.what())};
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
    std::string word = writeFact(clue, board.grid());
    if (clue.kind == Fact::Kind::Score) word = board.grid().name(clue.a) + word.substr(word.find('='));
    facts[keyOf(clue)].append(" ").append(word);
  }
  for (const Fact& mark : puzzle.marks) facts["marks"].append(" ").append(writeFact(mark, board.grid()));
  add("title", puzzle.title);
  add("author", puzzle.author);
  add("source", puzzle.source);
  add("rules", nameOf(board.rules));
  add("size", std::to_string(board.size));
  if (board.rules == Rules::Jigsaw) add("regions", inRows(writeRegions(board.regions), board.size));
  for (const ClueKey& each : kClueKeys) add(each.key, facts[each.key]);
  for (const std::string_view key : {"known", "marks"}) add(key, facts[key]);
  add("solution", inRows(writeDigits(puzzle.statedDigits), board.size));
  add("solution-regions", inRows(writeRegions(puzzle.statedRegions), board.size));
  return text;
}

}  // namespace dueldoku
