#include "dueldoku/explain/words/narrator.hpp"

#include <algorithm>
#include <map>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/position.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

/// After this many steps without a mention, a region's letter comes with one of its cells again.
constexpr int kMemory = 8;

/// The words as they stand in the text, where they may have become the start of a sentence.
std::string asWritten(const std::string& words, const std::string& text) {
  const std::size_t rest = words.empty() ? std::string::npos : text.rfind(words.substr(1));
  return rest == std::string::npos || rest == 0 ? "" : text.substr(rest - 1, words.size());
}

class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const Language& language)
      : puzzle_(puzzle), language_(language), position_(puzzle) {}

  void tell(Steps& steps) {
    for (Step& step : steps) {
      ++clock_;
      for (Case& each : step.cases) tellCase(each);
      tellStep(step);
    }
  }

 private:
  const Grid& grid() const { return puzzle_.board.grid(); }

  /// What is named or noted inside a case is forgotten after it.
  void tellCase(Case& branch) const {
    Narrator inside = *this;
    inside.position_.note({branch.suppose});
    branch.text = language_.prose(say::message(branch.steps.empty() ? "case.at-once" : "case")
                                      .with("fact", sayFact(branch.suppose, grid())),
                                  contextOf(puzzle_));
    inside.tell(branch.steps);
  }

  Phrase sayWhatIf(const Step& step) const {
    Facts suppositions;
    for (const Case& each : step.cases) suppositions.push_back(each.suppose);
    if (step.cases.size() == 1) {
      return say::message("what-if")
          .with("fact", sayFact(suppositions.front(), grid()))
          .with("count", innerStepCount(step));
    }
    const Fact& first = suppositions.front();
    Values digits;
    std::vector<Cell> places;
    for (const Fact& each : suppositions) {
      digits |= each.values;
      places.push_back(each.a);
    }
    if (first.kind == Fact::Kind::Digit && digits.single())
      return sayDigitCases(places, digits.min(), step.because);
    if (first.kind == Fact::Kind::Digit)
      return say::message("case-split.digit")
          .with("cell", say::cell(first.a))
          .with("digits", say::anyValue(digits));
    return say::message("case-split.edge").with("cells", say::allCells(first.mentions()));
  }

  /// The cases are a digit's places in a house, or its being in one cell or not.
  Phrase sayDigitCases(const std::vector<Cell>& places, int digit, const Facts& because) const {
    const Cell first = places.front();
    if (first == places.back())
      return say::message("case-split.either").with("cell", say::cell(first)).with("digit", digit);
    const int line = grid().lineOf({first, places.back()});
    const auto accounted = [&](Cell cell) {
      const auto strikes = [&](const Fact& fact) {
        return fact.kind == Fact::Kind::Digit && fact.a == cell && !fact.allowedValues().has(digit);
      };
      return std::find(places.begin(), places.end(), cell) != places.end() ||
             std::any_of(because.begin(), because.end(), strikes);
    };
    Phrase house = say::line(grid(), line);
    if (!std::all_of(grid().line(line).begin(), grid().line(line).end(), accounted)) {
      house = puzzle_.board.rules == Rules::Classic
                  ? say::message("box").with("number", puzzle_.board.regions[first] + 1)
                  : say::region(first);
    }
    return say::message("case-split.places")
        .with("house", std::move(house))
        .with("digit", digit)
        .with("cells", say::anyCell(places));
  }

  Phrase sayRegion(Cell cell, Wording& wording) {
    if (position_.letter(cell).empty()) {
      if (position_.state().fragment(cell).single())
        return say::message("region.of").with("cell", say::cell(cell));
      wording.names.emplace_back(position_.name(cell), cell);
    }
    const std::string& letter = position_.letter(cell);
    const auto [last, first] = lastMention_.try_emplace(letter, clock_);
    const bool remembered = !first && clock_ - std::exchange(last->second, clock_) <= kMemory;
    return say::message(remembered ? "region" : "region.at")
        .with("letter", say::text(letter))
        .with("cell", say::cell(cell));
  }

  Phrase saySource(Edge edge) const {
    for (const Fact& clue : puzzle_.clues) {
      if (clue.edge() != edge && clue.edge() != edge.reversed()) continue;
      if (clue.kind == Fact::Kind::Beats) return say::message("source.arrow");
      if (clue.kind == Fact::Kind::Tie) return say::message("source.diamond");
    }
    return say::message("source.step");
  }

  void tellStep(Step& step) {
    Wording& wording = step.wording;
    wording = {};
    Context context = contextOf(puzzle_);
    context.resolve = [&](const Phrase& phrase) {
      return phrase.kind == Phrase::Kind::Region ? sayRegion(phrase.value, wording)
                                                 : saySource({phrase.value, phrase.other});
    };
    Facts marks = step.concludes;
    std::erase_if(marks, [](const Fact& fact) { return fact.kind == Fact::Kind::EdgePoints; });
    const std::string result = context.shared["result"] =
        language_.words(sayFacts(step.concludes, grid()), context);
    context.shared["marks"] = language_.words(sayFacts(marks, grid()), context);
    const std::map<std::string, int> mentionsBefore = lastMention_;
    wording.text = language_.prose(step.cases.empty() ? step.argument : sayWhatIf(step), context);
    if (!step.briefArgument.key.empty()) {
      // The brief form stands alone, so it introduces a region too, unless it places a digit there.
      if (!step.concludes.front().places()) lastMention_ = mentionsBefore;
      wording.brief = language_.words(step.briefArgument, context);
    }
    wording.result = asWritten(result, wording.text);
    for (const Phrase& argument : step.argument.parts) {
      if (argument.name == "outcome")
        wording.result = asWritten(language_.words(argument, context), wording.text);
    }
    for (const Position::Merge& merge : position_.note(step.concludes)) {
      const Phrase merged =
          say::message("merge").with("kept", say::text(merge.kept)).with("dropped", say::text(merge.dropped));
      wording.text.append(" ").append(language_.prose(merged));
    }
  }

  const Puzzle& puzzle_;
  const Language& language_;
  Position position_;
  int clock_ = 0;
  std::map<std::string, int> lastMention_;
};

}  // namespace

void narrate(Walkthrough& walk, const Language& language) {
  walk.language = language.code();
  Narrator(walk.puzzle, language).tell(walk.steps);
}

}  // namespace dueldoku
