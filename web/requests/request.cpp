#include "dueldoku/web/requests/request.hpp"

#include <fmt/format.h>

#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/explain/words/position.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku {
namespace {

/// A tenth of what the commands allow.
constexpr std::int64_t kWorkLimit = kDefaultWorkLimit / 10;
constexpr std::int64_t kSearchLimit = exact::kDefaultSearchLimit / 10;
/// Several times what a 9x9 has room for.
constexpr std::size_t kMostFacts = 2000;

const Catalogue& catalogue() {
  static const Catalogue kCatalogue = standardCatalogue();
  return kCatalogue;
}

const Language& languageCoded(const std::string& code) {
  static const std::map<std::string, Language> kLanguages = [] {
    std::map<std::string, Language> all;
    for (const std::string& each : Language::codes()) all[each] = withTeachingWords(Language::builtIn(each));
    return all;
  }();
  const auto found = kLanguages.find(code.empty() ? "en" : code);
  if (found == kLanguages.end()) throw InputError(unknownName("language", code, Language::codes()));
  return found->second;
}

void require(bool holds, const char* field, std::string_view kind) {
  if (!holds) throw InputError(fmt::format("\"{}\" must be {}", field, kind));
}

}  // namespace

void requireFewFacts(const Puzzle& puzzle) {
  if (puzzle.clues.size() + puzzle.marks.size() > kMostFacts)
    throw InputError(fmt::format("the page takes at most {} clues and marks", kMostFacts));
}

void requireFitsPage(const Puzzle& puzzle) {
  if (puzzle.board.size > kLargestChaosSize)
    throw InputError(
        fmt::format("the page shows grids up to 9x9, and this one is {0}x{0}", puzzle.board.size));
  requireFewFacts(puzzle);
}

Request::Request(const Json& body, const std::function<void()>& onWork,
                 std::function<void(const std::string&)> onProgress)
    : body_(body),
      tutor_{catalogue(),
             languageCoded(text("lang")),
             {.workLimit = kWorkLimit, .onWork = onWork},
             {kSearchLimit, onWork}},
      onProgress_(std::move(onProgress)) {}

void Request::report(const Json& progress) const {
  if (onProgress_) onProgress_(progress.dump());
}

const Json* Request::find(const char* field) const {
  const auto found = body_.find(field);
  return found == body_.end() ? nullptr : &*found;
}

std::string Request::text(const char* field) const {
  const Json* value = find(field);
  require(value == nullptr || value->is_string(), field, "text");
  return value == nullptr ? "" : value->get<std::string>();
}

std::string Request::bytes(const char* field) const {
  namespace base64 = boost::beast::detail::base64;
  const std::string coded = text(field);
  std::string decoded(coded.size(), '\0');
  const auto [written, read] = base64::decode(decoded.data(), coded.data(), coded.size());
  require(coded.find_first_not_of('=', read) == std::string::npos, field, "Base64");
  decoded.resize(written);
  return decoded;
}

bool Request::flag(const char* field) const {
  const Json* value = find(field);
  require(value == nullptr || value->is_boolean(), field, "true or false");
  return value != nullptr && value->get<bool>();
}

int Request::number(const char* field, int least, int most) const {
  const Json* value = find(field);
  if (value == nullptr) return least;
  require(value->is_number_integer() && value->get<double>() >= least && value->get<double>() <= most, field,
          fmt::format("a whole number from {} to {}", least, most));
  return value->get<int>();
}

Facts Request::facts(const char* field, const Board& board) const {
  const Json* list = find(field);
  if (list == nullptr) return {};
  const std::string kind = fmt::format("a list of at most {} facts", kMostFacts);
  require(list->is_array() && list->size() <= kMostFacts, field, kind);
  Facts facts;
  for (const Json& each : *list) {
    require(each.is_string(), field, kind);
    facts.push_back(readFact(each.get<std::string>(), board));
    require(!facts.back().isContradiction(), field, "facts other than \"false\"");
  }
  return facts;
}

std::map<Cell, Values> Request::digitsByCell(const char* field, const Grid& grid, int most) const {
  const Json* object = find(field);
  if (object == nullptr) return {};
  const std::string kind = fmt::format("an object that gives cells digits from 1 to {}", most);
  require(object->is_object(), field, kind);
  std::map<Cell, Values> byCell;
  for (const auto& [name, digits] : object->items()) {
    require(digits.is_string(), field, kind);
    for (const char symbol : digits.get<std::string>()) {
      require(digitOfSymbol(symbol) >= 1 && digitOfSymbol(symbol) <= most, field, kind);
      byCell[readCell(name, grid)].add(digitOfSymbol(symbol));
    }
  }
  return byCell;
}

Puzzle Request::puzzle() const {
  Puzzle puzzle = readPuzzle(text("puzzle"), "the puzzle");
  requireFitsPage(puzzle);
  const Board& board = puzzle.board;
  for (const Fact& clue : facts("clues", board)) puzzle.clues.push_back(clue);
  const PlayerScene scene = sceneOf(puzzle);
  if (flag("coloursJoin") && !board.regionsKnown()) {
    State drawn(puzzle);
    for (const Fact& mark : scene.marks) {
      if (mark.kind == Fact::Kind::Separate) drawn.apply(mark);
    }
    for (const Edge edge : board.grid().edges()) {
      const bool alike = scene.colours.contains(edge.near) && scene.colours.contains(edge.far) &&
                         scene.colours.at(edge.near) == scene.colours.at(edge.far);
      if (alike && !drawn.separate(edge.near, edge.far))
        puzzle.marks.push_back(Fact::joined(edge.near, edge.far));
    }
  }
  puzzle.marks.insert(puzzle.marks.end(), scene.marks.begin(), scene.marks.end());
  return puzzle;
}

PlayerScene Request::sceneOf(const Puzzle& puzzle) const {
  const Grid& grid = puzzle.board.grid();
  PlayerScene scene{puzzle, facts("marks", puzzle.board), digitsByCell("corners", grid, grid.size())};
  for (const auto& [cell, colours] : digitsByCell("colours", grid, kColourCount))
    scene.colours[cell] = colours.min();
  return scene;
}

}  // namespace dueldoku
