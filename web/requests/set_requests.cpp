// What a setter asks of a draft.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/setter/clue_analysis.hpp"
#include "dueldoku/setter/counting.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/reader_words.hpp"
#include "dueldoku/web/requests/drafts.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

/// In the order of `SolutionCount`.
constexpr std::array kCountNames{"none", "one", "many", "unknown"};

/// With the cells shaded in which it differs from `other`.
std::string drawSolution(const Puzzle& puzzle, const Solution& solution, const Solution& other,
                         const Language& language) {
  const Grid& grid = solution.grid();
  CellSet differing;
  for (const Cell cell : grid.allCells()) {
    if (solution.digits[cell] != other.digits[cell]) differing.add(cell);
  }
  for (const Edge edge : grid.edges()) {
    if (solution.isBorder(edge) != other.isBorder(edge)) differing |= {edge.near, edge.far};
  }
  Step shading;
  if (!differing.empty()) shading.witness = {{Mark::Role::Area, differing.list()}};
  return drawInlineSvg({puzzle, Position(puzzle, solution), &shading}, language.words("ui.solution"));
}

/// All that follows with no what-if.
Json followsView(const Puzzle& puzzle, const State& end, const Language& language) {
  Position position(puzzle);
  int digits = 0;
  int edges = 0;
  for (const Cell cell : end.grid().allCells()) {
    digits += end.digit(cell) != 0 ? 1 : 0;
    position.note({end.digit(cell) != 0 ? Fact::digitIs(cell, end.digit(cell))
                                        : Fact::digitNot(cell, end.grid().digits() - end.candidates(cell)),
                   Fact::joined(end.anchor(cell), cell)});
  }
  for (const Edge edge : end.grid().edges()) {
    if (end.separate(edge.near, edge.far)) position.note({Fact::separate(edge.near, edge.far)});
    edges += end.separate(edge.near, edge.far) || end.joined(edge.near, edge.far) ? 1 : 0;
  }
  return {{"svg", drawInlineSvg({puzzle, position}, language.words("ui.follows"))},
          {"text", language.words(say::message("set.follows")
                                      .with("digits", digits)
                                      .with("cells", end.grid().cellCount())
                                      .with("decided", edges)
                                      .with("edges", static_cast<int>(end.grid().edges().size())))}};
}

std::vector<std::string> sentencesOn(const Breaches& breaches, const Grid& grid, const Tutor& tutor) {
  std::vector<std::string> sentences;
  if (!breaches.repeats.empty()) sentences.push_back(tutor.language.words("set.repeats"));
  for (const CellSet misfit : breaches.misfits) {
    sentences.push_back(tutor.prose(say::message("set.misfit")
                                        .with("cell", say::cell(misfit.min()))
                                        .with("count", misfit.size())
                                        .with("size", grid.size()),
                                    grid));
  }
  if (!breaches.strayBorders.empty()) sentences.push_back(tutor.language.words("set.stray-borders"));
  return sentences;
}

/// Where the setter has drawn a solution that fits the clues, that is the one to keep, and any of its clues
/// that another solution breaks is worth offering.
void preferDrawn(const Solution& drawn, const Board& board, Diagnosis& diagnosis) {
  constexpr int kOfAKind = 3;
  std::vector<Solution>& examples = diagnosis.solutions.examples;
  examples = {drawn, examples[examples.front() == drawn ? 1 : 0]};
  Facts telling = drawn.trueClues(board);
  std::map<Fact::Kind, int> taken;
  std::erase_if(telling, [&](const Fact& clue) {
    return examples[1].satisfies(clue) || ++taken[clue.kind] > kOfAKind;
  });
  diagnosis.tellingClues = {telling, {}};
}

}  // namespace

Json replyCheck(const Request& request) {
  Puzzle puzzle = request.puzzle();
  const Grid& grid = puzzle.board.grid();
  const Tutor& tutor = request.tutor();
  const Language& language = tutor.language;
  // One edit seldom takes a draft far from its last solution, so the search starts there.
  const std::optional<Solution> drawn = drawnSolution(puzzle);
  const bool drawnFits = drawn && drawn->solves(puzzle);
  const std::optional<Solution> last = solutionSent(request, puzzle.board);
  if (const std::optional<Solution>& start = drawnFits || !last ? drawn : last) stateSolution(puzzle, *start);
  const Outcome direct = tutor.solveDirectly(puzzle);
  Diagnosis diagnosis{tutor.solutionsOf(puzzle)};
  const SolutionCount count = diagnosis.solutions.count;
  if (count != SolutionCount::None || !request.flag("conflictLater"))
    diagnosis = diagnose(puzzle, diagnosis.solutions, false, tutor.searching);
  if (count == SolutionCount::Many && drawnFits) preferDrawn(*drawn, puzzle.board, diagnosis);
  Json reply{{"solutions", kCountNames.at(static_cast<std::size_t>(count))},
             {"drawnFits", drawnFits},
             {"conflict", factViews(diagnosis.conflict.clues, grid, language)},
             {"examples", Json::array()}};
  if (direct.status == Status::Stuck && count != SolutionCount::None)
    reply["follows"] = followsView(puzzle, direct.end, language);
  const std::vector<Solution>& examples = diagnosis.solutions.examples;
  for (std::size_t index = 0; index < examples.size() && count != SolutionCount::Unknown; ++index) {
    const Facts telling = count == SolutionCount::Many ? diagnosis.tellingClues[index] : Facts{};
    reply["examples"].push_back(
        {{"svg", drawSolution(puzzle, examples[index], examples[examples.size() - 1 - index], language)},
         {"digits", writeDigits(examples[index].digits)},
         {"regions", writeRegions(examples[index].regions)},
         {"telling", factViews(telling, grid, language)}});
  }
  return reply;
}

Json replySuspects(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Tutor& tutor = request.tutor();
  const Facts rough = roughConflict(puzzle, tutor.catalogue, tutor.solving.onWork).value_or(Facts{});
  return {{"suspects", factViews(rough, puzzle.board.grid(), tutor.language)}};
}

Json replyConflict(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Facts suspects = request.facts("suspects", puzzle.board);
  const ClueList conflict =
      diagnose(puzzle, {SolutionCount::None}, false, request.tutor().searching,
               suspects.empty() ? std::nullopt : std::optional(suspects), &request.tutor().catalogue)
          .conflict;
  return {{"conflict", factViews(conflict.clues, puzzle.board.grid(), request.language())},
          {"complete", conflict.complete}};
}

Json replySpare(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Tutor& tutor = request.tutor();
  const ClueList spare =
      diagnose(puzzle, tutor.solutionsOf(puzzle), true, tutor.searching).spare.value_or(ClueList{{}, false});
  return {{"spare", factViews(spare.clues, puzzle.board.grid(), request.language())},
          {"complete", spare.complete}};
}

Json replyRate(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const Tutor& tutor = request.tutor();
  SolveOptions options = tutor.solving;
  countWithExactSolver(options, puzzle, tutor.searching.conflicts);
  const Walkthrough rated = rate(puzzle, tutor.catalogue, options);
  if (!rated.rating) return {{"text", tutor.language.words("set.unrated")}};
  Phrase text = say::sentences({say::message("set.rating")
                                    .with("stars", say::text(starsOf(*rated.rating)))
                                    .with("rating", tutor.language.decimal(onScale(rated.rating->hardest)))});
  if (const std::optional<Rating::Report>& report = rated.rating->report;
      report && !report->hardestStep.empty())
    text.add(say::message("set.hardest").with("technique", tutor.language.titleOf(report->hardestStep)));
  return {{"text", tutor.language.words(text)}, {"stars", rated.rating->stars}};
}

Json replyTrueClues(const Request& request) {
  const Puzzle puzzle = request.puzzle();
  const std::optional<Solution> drawn = drawnSolution(puzzle);
  Facts broken = drawn ? puzzle.clues : Facts{};
  std::erase_if(broken, [&](const Fact& clue) { return drawn->satisfies(clue); });
  const std::vector<std::string> breaches =
      sentencesOn(drawn ? Breaches{} : breachesIn(puzzle), puzzle.board.grid(), request.tutor());
  const char* standing = breaches.empty() ? "open" : "wrong";
  return {{"standing", drawn ? "solved" : standing},
          {"breaches", breaches},
          {"clues", factList(drawn ? drawn->trueClues(puzzle.board) : Facts{}, puzzle.board.grid())},
          {"broken", factList(broken, puzzle.board.grid())}};
}

Json replyComplete(const Request& request) {
  Puzzle puzzle = withMarksAsClues(request.puzzle());
  // Without a clue on duels any Chaos grid will do, and that is found much sooner.
  if (puzzle.board.hasDuels() &&
      std::none_of(puzzle.clues.begin(), puzzle.clues.end(), std::mem_fn(&Fact::concernsDuels)))
    puzzle.board.rules = Rules::Chaos;
  const exact::Solutions found = request.tutor().solutionsOf(puzzle);
  return {
      {"solutions", kCountNames.at(static_cast<std::size_t>(found.count))},
      {"marks", factList(found.examples.empty() ? Facts{} : drawingOf(found.examples.front(), puzzle.board),
                         puzzle.board.grid())}};
}

Json replyExport(const Request& request) {
  Puzzle puzzle = request.puzzle();
  const std::optional<Solution> drawn = drawnSolution(puzzle);
  puzzle.marks.clear();
  puzzle.title = printable(request.text("title"));
  puzzle.author = printable(request.text("author"));
  puzzle.source = printable(request.text("source"));
  const char* solution = drawn ? "untrue" : "none";
  if (const std::optional<Solution> found = solutionSent(request, puzzle.board)) {
    solution = "found";
    stateSolution(puzzle, *found);
  } else if (drawn && drawn->solves(puzzle)) {
    solution = "drawn";
    stateSolution(puzzle, *drawn);
  }
  const Phrase byline = say::message("set.byline").with("author", say::text(puzzle.author));
  Json reply{{"duel", writeDuel(puzzle)},
             {"svg", drawTitledSvg(puzzle, puzzle.author.empty() ? "" : request.language().words(byline))},
             {"solution", solution}};
  try {
    reply["link"] = writeSudokuPadLink(puzzle);
  } catch (const InputError& error) {
    reply["noLink"] = inReadersWords(error.what(), "", false, request.language());
  }
  return reply;
}

}  // namespace dueldoku
