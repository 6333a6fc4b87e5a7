// What the arguments name: puzzles, walkthroughs, a language, techniques and limits.
#pragma once

#include <functional>
#include <vector>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/app/commands/console.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"

namespace dueldoku::app {

/// Whether a command uses a player's marks. If not, the user is told of any that a puzzle has.
enum class Marks { LeftAside, Used };

/// Comments are kept only where the results replace the input, as nothing else would keep them.
ReadOptions readOptionsOf(const Arguments& arguments);

/// Visits the puzzles that FILE holds or is, or the one that `--puzzle` picks, each as soon as it is read.
/// Tells the user each one's notes; its error is left to `visit`.
void forEachPuzzle(const Arguments& arguments, const std::function<void(PuzzleEntry)>& visit,
                   Marks marks = Marks::LeftAside);
/// The same puzzles, all at once.
std::vector<PuzzleEntry> puzzlesOf(const Arguments& arguments, Marks marks = Marks::LeftAside);
/// For the commands whose time grows with the square of the number of sums: a puzzle with too many has an
/// error instead.
PuzzleEntry withFewSums(PuzzleEntry entry, Marks marks = Marks::LeftAside);
/// As `puzzlesOf`, each `withFewSums`.
std::vector<PuzzleEntry> puzzlesToWorkThrough(const Arguments& arguments, Marks marks = Marks::LeftAside);
std::vector<WalkthroughEntry> walkthroughsOf(const Arguments& arguments);

/// A built-in language by its code, or a catalogue file. Without `--lang`, it is `otherwise` if that is built
/// in.
Language languageOf(const Arguments& arguments, const std::string& otherwise = "en");
Catalogue catalogueOf(const Arguments& arguments);
SolveOptions solveOptionsOf(const Arguments& arguments, const Puzzle& puzzle, Progress& progress);

/// The exit status that a solve earns. Says so if it hit the work limit, or if the puzzle states another
/// solution.
int statusOf(const Walkthrough& walk);

}  // namespace dueldoku::app
