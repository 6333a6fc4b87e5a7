#include "dueldoku/setter/check_report.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

using CheckJson = nlohmann::ordered_json;

/// In the order of `SolutionCount`.
constexpr std::array kCountNames{"none", "one", "many", "unknown"};
/// A bare conflict can be far harder to refute than its puzzle, so it gets only a short try.
constexpr std::int64_t kWorkOnConflict = 1'000'000;

std::vector<std::string> written(const Facts& facts, const Grid& grid) {
  std::vector<std::string> words;
  for (const Fact& fact : facts) words.push_back(writeFact(fact, grid));
  return words;
}

/// In the notation of the puzzle file, where a setter will look for them.
Phrase sayClues(const char* key, const Facts& clues, const Grid& grid) {
  Phrase list = say::sentences();
  for (std::string& clue : written(clues, grid)) list.add(say::text(std::move(clue)));
  return say::message(key).with("count", static_cast<int>(clues.size())).with("clues", std::move(list));
}

CheckJson verdictJson(const Puzzle& puzzle, SolutionCount count) {
  return {{"format", kWalkthroughFormat},
          {"title", puzzle.title},
          {"rules", nameOf(puzzle.board.rules)},
          {"size", puzzle.board.size},
          {"solutions", kCountNames.at(static_cast<std::size_t>(count))}};
}

std::string asLine(const CheckJson& json) {
  return json.dump(-1, ' ', true, CheckJson::error_handler_t::replace);
}

std::vector<Cell> differences(const Solution& a, const Solution& b) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < a.grid().cellCount(); ++cell) {
    if (a.digits[cell] != b.digits[cell]) cells.push_back(cell);
  }
  for (const Edge edge : a.grid().edges()) {
    if (a.isBorder(edge) != b.isBorder(edge)) cells.insert(cells.end(), {edge.near, edge.far});
  }
  return cells;
}

class CheckText {
 public:
  CheckText(const CheckReport& report, const Language& language, const Terminal& terminal)
      : report_(report), diagnosis_(report.diagnosis), language_(language), terminal_(terminal) {}

  std::string write() {
    const SolutionCount count = diagnosis_.solutions.count;
    if (diagnosis_.statedDiffers) add(say::message("stated-differs"));
    if (count == SolutionCount::None) addConflict();
    if (count == SolutionCount::Many) addExamples();
    if (diagnosis_.spare && (diagnosis_.spare->complete || !diagnosis_.spare->clues.empty()))
      addClues("check.spare", diagnosis_.spare->clues);
    if (diagnosis_.spare && !diagnosis_.spare->complete) add(say::message("check.spare-unfinished"));
    return std::move(text_);
  }

 private:
  void add(const Phrase& sentence) { text_ += wrapped(language_.words(sentence), terminal_.width); }

  void addClues(const char* key, const Facts& clues) {
    add(sayClues(key, clues, report_.puzzle.board.grid()));
  }

  void addConflict() {
    addClues(diagnosis_.conflict.complete ? "check.conflict" : "check.conflict-unfinished",
             diagnosis_.conflict.clues);
    if (!report_.contradiction) return add(say::message("check.no-narration"));
    const bool wider = report_.contradiction->puzzle.clues != diagnosis_.conflict.clues;
    add(say::message(wider ? "check.contradiction-wider" : "check.contradiction"));
    text_ += writeStepsAsText(*report_.contradiction, language_, terminal_);
  }

  void addExamples() {
    const std::vector<Solution>& examples = diagnosis_.solutions.examples;
    for (const int index : {0, 1}) {
      add(say::message("check.example").with("number", index + 1));
      const TextGridStyle style{terminal_.colour, false, differences(examples[0], examples[1])};
      text_ += drawTextGrid(report_.puzzle, Position(report_.puzzle, examples[index]), style);
      addClues("check.telling", diagnosis_.tellingClues[index]);
    }
  }

  const CheckReport& report_;
  const Diagnosis& diagnosis_;
  const Language& language_;
  const Terminal& terminal_;
  std::string text_;
};

}  // namespace

CheckReport reportOn(const Puzzle& puzzle, Diagnosis diagnosis, const Catalogue& catalogue,
                     const Language& language, SolveOptions options) {
  CheckReport report{puzzle, std::move(diagnosis)};
  if (report.diagnosis.solutions.count != SolutionCount::None) return report;
  options.countSolutions = [](const State& /*known*/) { return SolutionCount::None; };
  Puzzle bare = puzzle;
  bare.clues = report.diagnosis.conflict.clues;
  SolveOptions brief = options;
  brief.workLimit = std::min(options.workLimit, kWorkOnConflict);
  Walkthrough walk = walkThrough(bare, catalogue, language, brief);
  if (walk.status != Status::NoSolution) walk = walkThrough(puzzle, catalogue, language, options);
  if (walk.status == Status::NoSolution) report.contradiction = std::move(walk);
  return report;
}

std::string writeCheckVerdict(const Puzzle& puzzle, SolutionCount count, const Language& language,
                              const Terminal& terminal) {
  const std::string title = puzzle.title.empty() ? language.words("untitled") : puzzle.title;
  const std::string key = std::string("check.") + kCountNames.at(static_cast<std::size_t>(count));
  return wrapped(printable(title) + ": " + language.words(say::message(key)), terminal.width);
}

std::string writeRoughConflict(const Facts& clues, const Grid& grid, const Language& language,
                               const Terminal& terminal) {
  return wrapped(language.words(sayClues("check.conflict-rough", clues, grid)), terminal.width);
}

std::string writeVerdictJson(const Puzzle& puzzle, SolutionCount count) {
  return asLine(verdictJson(puzzle, count));
}

std::string writeCheckText(const CheckReport& report, const Language& language, const Terminal& terminal) {
  return CheckText(report, language, terminal).write();
}

std::string writeCheckJson(const CheckReport& report) {
  const Diagnosis& diagnosis = report.diagnosis;
  const Board& board = report.puzzle.board;
  const SolutionCount count = diagnosis.solutions.count;
  const auto gridOf = [](const Solution& solution) {
    return CheckJson{{"solution", writeDigits(solution.digits)}, {"regions", writeRegions(solution.regions)}};
  };
  CheckJson json = verdictJson(report.puzzle, count);
  if (count == SolutionCount::One) json.update(gridOf(diagnosis.solutions.examples.front()));
  if (count == SolutionCount::None) json["conflict"] = written(diagnosis.conflict.clues, board.grid());
  if (report.contradiction) json["contradiction"] = CheckJson::parse(writeWalkthrough(*report.contradiction));
  for (std::size_t index = 0; index < diagnosis.tellingClues.size(); ++index) {
    CheckJson example = gridOf(diagnosis.solutions.examples[index]);
    example["telling_clues"] = written(diagnosis.tellingClues[index], board.grid());
    json["examples"].push_back(std::move(example));
  }
  if (diagnosis.spare) json["spare"] = written(diagnosis.spare->clues, board.grid());
  if (!diagnosis.conflict.complete || (diagnosis.spare && !diagnosis.spare->complete))
    json["out_of_work"] = true;
  if (diagnosis.statedDiffers) json["stated_solution_differs"] = true;
  return asLine(json);
}

}  // namespace dueldoku
