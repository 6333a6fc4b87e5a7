#include "dueldoku/teach/hints/veil.hpp"

#include <algorithm>
#include <optional>

#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/words/narrator.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kGap = "…";
/// The arguments of a message that state its result, or list the only ways that are left.
constexpr std::array kTelling{"result", "marks", "way", "ways", "sets"};

/// A message that would tell even so has a question to stand in for it: "ask." and its key.
std::optional<std::string> questionFor(const Phrase& message, const Language& language) {
  std::string question = std::string("ask.").append(message.key);
  return language.entries().contains(question) ? std::optional(std::move(question)) : std::nullopt;
}

/// Each sentence of a score's argument states a result. So only the first is kept, if it can be a question.
void shortenScoreArgument(Phrase& score, const Language& language) {
  for (Phrase& part : score.parts) {
    if (part.name != "argument") continue;
    const bool asks = !part.parts.empty() && questionFor(part.parts.front(), language);
    Phrase opening = asks ? std::move(part.parts.front()) : say::message("try.score");
    opening.name = part.name;
    part = std::move(opening);
  }
}

void veilWords(Phrase& phrase, const Language& language) {
  if (phrase.kind == Phrase::Kind::Message && phrase.key == "score") shortenScoreArgument(phrase, language);
  for (Phrase& part : phrase.parts) veilWords(part, language);
  if (phrase.kind != Phrase::Kind::Message) return;
  phrase.key = questionFor(phrase, language).value_or(phrase.key);
  for (const char* name : kTelling) {
    std::erase_if(phrase.parts, [&](const Phrase& part) { return part.name == name; });
    phrase = std::move(phrase).with(name, say::text(std::string(kGap)));
  }
}

Phrase sayChoice(const std::vector<Case>& cases) {
  const Fact& first = cases.front().suppose;
  if (first.places() && cases.back().suppose.a != first.a) {
    Phrase cells = say::allOf();
    for (const Case& each : cases) cells.add(say::cell(each.suppose.a));
    return say::message("try.places").with("digit", first.values.min()).with("cells", std::move(cells));
  }
  const char* onEdge = first.concernsDuels() ? "try.points" : "try.edge";
  return say::message(first.b == kNoCell ? "try.digit" : onEdge)
      .with("cells", say::allCells(first.mentions()));
}

/// To name the supposition that fails would be the answer, so this names the choice.
Phrase askWhatIf(const Step& step, const Language& language) {
  std::vector<std::string> names;
  Phrase techniques = say::allOf();
  for (const Case& each : step.cases) {
    for (const Step& inner : each.steps) {
      if (std::find(names.begin(), names.end(), inner.technique) != names.end()) continue;
      names.push_back(inner.technique);
      techniques.add(language.titleOf(inner.technique));
    }
  }
  return say::message(step.cases.size() == 1 ? "try.fails" : "try.agree")
      .with("choice", sayChoice(step.cases))
      .with("techniques", std::move(techniques));
}

/// The last step, or an earlier one that leaves a single candidate where the last places it.
std::size_t firstTelling(const Steps& steps, State& state) {
  const Facts& end = steps.back().concludes;
  std::size_t index = 0;
  for (; index + 1 < steps.size(); ++index) {
    State after = state;
    after.apply(steps[index].concludes);
    const auto evident = [&](const Fact& fact) { return fact.places() && after.candidates(fact.a).single(); };
    if (std::any_of(end.begin(), end.end(), evident)) break;
    state = std::move(after);
  }
  return index;
}

bool isSafeToShow(const Mark& mark, const Step& step, const State& state) {
  if (mark.role == Mark::Role::Blocked) {
    const auto concerns = [&](const Fact& fact) {
      return std::any_of(mark.cells.begin(), mark.cells.end(),
                         [&](Cell cell) { return cell == fact.a || cell == fact.b; });
    };
    return std::none_of(step.concludes.begin(), step.concludes.end(), concerns);
  }
  return isRun(mark) && std::all_of(mark.cells.begin(), mark.cells.end(),
                                    [&](Cell cell) { return state.joined(cell, mark.cells.front()); });
}

}  // namespace

Steps veiled(Walkthrough path, const Tutor& tutor) {
  State state(path.puzzle);
  path.steps.resize(firstTelling(path.steps, state) + 1);
  Step& step = path.steps.back();
  std::erase_if(step.witness, [&](const Mark& mark) { return !isSafeToShow(mark, step, state); });
  // An argument about regions has no runs, and uses their outline for what it finds.
  if (tutor.technique(step.technique).family == "regions")
    std::erase_if(step.witness, [](const Mark& mark) { return mark.role != Mark::Role::Blocked; });
  // The technique's own observation would answer its question.
  std::erase(step.observations, step.technique);
  if (step.cases.empty()) {
    veilWords(step.argument, tutor.language);
  } else {
    step.argument = askWhatIf(step, tutor.language);
  }
  step.briefArgument = {};
  step.because.clear();
  step.concludes.clear();
  step.cases.clear();
  narrate(path, tutor.language);
  step.wording.result.clear();
  if (step.wording.text.ends_with(std::string(kGap).append("."))) step.wording.text.pop_back();
  return std::move(path.steps);
}

}  // namespace dueldoku
