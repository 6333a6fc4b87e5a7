#include "dueldoku/teach/learn/practice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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
      return findingsOf(technique, pipeline.state());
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

/// With `marksFirst`, any move that gives a digit, join or border comes before those that do not.
std::optional<Step> easiestStep(const Moves& moves, const State& state, bool marksFirst) {
  const auto rank = [&](const Move& move) {
    const bool onlyNotes = progressOf(state, move.concludes).empty();
    return std::tuple(marksFirst && onlyNotes, move.difficulty, onlyNotes);
  };
  const Move& move = *std::min_element(moves.begin(), moves.end(),
                                       [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
  return Justifier(state.board())
      .justify({*move.technique, move.site, move.concludes, move.difficulty}, state);
}

/// The puzzle with all that a grid can show of the position as further clues.
Puzzle drawnPosition(const Practice& practice) {
  const State state(practice.path.puzzle);
  Puzzle drawn = practice.puzzle;
  std::erase_if(drawn.marks, [](const Fact& mark) {
    return mark.kind != Fact::Kind::Digit && mark.kind != Fact::Kind::Joined;
  });
  for (const Edge edge : state.grid().edges()) {
    if (state.separate(edge.near, edge.far)) drawn.marks.push_back(Fact::separate(edge.near, edge.far));
  }
  return withMarksAsClues(std::move(drawn));
}

/// The lessons state the general observations, so their steps do not open with them again.
void narrateInLesson(Walkthrough& walk, const Language& language) {
  narrate(walk, language);
  for (Step& step : walk.steps) {
    for (const std::string& observation : std::exchange(step.wording.observations, {}))
      step.wording.text.erase(0, observation.size() + 1);
  }
}

InputError noSuchPosition(const std::string& lesson, int number) {
  return InputError{fmt::format("the lesson {} has no position {}", inQuotes(lesson), number)};
}

}  // namespace

std::vector<Puzzle> storedPositions(const std::string& lesson) {
  const std::string ending = fmt::format("/practice/{}.duel", lesson);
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

Puzzle storedPosition(const std::string& lesson, int number) {
  std::vector<Puzzle> stored = storedPositions(lesson);
  if (number < 0 || number >= std::ssize(stored)) throw noSuchPosition(lesson, number);
  return std::move(stored[number]);
}

Moves findingsOf(const Technique& technique, const State& state) {
  Moves moves;
  for (int site = 0; site < siteCount(technique.sites, state.grid()); ++site)
    findMoves(technique, state, site, moves);
  return moves;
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
  const bool asDrawn = stored.source == kAsDrawn && !technique.lookAhead;
  Moves moves =
      asDrawn ? findingsOf(technique, pipeline.state()) : settle(pipeline, stored, technique, toolkit, tutor);
  if (moves.empty()) return std::nullopt;
  std::optional<Step> step = moves.front().isWhatIf() ? shortestWhatIf(moves, toolkit, pipeline.state())
                                                      : easiestStep(moves, pipeline.state(), asDrawn);
  if (!step) return std::nullopt;
  Walkthrough path;
  path.puzzle = withMarksAsClues(stored);
  path.steps = {std::move(*step)};
  narrateInLesson(path, tutor.language);
  return Practice{std::move(stored), std::move(moves), std::move(path)};
}

Practice practiceOf(const std::string& technique, int number, const Tutor& tutor) {
  const Technique& taught = tutor.technique(technique);
  std::optional<Practice> practice = practiceFrom(storedPosition(technique, number), taught, tutor);
  if (!practice) throw noSuchPosition(technique, number);
  return std::move(*practice);
}

Facts unseenPremises(const Practice& practice) {
  const State drawn(drawnPosition(practice));
  Facts unseen = practice.step().because;
  std::erase_if(unseen, [&](const Fact& fact) { return drawn.knows(fact); });
  return unseen;
}

Steps groundworkOf(const Practice& practice, const Tutor& tutor) {
  Walkthrough walk;
  walk.puzzle = drawnPosition(practice);
  const Facts goals = unseenPremises(practice);
  const Toolkit toolkit = toolkitFor(tutor.catalogue, walk.puzzle.board);
  const State start(walk.puzzle);
  Pipeline pipeline(toolkit, start);
  Moves moves;
  while (!std::ranges::all_of(goals, [&](const Fact& goal) { return pipeline.state().knows(goal); })) {
    if (!makeWave(pipeline, moves)) return {};
  }
  Justifier justifier(walk.puzzle.board);
  walk.steps = proveCase(toolkit, justifier, start, std::nullopt, moves, goals).steps;
  const auto getsAhead = [&](const Step& step) { return !progressOf(start, step.concludes).empty(); };
  if (std::ranges::any_of(walk.steps, getsAhead)) return {};
  narrateInLesson(walk, tutor.language);
  return walk.steps;
}

}  // namespace dueldoku
