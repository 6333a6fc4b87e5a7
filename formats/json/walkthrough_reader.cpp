#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/json/json_fields.hpp"
#include "dueldoku/formats/json/walkthrough_fields.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/formats/text_decoder.hpp"

namespace dueldoku {
namespace {

using namespace json_fields;  // NOLINT(google-build-using-namespace): every line reads a field.

/// Far more what-ifs inside one another than any solve has.
constexpr int kDeepestNesting = 32;
Difficulty difficultyAt(const Json& object, const char* key) {
  return static_cast<Difficulty>(std::lround(numberAt(object, key, 0) * 10));
}

class StepReader {
 public:
  explicit StepReader(const Board& board) : board_(board) {}

  Steps steps(const Json& holder) {
    if (path_.size() > kDeepestNesting)
      throw InputError(fmt::format("what-ifs are nested more than {} deep", kDeepestNesting));
    Steps steps;
    const Json& list = listAt(holder, "steps", true);
    path_.push_back(0);
    for (const Json& each : list) {
      ++path_.back();
      steps.push_back(step(each));
    }
    path_.pop_back();
    return steps;
  }

  /// As in "step 12.3: ", for an error.
  std::string where() const {
    std::string text;
    for (const int number : path_) text += fmt::format("{}{}", text.empty() ? "step " : ".", number);
    return text.empty() ? text : text + ": ";
  }

  Fact conclusion(const std::string& text) const {
    const Fact fact = readDeducedFact(text, board_);
    if (fact.onlyEverGiven())
      throw InputError(fmt::format("{} is a clue, which only a premise can be", inQuotes(text)));
    return fact;
  }

 private:
  Mark mark(const Json& json) const {
    const std::string role = textAt(json, "role", true);
    const auto found = std::find(kRoleNames.begin(), kRoleNames.end(), role);
    if (found == kRoleNames.end())
      throw InputError(unknownName("role", role, {kRoleNames.begin(), kRoleNames.end()}));
    Mark mark{static_cast<Mark::Role>(found - kRoleNames.begin()), {}, textAt(json, "label")};
    for (const std::string& name : textsAt(json, "cells"))
      mark.cells.push_back(readCell(name, board_.grid()));
    if (mark.cells.empty()) wrongType("cells", "a list of at least one cell");
    if (mark.role != Mark::Role::StrongLink && mark.role != Mark::Role::WeakLink) return mark;
    for (const char symbol : textAt(json, "digits", true)) mark.digits.push_back(digitOfSymbol(symbol));
    if (mark.cells.size() != 2 || mark.digits.size() != 2 ||
        !Values::of(mark.digits).within(board_.grid().digits()))
      wrongType("digits", "one digit for each of a link's two cells");
    return mark;
  }

  Wording wording(const Json& json) const {
    Wording wording{textAt(json, "text", true), textAt(json, "result"), {}, {}};
    if (trimmed(wording.text).empty()) wrongType("text", "some words");
    if (json.contains("observations")) wording.observations = textsAt(json, "observations");
    if (const Json* brief = find(json, "brief", false)) {
      if (*find(*brief, "for", true) == checksumOf(wording.text))
        wording.brief = textAt(*brief, "text", true);
    }
    if (const Json* names = find(json, "names", false)) {
      for (const auto& [letter, cell] : names->items()) {
        wording.names.emplace_back(letter, readCell(textAt(*names, letter.c_str(), true), board_.grid()));
      }
    }
    return wording;
  }

  Step step(const Json& json) {
    Step step;
    step.technique = textAt(json, "technique", true);
    step.difficulty = difficultyAt(json, "difficulty");
    step.combinations = static_cast<int>(numberAt(json, "combinations", 1));
    step.assumesUnique = flagAt(json, "assumes_unique");
    step.under = static_cast<int>(numberAt(json, "under", 0));
    step.note = textAt(json, "note");
    step.wording = wording(json);
    for (const std::string& text : textsAt(json, "because"))
      step.because.push_back(readDeducedFact(text, board_));
    for (const std::string& text : textsAt(json, "concludes")) step.concludes.push_back(conclusion(text));
    const bool contradicts = std::any_of(step.concludes.begin(), step.concludes.end(),
                                         [](const Fact& fact) { return fact.isContradiction(); });
    if (step.concludes.empty() || (contradicts && step.concludes.size() > 1))
      wrongType("concludes", "some facts, or \"false\" alone");
    for (const Json& each : listAt(json, "witness")) step.witness.push_back(mark(each));
    for (const Json& each : listAt(json, "cases")) {
      step.cases.push_back({conclusion(textAt(each, "suppose", true)), steps(each), textAt(each, "text")});
    }
    return step;
  }

  const Board& board_;
  std::vector<int> path_;
};

Status statusOf(const Json& json) {
  const std::string name = textAt(json, "status", true);
  if (name == "error") throw InputError(fmt::format("it records an error: {}", textAt(json, "error")));
  const std::optional<Status> status = statusNamed(name);
  if (!status)
    throw InputError(unknownName("status", name, {"solved", "stuck", "no-solution", "many-solutions"}));
  return *status;
}

Rating readRating(const Json& json) {
  for (const char* key : {"effort", "stars"}) find(json, key, true);
  Rating rating{difficultyAt(json, "rating"), numberAt(json, "effort", 0),
                static_cast<int>(numberAt(json, "stars", 1))};
  if (rating.stars < 1 || rating.stars > kMostStars) wrongType("stars", "from 1 to 5");
  if (json.contains("ep")) rating.opening = {difficultyAt(json, "ep"), difficultyAt(json, "ed")};
  if (json.contains("minutes")) rating.minutes = numberAt(json, "minutes", 0);
  rating.approximate = flagAt(json, "approximate");
  if (!json.contains("hardest")) return rating;
  Rating::Report report{textAt(json, "hardest"), {}};
  const auto countAt = [](const Json& object, const char* key) {
    return static_cast<int>(numberAt(object, key, 0));
  };
  for (const Json& each : listAt(json, "bottlenecks")) {
    report.bottlenecks.push_back({textAt(each, "technique", true), difficultyAt(each, "difficulty"),
                                  countAt(each, "moves"), countAt(each, "open_cells")});
  }
  const Json& techniques = *find(json, "techniques", true);
  for (const auto& each : techniques.items())
    report.techniques[each.key()] = countAt(techniques, each.key().c_str());
  rating.report = std::move(report);
  return rating;
}

Idea readIdea(const Json& json) {
  for (const char* key : {"first", "last"}) find(json, key, true);
  Idea idea{textAt(json, "title", true), static_cast<int>(numberAt(json, "first", 0)),
            static_cast<int>(numberAt(json, "last", 0)), textAt(json, "look"), textAt(json, "result")};
  if (trimmed(idea.title).empty()) wrongType("title", "some words");
  return idea;
}

Walkthrough readWalkthrough(const Json& json) {
  if (*find(json, "format", true) != kWalkthroughFormat) {
    throw InputError(fmt::format("\"format\" must be the number {}, the only format that this program reads",
                                 kWalkthroughFormat));
  }
  Walkthrough walk;
  walk.status = statusOf(json);
  walk.puzzle = readPuzzle(textAt(json, "puzzle", true), "\"puzzle\"");
  const Board& board = walk.puzzle.board;
  if (numberAt(json, "size", board.size) != board.size) wrongType("size", "that of the puzzle");
  if (json.contains("rules") && textAt(json, "rules") != nameOf(board.rules))
    wrongType("rules", "those of the puzzle");
  if (json.contains("title")) walk.puzzle.title = textAt(json, "title");
  if (json.contains("lang")) walk.language = textAt(json, "lang");
  walk.outOfWork = flagAt(json, "out_of_work");
  if (walk.status == Status::Solved) {
    walk.solution = {board.size, readDigits(textAt(json, "solution", true), board.grid()),
                     readRegions(textAt(json, "regions", true), board.grid())};
  }
  if (find(json, "rating", false) != nullptr) walk.rating = readRating(json);
  if (json.contains("symbols")) {
    for (const std::string& symbol : textsAt(json, "symbols"))
      walk.puzzle.looks.symbols.push_back(printable(symbol));
    if (static_cast<int>(walk.puzzle.looks.symbols.size()) != board.size)
      wrongType("symbols", "one for each digit");
  }
  for (const Json& each : listAt(json, "ideas")) walk.ideas.push_back(readIdea(each));
  StepReader reader(board);
  if (json.contains("answer")) walk.answer = reader.conclusion(textAt(json, "answer"));
  try {
    walk.steps = reader.steps(json);
  } catch (const InputError& error) {
    throw InputError(reader.where() + error.what());
  }
  return walk;
}

/// The library's message, less its own error number and position.
std::string causeOf(const Json::exception& error) {
  const std::string message = error.what();
  const std::size_t start = message.find(": ");
  return message.substr(start == std::string::npos ? 0 : start + 2, 200);
}

}  // namespace

std::vector<WalkthroughEntry> readWalkthroughs(std::string_view bytes, const std::string& name) {
  const std::string text = decodeText(bytes, name);
  std::istringstream stream(text);
  std::vector<WalkthroughEntry> entries;
  std::ptrdiff_t line = 1;
  std::ptrdiff_t counted = 0;
  const auto lineAt = [&](std::ptrdiff_t offset) {
    line += std::count(text.begin() + std::exchange(counted, offset), text.begin() + offset, '\n');
    return line;
  };
  while (!(stream >> std::ws).eof()) {
    const std::ptrdiff_t first = lineAt(static_cast<std::ptrdiff_t>(stream.tellg()));
    WalkthroughEntry& entry = entries.emplace_back();
    try {
      Json json;
      stream >> json;
      entry.title = textAt(json, "title");
      entry.walk = readWalkthrough(json);
    } catch (const InputError& error) {
      entry.error = fmt::format("{}:{}: {}", name, first, error.what());
    } catch (const Json::exception& error) {
      stream.clear();
      const std::ptrdiff_t stop =
          std::max<std::ptrdiff_t>(counted, static_cast<std::ptrdiff_t>(stream.tellg()) - 1);
      entry.error = fmt::format("{}:{}: not JSON: {}", name, lineAt(stop), causeOf(error));
      // The next walkthrough starts a line with its brace.
      const std::size_t next = text.find("\n{", static_cast<std::size_t>(stop));
      if (next == std::string::npos) break;
      stream.seekg(static_cast<std::streamoff>(next));
    }
  }
  if (entries.empty()) throw InputError(fmt::format("{}: it holds no walkthrough", name));
  return entries;
}

}  // namespace dueldoku
