#include "dueldoku/web/requests/shape_question.hpp"

#include <deque>
#include <nlohmann/json.hpp>

#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/formats/sudokupad/meanings.hpp"

namespace dueldoku {
namespace {

/// Pictures draw clues. So each mark becomes a clue of a kind that has nothing but its sketch.
std::string drawMarks(const sudokupad::OpenQuestion& question, const std::string& title) {
  Puzzle shown;
  shown.board = {Rules::Chaos, question.size};
  const Position blank(shown);
  std::deque<std::any> sketches;
  std::deque<ClueKind> kinds;
  for (const sudokupad::Mark& mark : question.marks) {
    ClueKind& kind = kinds.emplace_back();
    kind.sketch = [](const Fact& clue) { return detailsOf<Sketch>(clue); };
    kind.details = &sketches.emplace_back(mark.sketch);
    shown.clues.push_back({.kind = Fact::Kind::Clue,
                           .a = mark.cells.front(),
                           .cells = CellSet::of(mark.cells),
                           .clueKind = &kind});
  }
  return drawInlineSvg({.puzzle = shown, .position = blank, .pencilMarks = false}, title);
}

}  // namespace

Json questionView(const sudokupad::OpenQuestion& question, const Language& language) {
  Json choices = Json::array();
  const auto offer = [&](std::string_view choice, std::string_view meaning) {
    choices.push_back(
        {{"read", choice}, {"label", language.prose(say::message(std::string("meaning.").append(meaning)))}});
  };
  Phrase asked = say::message("read.ask-regions");
  if (question.marks.empty()) {
    offer(sudokupad::kRegionsToFind, "chaos");
  } else {
    const sudokupad::Shape shape = question.marks.front().shape;
    asked = say::message("read.ask-shape")
                .with("shape", say::message(std::string("shape.").append(nameOf(shape))));
    for (const sudokupad::Meaning* meaning : meaningsFor(shape))
      offer(choiceOf(shape, *meaning), meaning->name);
  }
  const std::string text = language.words(asked);
  return {{"text", text}, {"svg", drawMarks(question, text)}, {"choices", choices}};
}

}  // namespace dueldoku
