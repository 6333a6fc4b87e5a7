#include "dueldoku/teach/learn/practice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/engine/justify.hpp"
#include "dueldoku/explain/path/what_if_choice.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/hints/progress.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostTraced = 8;

/// What the technique finds at the shallowest depth at which any what-if works.
Moves whatIfsOf(const Technique& technique, const Toolkit& toolkit, const Pipeline& pipeline,
                const Tutor& tutor) {
  Budget budget(tutor.solving.workLimit, tutor.solving.onWork);
  for (const Depth& depth : kDepths) {
    Stall stall(toolkit, pipeline, depth, budget);
    Moves moves = lookAhead(stall);
    if (moves.empty() && !budget.exhausted()) continue;
    std::erase_if(moves, [&](const Move& move) { return move.technique != &technique; });
    return moves;
  }
  return {};
}

/// Leaves the pipeline, and the marks, at the position where the moves are found.
Moves settle(Pipeline& pipeline, Facts& marks, const Technique& technique, const Toolkit& toolkit,
             const Tutor& tutor) {
  while (const std::optional<Move> easiest = pipeline.choose()) {
    if (technique.examine && technique.difficulty <= easiest->difficulty) {
      Moves moves;
      for (int site = 0; site < siteCount(technique.sites, pipeline.state().grid()); ++site)
        findMoves(technique, pipeline.state(), site, moves);
      const auto asEasy = [&](const Move& move) { return move.difficulty <= easiest->difficulty; };
      if (std::any_of(moves.begin(), moves.end(), asEasy)) return moves;
    }
    if (isContradiction(easiest->concludes)) return {};
    pipeline.apply(*easiest);
    marks.insert(marks.end(), easiest->concludes.begin(), easiest->concludes.end());
  }
  return technique.lookAhead ? whatIfsOf(technique, toolkit, pipeline, tutor) : Moves{};
}

std::optional<Step> shortestWhatIf(Moves moves, const Toolkit& toolkit, const State& state) {
  WhatIfChoice choice(state.board(), toolkit, kEndless);
  std::optional<Step> best;
  for (Move& move : std::span(moves).first(std::min(moves.size(), kMostTraced))) {
    choice.trace(state, move);
    if (!best || innerStepCount(*move.traced) < innerStepCount(*best)) best = *move.traced;
  }
  return best;
}

std::optional<Step> easiestStep(const Moves& moves, const State& state) {
  const auto rank = [&](const Move& move) {
    return std::pair(move.difficulty, progressOf(state, move.concludes).empty());
  };
  const Move& move = *std::min_element(moves.begin(), moves.end(),
                                       [&](const Move& a, const Move& b) { return rank(a) < rank(b); });
  // What the grid shows is cheaper to cite than a note.
  const auto price = [](const Fact& fact) {
    return fact.lasting() || fact.kind == Fact::Kind::Separate ? 0 : 1;
  };
  return Justifier(state.board(), Justifier::Prefer::SameWords)
      .justify(*move.technique, move.site, state, move.concludes, move.difficulty, price);
}

}  // namespace

std::vector<Puzzle> storedPositions(const std::string& technique) {
  const auto file = teachingFiles().find(fmt::format("teach/practice/{}.duel", technique));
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
  return {toolkit, std::move(state)};
}

std::optional<Practice> practiceFrom(Puzzle stored, const Technique& technique, const Tutor& tutor) {
  if (!appliesTo(technique, stored.board)) return std::nullopt;
  const Toolkit toolkit = toolkitFor(tutor.catalogue, stored.board);
  Pipeline pipeline = practicePipeline(toolkit, stored);
  Moves moves = settle(pipeline, stored.marks, technique, toolkit, tutor);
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
