// Tops up teach/practice/: keeps the stored positions that still work, and looks for the rest in some
// puzzle files. scripts/find-practice runs it.
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "dueldoku/app/commands/files.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/duel_file.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/learn/practice.hpp"
#include "dueldoku/techniques/catalogue.hpp"
#include "practice_walk.hpp"

namespace dueldoku {
namespace {

/// The best of about so many positions are kept, and then the search for a technique ends.
constexpr int kEnoughSeen = 40;
/// A page must show the position without a wait.
constexpr std::int64_t kMostWork = 4'000'000;
constexpr int kBestSize = 6;

/// Lower is better: a short argument on a small grid, which rests on what is drawn and ends in a mark.
int costOf(const Practice& practice) {
  const Step& step = practice.step();
  const State state(practice.path.puzzle);
  const auto isDigit = [](const Fact& fact) { return fact.kind == Fact::Kind::Digit; };
  const int unmarkable = std::any_of(step.concludes.begin(), step.concludes.end(), isDigit) ? 4 : 12;
  return static_cast<int>(step.because.size() + step.wording.text.size() / 20 + practice.moves.size() +
                          8 * unseenPremises(practice).size()) +
         2 * (step.combinations + innerStepCount(step)) + 3 * std::abs(state.grid().size() - kBestSize) +
         (progressOf(state, step.concludes).empty() ? unmarkable : 0) +
         (isContradiction(step.concludes) ? 100 : 0);
}

class Finder {
 public:
  explicit Finder(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const Technique& technique : catalogue_) {
      Search search;
      if (std::filesystem::exists(fileOf(technique.name))) {
        for (const Puzzle& stored : puzzlesIn(fileOf(technique.name))) {
          if (practiceFrom(stored, technique, tutor_)) search.kept.push_back(stored);
        }
      }
      if (search.kept.size() < kPositionsPerLesson) searches_[technique.name] = std::move(search);
    }
  }

  static std::vector<Puzzle> puzzlesIn(const std::string& file) {
    std::vector<Puzzle> puzzles;
    for (PuzzleEntry& entry : readPuzzles(app::readFile(file), file)) {
      if (!entry.puzzle) throw InputError(entry.error);
      puzzles.push_back(std::move(*entry.puzzle));
    }
    return puzzles;
  }

  void search(Puzzle puzzle, int walks) {
    const auto unfinished = [&](const auto& each) {
      return each.second.seen < kEnoughSeen && appliesTo(tutor_.technique(each.first), puzzle.board);
    };
    if (std::none_of(searches_.begin(), searches_.end(), unfinished)) return;
    const exact::Solutions solutions = tutor_.solutionsOf(puzzle);
    if (solutions.count != SolutionCount::One) return;
    puzzle = {.title = "",
              .author = "",
              .source = "",
              .board = puzzle.board,
              .clues = puzzle.clues,
              .marks = {},
              .statedDigits = {},
              .statedRegions = {}};
    for (int walk = 0; walk < walks; ++walk) {
      std::set<const Technique*> met;
      walkForPractice(puzzle, solutions.examples.front(), catalogue_, random_,
                      [&](const Technique& technique, const Puzzle& position) {
                        if (met.insert(&technique).second) consider(technique, position);
                      });
    }
  }

  /// Returns whether every technique has its positions.
  bool save() {
    bool complete = true;
    for (auto& [name, search] : searches_) {
      std::stable_sort(search.found.begin(), search.found.end(),
                       [](const Found& a, const Found& b) { return a.cost < b.cost; });
      for (const Found& found : search.found) {
        const auto samePuzzle = [&](const Puzzle& each) {
          return writeDuel(bare(each)) == writeDuel(bare(found.position));
        };
        if (search.kept.size() < kPositionsPerLesson &&
            std::none_of(search.kept.begin(), search.kept.end(), samePuzzle))
          search.kept.push_back(found.position);
      }
      std::string text;
      for (const Puzzle& each : search.kept) text.append(text.empty() ? "" : "---\n").append(writeDuel(each));
      if (text.empty()) {
        std::filesystem::remove(fileOf(name));
      } else {
        app::writeFile(fileOf(name), text);
      }
      fmt::print("{}: {} of {}, from {} seen\n", name, search.kept.size(), kPositionsPerLesson, search.seen);
      complete = complete && search.kept.size() == kPositionsPerLesson;
    }
    return complete;
  }

 private:
  struct Found {
    int cost;
    Puzzle position;
  };
  struct Search {
    std::vector<Puzzle> kept;
    std::vector<Found> found;
    int seen = 0;
  };

  static Puzzle bare(Puzzle puzzle) {
    puzzle.marks.clear();
    return puzzle;
  }

  std::string fileOf(const std::string& technique) const { return folder_ / (technique + ".duel"); }

  void consider(const Technique& technique, Puzzle position) {
    const auto search = searches_.find(technique.name);
    if (search == searches_.end() || search->second.seen >= kEnoughSeen) return;
    position.marks = condense(position.board.grid(), position.marks);
    const std::optional<Practice> practice = practiceFrom(position, technique, tutor_);
    if (!practice) return;
    ++search->second.seen;
    search->second.found.push_back({costOf(*practice), std::move(position)});
  }

  std::filesystem::path folder_;
  Catalogue catalogue_ = standardCatalogue();
  Language language_ = withTeachingWords(Language::builtIn("en"));
  Tutor tutor_{catalogue_, language_, {.workLimit = kMostWork}};
  std::mt19937 random_;
  std::map<std::string, Search> searches_;
};

}  // namespace
}  // namespace dueldoku

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() < 3 || arguments[1].find_first_not_of("0123456789") != std::string::npos)
      throw dueldoku::InputError("usage: scripts/find-practice WALKS FILE...");
    dueldoku::Finder finder(arguments[0]);
    for (const std::string& file : std::span(arguments).subspan(2)) {
      for (const dueldoku::Puzzle& puzzle : dueldoku::Finder::puzzlesIn(file))
        finder.search(puzzle, std::stoi(arguments[1]));
    }
    return finder.save() ? 0 : 1;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
