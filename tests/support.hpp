// Puzzles, facts and walkthroughs for the tests, from short texts.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/propagate/solver.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku::test {

std::string sourcePath(const std::string& relative);
std::string contentOf(const std::string& path);
std::vector<Puzzle> corpus(const std::string& name);
/// The puzzle of the model opening.
Puzzle modelPuzzle();

/// An empty puzzle with these clues, separated by spaces. `rules` may end in a jigsaw's regions.
Puzzle puzzleOf(int size, const std::string& clues, const std::string& rules = "duelling-regions");
Facts factsOf(const std::string& text, const Board& board);
std::string textOf(const Facts& facts, const Grid& grid);

const Catalogue& catalogue();
const Technique& techniqueNamed(const std::string& name);
const Language& english();
/// With the exact solver, as the program has it.
Walkthrough walkOf(const Puzzle& puzzle, SolveOptions options = {});
/// Every move of the technique, at every site.
Moves movesOf(const Technique& technique, const State& state);
/// The technique's step to these facts from the puzzle's clues, if it has one.
std::optional<Step> stepFor(const std::string& name, const Puzzle& puzzle, const Facts& wanted);
/// The same in English words, on a Duelling Regions grid.
Step told(const std::string& name, int size, const std::string& clues, const std::string& wanted);
/// The steps and all those inside them.
std::vector<const Step*> allSteps(const Steps& steps);

bool contains(const std::string& text, const std::string& part);

}  // namespace dueldoku::test
