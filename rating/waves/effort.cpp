#include "dueldoku/rating/waves/effort.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace dueldoku {
namespace {

/// Up to here a move is routine: it is seen without pencilmarks.
constexpr Difficulty kHardestRoutine = 15;
/// A hidden single in a region, which scanning for one digit turns up.
constexpr Difficulty kObvious = 12;
constexpr double kUnitCells = 50;
constexpr double kUnitDifficulty = 20;
/// The power of a hard wave's difficulty. Few of the timed puzzles are hard, so it is chosen, not fitted.
constexpr double kSteepness = 1.5;

/// Tells moves apart in a way that no turn or mirror of the grid changes.
std::pair<const Technique*, int> identityOf(const Move& move) {
  const Fact& first = move.concludes.front();
  return first.places() && move.concludes.size() == 1 ? std::pair<const Technique*, int>(nullptr, first.a)
                                                      : std::pair(move.technique, move.site);
}

double unevennessOf(const Puzzle& puzzle) {
  std::array<int, kLargestSize + 1> given{};
  for (const Fact& clue : puzzle.clues) given.at(clue.places() ? clue.values.min() : 0) += 1;
  double sum = 0;
  double squares = 0;
  for (const int digit : puzzle.board.grid().digits()) {
    sum += given.at(digit);
    squares += given.at(digit) * given.at(digit);
  }
  const double mean = sum / puzzle.board.size;
  return squares / puzzle.board.size - mean * mean;
}

int openCellsOf(const State& state) {
  int open = 0;
  for (Cell cell = 0; cell < state.grid().cellCount(); ++cell) {
    const bool decided = state.board().regionsKnown() ||
                         state.grid().around({cell}).within(state.fragment(cell) | state.separateFrom(cell));
    open += state.digit(cell) != 0 && decided ? 0 : 1;
  }
  return open;
}

}  // namespace

Wave waveOf(const Moves& moves, Pipeline& pipeline, const Puzzle& puzzle) {
  std::set<std::pair<const Technique*, int>> seen;
  for (const Move& move : moves) seen.insert(identityOf(move));
  Wave wave{moves.front().technique, moves.front().difficulty, static_cast<int>(seen.size()),
            openCellsOf(pipeline.state())};
  wave.unevenGivens = unevennessOf(puzzle);
  wave.finds = moves.front().concludes;
  if (wave.difficulty > kHardestRoutine) return wave;
  seen.clear();
  for (const Move& move : pipeline.everyMove(kHardestRoutine)) {
    if (seen.insert(identityOf(move)).second)
      ++(move.difficulty == kObvious ? wave.obviousOnOffer : wave.plainOnOffer);
  }
  return wave;
}

double EffortModel::costOf(const Wave& wave) const {
  const double search =
      std::pow(wave.openCells / kUnitCells, openness) * std::exp(-foothold * wave.unevenGivens);
  if (wave.difficulty > kHardestRoutine)
    return search * hardWave * std::pow(wave.difficulty / kUnitDifficulty, kSteepness);
  return search * wave.moves / (wave.obviousOnOffer + plain * wave.plainOnOffer + otherMeans);
}

double minutesFor(double effort) {
  constexpr double kMinutesAtOne = 2.45;
  constexpr double kPower = 0.485;
  return kMinutesAtOne * std::pow(effort, kPower);
}

}  // namespace dueldoku
