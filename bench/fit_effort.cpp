// Fits the effort model to people's solving times, and prints its rank correlation with them,
// cross-validated. Standard input has a line for each puzzle: its digits, a space, and the mean seconds.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iostream>
#include <numeric>

#include "dueldoku/engine/exact/formula.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace {

using dueldoku::EffortModel;
using Numbers = std::vector<double>;

constexpr std::size_t kFolds = 10;

struct Timed {
  std::vector<dueldoku::Wave> waves;
  double seconds;
};

Numbers ranksOf(const Numbers& values) {
  Numbers sorted = values;
  std::sort(sorted.begin(), sorted.end());
  Numbers ranks;
  for (const double value : values) {
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) + (last - sorted.begin())) / 2);
  }
  return ranks;
}

double meanOf(const Numbers& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double covariance(const Numbers& a, const Numbers& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0) / static_cast<double>(a.size()) -
         meanOf(a) * meanOf(b);
}

double correlation(const Numbers& a, const Numbers& b) {
  return covariance(a, b) / std::sqrt(covariance(a, a) * covariance(b, b));
}

/// The logarithms of the efforts and of the minutes.
struct Sample {
  Numbers efforts;
  Numbers minutes;

  void add(const Timed& puzzle, const EffortModel& model) {
    double effort = 0;
    for (const dueldoku::Wave& wave : puzzle.waves) effort += model.costOf(wave);
    efforts.push_back(std::log(effort));
    minutes.push_back(std::log(puzzle.seconds / 60));
  }
  double spearman() const { return correlation(ranksOf(efforts), ranksOf(minutes)); }
  double power() const { return covariance(efforts, minutes) / covariance(efforts, efforts); }
  double offset() const { return meanOf(minutes) - power() * meanOf(efforts); }
};

/// Of all the puzzles but those of one fold.
Sample sampleOf(const std::vector<Timed>& puzzles, const EffortModel& model, std::size_t heldOut = kFolds) {
  Sample sample;
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    if (index % kFolds != heldOut) sample.add(puzzles[index], model);
  }
  return sample;
}

/// Changes one parameter at a time, from a start that owes nothing to the data.
EffortModel fitted(const std::vector<Timed>& puzzles, std::size_t heldOut = kFolds) {
  EffortModel best{1, 1, 1, 1, 0.1};
  double bestScore = 0;
  for (const double factor : {2.0, 2.0, 1.5, 1.5, 1.2, 1.2, 1.1, 1.1}) {
    for (double EffortModel::*parameter :
         {&EffortModel::hardWave, &EffortModel::plain, &EffortModel::otherMeans, &EffortModel::openness,
          &EffortModel::foothold}) {
      for (const double change : {factor, factor, 1 / factor, 1 / factor}) {
        EffortModel trial = best;
        trial.*parameter *= change;
        const double score = sampleOf(puzzles, trial, heldOut).spearman();
        if (score > bestScore) std::tie(best, bestScore) = std::pair(trial, score);
      }
    }
  }
  return best;
}

void report(const std::vector<Timed>& puzzles) {
  Sample heldOut;
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    const EffortModel model = fitted(puzzles, fold);
    const Sample training = sampleOf(puzzles, model, fold);
    for (std::size_t index = fold; index < puzzles.size(); index += kFolds) {
      heldOut.add(puzzles[index], model);
      // The folds' efforts are on different scales, but the minutes that they predict are not.
      heldOut.efforts.back() = training.offset() + training.power() * heldOut.efforts.back();
    }
  }
  const EffortModel best = fitted(puzzles);
  const Sample shipped = sampleOf(puzzles, {});
  fmt::print("{} puzzles; Spearman, {}-fold cross-validated: {:.3f}\n", puzzles.size(), kFolds,
             heldOut.spearman());
  fmt::print(
      "fitted to all: openness {:.2f}, plain {:.2f}, otherMeans {:.2f}, hardWave {:.2f}, foothold {:.3f}; "
      "Spearman {:.3f}\n",
      best.openness, best.plain, best.otherMeans, best.hardWave, best.foothold,
      sampleOf(puzzles, best).spearman());
  fmt::print("as built in: Spearman {:.3f}; minutes = {:.2f} x effort^{:.3f}\n", shipped.spearman(),
             std::exp(shipped.offset()), shipped.power());
}

}  // namespace

int main() try {
  const dueldoku::Catalogue catalogue = dueldoku::standardCatalogue();
  std::vector<Timed> puzzles;
  std::string digits;
  for (double seconds = 0; std::cin >> digits >> seconds;) {
    const dueldoku::Puzzle puzzle = dueldoku::readPuzzle(digits, "standard input");
    dueldoku::SolveOptions options;
    countWithExactSolver(options, puzzle, dueldoku::exact::kDefaultSearchLimit);
    puzzles.push_back({wavesOf(puzzle, catalogue, options), seconds});
  }
  if (puzzles.size() < kFolds) throw std::runtime_error("too few puzzles to fit");
  report(puzzles);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
