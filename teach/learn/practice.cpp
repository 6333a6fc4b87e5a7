#include "dueldoku/teach/learn/practice.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/proof/what_if_proof.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostProved = 8;

/// The moves that a solve would choose from: the easiest patterns, or else the easiest chains or what-ifs.
/// Each depth finds all that a shallower one does, so those below `sought` are skipped.
Moves nextWave(Pipeline& pipeline, const Puzzle& puzzle, const Toolkit& toolkit, const Technique& sought,
               Budget& budget) {
  Moves moves = pipeline.easiestMoves(kHardestPattern);
  for (const Depth& depth : depthsFor(puzzle)) {
    if (moves.empty()) moves = pipeline.easiestMoves(depth.difficulty);
    if (!moves.empty()) break;
    if (sought.lookAhead && depth.difficulty < sought.difficulty) continue;
    Stall stall(toolkit, pipeline, depth, budget);
    moves = lookAhead(stall);
    if (budget.exhausted()) return {};
  }
  Difficulty easiest = kNoCap;
  for (const Move& move : moves) easiest = std::min(easiest, move.difficulty);
  std::erase_if(moves, [&](const Move& move) { return move.difficulty > easiest; });
  return moves;
}

/// Returns all that the technique finds, and leaves the pipeline and the marks at that position.
Moves settle(Pipeline& pipeline, Puzzle& puzzle, const Technique& technique, const Toolkit& toolkit,
             const Tutor& tutor) {
  Budget budget(tutor.solving.workLimit, tutor.solving.onWork);
  const auto isOther = [&](const Move& move) { return move.technique != &technique; };
  for (Moves wave; !pipeline.state().filled() || pipeline.state().clash();) {
    wave = nextWave(pipeline, puzzle, toolkit, technique, budget);
    if (std::all_of(wave.begin(), wave.end(), isOther)) {
      if (wave.empty() || wave.front().isWhatIf() || isContradiction(wave.front().concludes)) break;
      pipeline.apply(wave.front());
      puzzle.marks.insert(puzzle.marks.end(), wave.front().concludes.begin(), wave.front().concludes.end());
    } else if (technique.lookAhead) {
      std::erase_if(wave, isOther);
      return wave;
    } else {
      Moves moves;
      for (int site = 0; site < siteCount(technique.sites, pipeline.state().grid()); ++site)
        findMoves(technique, pipeline.state(), site, moves);
      return moves;
    }
  }
  return {};
}

std::optional<Step> shortestWhatIf(const Moves& moves, const Toolkit& toolkit, const State& state) {
  Justifier justifier(state.board());
  std::optional<Step> best;
  for (const Move& move : std::span(moves).first(std::min(moves.size(), kMostProved))) {
    Step step = proveWhatIf(toolkit, justifier, state, move);
    if (!best || innerStepCount(step) < innerStepCount(*best)) best = std::move(step);
  }
  return best;
}

std::optional<Step> easiestStep(const Moves& moves, const State& state) {
  const auto rank = [&](const Move& move) {
    return std::pair(move.difficulty, progressOf(state, move.concludes).empty());
  };
  const Move& move = *std::min_element(moves.begin(), moves.end(),
                                       [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
  return Justifier(state.board())
      .justify({*move.technique, move.site, move.concludes, move.difficulty}, state);
}

}  // namespace

std::vector<Puzzle> storedPositions(const std::string& technique) {
  const std::string ending = fmt::format("/practice/{}.duel", technique);
  const auto file = std::find_if(teachingFiles().begin(), teachingFiles().end(),
                                 [&](const auto& each) { return each.first.ends_with(ending); });
  if (file == teachingFiles().end()) return {};
  std::vector<Puzzle> positions;
  for (PuzzleEntry& entry : readPuzzles(file->second, std::string(file->first))) {
    if (!entry.puzzle) throw InputError(entry.error);
    positions.push_back(std::move(*entry.puzzle));
  }
  return positions;
}

Pipeline practicePipeline(const Toolkit& toolkit, const Puzzle& puzzle) {
  State state(puzzle);
  state.apply(puzzle.marks);
  Pipeline pipeline(toolkit, std::move(state));
  if (onlyDigitsGiven(puzzle)) pipeline.assumeUnique();
  return pipeline;
}

std::optional<Practice> practiceFrom(Puzzle stored, const Technique& technique, const Tutor& tutor) {
  if (!appliesTo(technique, stored.board)) return std::nullopt;
  const Toolkit toolkit = toolkitFor(tutor.catalogue, stored.board);
  Pipeline pipeline = practicePipeline(toolkit, stored);
  Moves moves = settle(pipeline, stored, technique, toolkit, tutor);
  if (moves.empty()) return std::nullopt;
  std::optional<Step> step = moves.front().isWhatIf() ? shortestWhatIf(moves, toolkit, pipeline.state())
                                                      : easiestStep(moves, pipeline.state());
  if (!step) return std::nullopt;
  Walkthrough path;
  path.puzzle = withMarksAsClues(stored);
  path.steps = {std::move(*step)};
  narrate(path, tutor.language);
  return Practice{std::move(stored), std::move(moves), std::move(path)};
}

Practice practiceOf(const std::string& technique, int number, const Tutor& tutor) {
  const Technique& taught = tutor.technique(technique);
  const std::vector<Puzzle> stored = storedPositions(technique);
  if (number >= 0 && number < static_cast<int>(stored.size())) {
    if (std::optional<Practice> practice = practiceFrom(stored[number], taught, tutor))
      return std::move(*practice);
  }
  throw InputError(fmt::format("the lesson {} has no position {}", inQuotes(technique), number));
}

Moves longerFindings(const Practice& practice, const Tutor& tutor) {
  const Technique& technique = tutor.technique(practice.step().technique);
  if (!technique.lookAhead) return {};
  const Toolkit toolkit = toolkitFor(tutor.catalogue, practice.puzzle.board);
  Budget budget(tutor.solving.workLimit, tutor.solving.onWork);
  Moves moves;
  for (const Depth& depth : depthsFor(practice.puzzle)) {
    if (depth.nesting > 0 || (!depth.chainsOnly() && depth.rounds != kEndless)) continue;
    Stall stall(toolkit, practicePipeline(toolkit, practice.puzzle), depth, budget);
    std::ranges::move(technique.lookAhead(technique, stall), std::back_inserter(moves));
  }
  return moves;
}

Facts unseenPremises(const Practice& practice) {
  const State state(practice.path.puzzle);
  State drawn(practice.puzzle);
  for (const Fact& mark : practice.puzzle.marks) {
    if (mark.kind == Fact::Kind::Digit || mark.kind == Fact::Kind::Joined) drawn.apply(mark);
  }
  for (const Edge edge : state.grid().edges()) {
    if (state.separate(edge.near, edge.far)) drawn.apply(Fact::separate(edge.near, edge.far));
  }
  Facts unseen = practice.step().because;
  std::erase_if(unseen, [&](const Fact& fact) { return drawn.knows(fact); });
  return unseen;
}

}  // namespace dueldoku
