// What the arguments name: puzzles, walkthroughs, a language, techniques and limits.
#pragma once

#include <vector>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/app/commands/console.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/formats/walkthrough_json.hpp"

namespace dueldoku::app {

/// Those of the file that `--puzzle` picks. Says so if a puzzle has marks, which no command here uses.
std::vector<PuzzleEntry> puzzlesOf(const Arguments& arguments);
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
