#include "dueldoku/teach/hints/hint_report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

using Json = nlohmann::ordered_json;

std::string stepList(const Steps& steps, const std::string& prefix, const std::string& indent, int width) {
  std::string text;
  int number = 0;
  for (const Step& step : steps) {
    const std::string id = prefix + std::to_string(++number);
    const std::string label = fmt::format("{}{}. ", indent, id);
    const std::string margin(label.size(), ' ');
    text += wrapped(step.wording.text, width, label, margin);
    for (std::size_t index = 0; index < step.cases.size(); ++index) {
      text += wrapped(step.cases[index].text, width, margin, margin);
      text += stepList(step.cases[index].steps, casePrefix(id, step, index), indent + "   ", width);
    }
  }
  return text;
}

std::vector<std::string> written(const Facts& facts, const Grid& grid) {
  std::vector<std::string> words;
  words.reserve(facts.size());
  for (const Fact& fact : facts) words.push_back(writeFact(fact, grid));
  return words;
}

}  // namespace

std::string writeStepList(const Steps& steps, const Terminal& terminal) {
  return stepList(steps, "", "  ", terminal.width);
}

std::string writeHintText(const Hint& hint, int level, const Tutor& tutor, const Terminal& terminal) {
  const Rung rung = rungOf(hint, level, tutor);
  std::string text = hint.puzzle.title.empty() ? "" : wrapped(printable(hint.puzzle.title), terminal.width);
  if (hint.kind == Hint::Kind::Move) {
    Position position(hint.path.puzzle);
    text += fmt::format("\n{}\n", drawTextGrid(hint.puzzle, position, {terminal.colour, false, rung.area}));
  }
  for (const std::string& sentence : rung.sentences) text += wrapped(sentence, terminal.width);
  text += writeStepList(rung.steps, terminal);
  for (const std::string& name : rung.techniques) {
    text += wrapped(tutor.language.words(say::message("hint.lesson").with("name", say::text(name))),
                    terminal.width);
  }
  if (hint.kind == Hint::Kind::Move && level < kTopLevel)
    text += wrapped(tutor.language.words(say::message("hint.more").with("level", level + 1)), terminal.width);
  if (hint.kind == Hint::Kind::Mistake && hint.suspects.empty())
    text += wrapped(tutor.language.words("hint.ask-why"), terminal.width);
  return text;
}

std::string writeHintJson(const Hint& hint, int level, const Tutor& tutor) {
  const Grid& grid = hint.puzzle.board.grid();
  const Rung rung = rungOf(hint, level, tutor);
  std::string text;
  for (const std::string& sentence : rung.sentences) text.append(text.empty() ? "" : " ").append(sentence);
  for (const Step& step : rung.steps) text.append(text.empty() ? "" : " ").append(step.wording.text);
  Json json{{"title", hint.puzzle.title}, {"status", nameOf(hint.kind)}, {"text", text}};
  const auto steps = [&] { return Json::parse(writeWalkthrough(hint.path))["steps"]; };
  if (hint.kind == Hint::Kind::Move) json["level"] = level;
  if (hint.kind == Hint::Kind::Move && level == kTopLevel) json["steps"] = steps();
  if (hint.kind == Hint::Kind::Mistake) json["mistakes"] = written(hint.judgement.mistakes, grid);
  if (hint.judgement.verdict == Judgement::Verdict::Incompatible) json["together"] = true;
  if (hint.judgement.verdict == Judgement::Verdict::Unknown) json["marks_unchecked"] = true;
  if (!hint.suspects.empty()) json["why"] = {{"suppose", written(hint.suspects, grid)}, {"steps", steps()}};
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace dueldoku
