// The generator, as it finishes a setter's draft.
#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/setter/generate/generate.hpp"
#include "dueldoku/teach/reader_words.hpp"
#include "dueldoku/web/requests/drafts.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

/// All but the draft.
Recipe recipeAsked(const Request& request, const Board& board) {
  Recipe recipe{.rules = board.rules,
                .size = board.size,
                .seed = static_cast<std::uint64_t>(request.number("seed", 0, kEndless)),
                .mostClues = request.number("mostClues", 0, kEndless),
                .breakIn = request.text("breakIn")};
  for (const auto& [name, kind] : clueKindsByName()) {
    if (request.flag(name.c_str())) recipe.kinds.push_back(kind);
  }
  return recipe;
}

std::optional<Puzzle> finishDraft(Puzzle draft, Recipe& recipe, const Request& request) {
  const Tutor& tutor = request.tutor();
  if (const std::optional<Solution> drawn = drawnSolution(draft)) stateSolution(draft, *drawn);
  if (!draft.clues.empty() || !draft.marks.empty() || draft.board.regionsKnown())
    recipe.draft = draftOf(draft, tutor.catalogue, tutor.solving.onWork);
  recipe.attempts = usualAttempts(recipe);
  recipe.bestOf = usualBestOf(recipe);
  const auto report = [&, last = Json()](int attempt, int digits) mutable {
    Json progress{{"stage", "generating"},
                  {"attempt", attempt},
                  {"digits", digits},
                  {"cells", draft.board.grid().cellCount()}};
    if (progress != last) request.report(progress);
    last = std::move(progress);
  };
  return generate(recipe, 1, tutor.catalogue, {.onWork = tutor.solving.onWork, .onHeadway = report});
}

}  // namespace

Json replyDirections(const Request& request) {
  const Board board = request.puzzle().board;
  const Language& language = request.language();
  Json reply{{"kinds", Json::array()}, {"breakIns", Json::array()}};
  for (const auto& [name, kind] : clueKindsByName()) {
    if (isGenerated(kind, board.rules)) reply["kinds"].push_back(name);
  }
  for (const std::string& name : breakInsFor(board, request.tutor().catalogue))
    reply["breakIns"].push_back({{"name", name}, {"title", language.words(language.titleOf(name))}});
  return reply;
}

Json replyGenerate(const Request& request) {
  const Puzzle draft = request.puzzle();
  const Language& language = request.language();
  Recipe recipe = recipeAsked(request, draft.board);
  std::optional<Puzzle> made;
  try {
    made = finishDraft(draft, recipe, request);
  } catch (const InputError& error) {
    return {{"refusal", inReadersWords(error.what(), "", false, language)}};
  }
  if (!made)
    return {{"refusal",
             language.words(recipe.draft && recipe.draft->settled ? "set.grid-unfit" : "set.not-found")}};
  const Board& board = made->board;
  const Solution solution{board.size, made->statedDigits,
                          board.regionsKnown() ? board.regions : made->statedRegions};
  const Position start(*made);
  return {{"clues", factList(made->clues, board.grid())},
          {"solution", factList(drawingOf(solution, board), board.grid())},
          {"svg", drawInlineSvg({.puzzle = *made, .position = start, .pencilMarks = false},
                                language.words("ui.grid"))}};
}

}  // namespace dueldoku
