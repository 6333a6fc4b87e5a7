#include "dueldoku/explain/words/narrator.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/position.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

/// The words as they stand in the text, where they may have become the start of a sentence.
std::string asWritten(const std::string& words, const std::string& text) {
  const std::size_t rest = words.empty() ? std::string::npos : text.rfind(words.substr(1));
  return rest == std::string::npos || rest == 0 ? "" : text.substr(rest - 1, words.size());
}

class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const Language& language, std::set<std::string>& stated)
      : puzzle_(puzzle), language_(language), position_(puzzle), stated_(stated) {}

  void tell(Steps& steps) {
    for (Step& step : steps) {
      for (Case& each : step.cases) tellCase(each);
      tellStep(step);
    }
  }

 private:
  const Grid& grid() const { return puzzle_.board.grid(); }

  /// What is named or noted inside a case is forgotten after it.
  void tellCase(Case& branch) const {
    Narrator inside = *this;
    inside.supposing_ = true;
    inside.position_.note({branch.suppose});
    inside.noteSource({branch.suppose}, say::message("source.supposed"));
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
      house = position_.sayRegion(first);
    }
    return say::message("case-split.places")
        .with("house", std::move(house))
        .with("digit", digit)
        .with("cells", say::anyCell(places));
  }

  /// A fragment that is large from the start gets its letter where it is first mentioned.
  Phrase sayRegion(Cell cell, Wording& wording) {
    if (supposing_ || !position_.deservesLetter(cell)) return position_.sayRegion(cell);
    wording.names.emplace_back(position_.name(cell), cell);
    return say::message("region.at")
        .with("letter", say::text(position_.letter(cell)))
        .with("cell", say::cell(cell));
  }

  /// The cells of the region that the step both completes and borders, if there is one.
  CellSet regionClosedBy(const Step& step) const {
    const auto isJoin = [](const Fact& fact) { return fact.kind == Fact::Kind::Joined; };
    if (supposing_ || std::none_of(step.concludes.begin(), step.concludes.end(), isJoin)) return {};
    State after = position_.state();
    after.apply(step.concludes);
    for (const Fact& fact : step.concludes) {
      const bool full =
          isJoin(fact) && !after.board().regionsKnown() && after.fragmentSize(fact.a) == grid().size();
      if (full && after.touching(fact.a).within(after.separateFrom(fact.a))) return after.fragment(fact.a);
    }
    return {};
  }

  /// Letters the fragments that the step's joins have made large enough, and names the region that it closes.
  void nameRegions(const Facts& concludes, CellSet closed, Wording& wording) {
    const auto add = [&](const char* key, Cell cell) {
      const Phrase sentence = say::message(key)
                                  .with("count", position_.state().fragmentSize(cell))
                                  .with("cell", say::cell(cell))
                                  .with("letter", say::text(position_.letter(cell)));
      wording.text.append(" ").append(language_.prose(sentence, contextOf(puzzle_)));
    };
    const bool lettered = !closed.empty() && !position_.letter(closed.min()).empty();
    for (const Fact& fact : concludes) {
      if (supposing_ || fact.kind != Fact::Kind::Joined || !position_.deservesLetter(fact.a)) continue;
      wording.names.emplace_back(position_.name(fact.a), fact.a);
      if (!closed.has(fact.a)) add("naming", fact.a);
    }
    if (!closed.empty()) add(lettered ? "closing" : "closing.naming", closed.min());
  }

  void noteSource(const Facts& facts, const Phrase& source) {
    for (const Fact& fact : facts) {
      if (fact.concernsDuels()) sources_[grid().indexOf(fact.edge())] = source;
    }
  }

  static Phrase sayAsSource(const Step& step) {
    const auto isScore = [](const Fact& fact) { return fact.kind == Fact::Kind::Score; };
    if (!step.cases.empty() || std::count_if(step.because.begin(), step.because.end(), isScore) != 1)
      return say::message("source.step");
    const Cell scored = std::find_if(step.because.begin(), step.because.end(), isScore)->a;
    return say::message("source.score").with("cell", say::cell(scored));
  }

  Phrase saySource(const Phrase& source) const {
    const Edge edge{source.value, source.other};
    const auto noted = sources_.find(grid().indexOf(edge));
    if (!source.key.empty() && noted != sources_.end()) return noted->second;
    for (const Fact& clue : puzzle_.clues) {
      if (clue.edge() != edge && clue.edge() != edge.reversed()) continue;
      if (clue.kind == Fact::Kind::Beats) return say::message("source.arrow");
      if (clue.kind == Fact::Kind::Tie) return say::message("source.diamond");
    }
    return noted != sources_.end() ? noted->second : say::message("source.marked");
  }

  /// States in general each observation that the reader meets for the first time.
  void stateObservations(const Step& step, Wording& wording) {
    for (const std::string& name : step.observations) {
      if (!stated_.insert(name).second) continue;
      wording.observations.push_back(
          language_.prose(say::message("observation." + name).with("size", grid().size())));
      wording.text.append(wording.observations.back()).append(" ");
    }
  }

  void tellStep(Step& step) {
    Wording& wording = step.wording;
    wording = {};
    Context context = contextOf(puzzle_);
    context.resolve = [&](const Phrase& phrase) {
      return phrase.kind == Phrase::Kind::Region ? sayRegion(phrase.value, wording) : saySource(phrase);
    };
    // The borders round a region that the step completes are told in a sentence of their own.
    const CellSet closed = regionClosedBy(step);
    Facts told = step.concludes;
    std::erase_if(told, [&](const Fact& fact) {
      return fact.kind == Fact::Kind::Separate && closed.meets({fact.a, fact.b});
    });
    Facts marks = told;
    std::erase_if(marks, [](const Fact& fact) { return fact.kind == Fact::Kind::EdgePoints; });
    const std::string result = context.shared["result"] = language_.words(sayFacts(told, grid()), context);
    context.shared["marks"] = language_.words(sayFacts(marks, grid()), context);

    stateObservations(step, wording);
    wording.text += language_.prose(step.cases.empty() ? step.argument : sayWhatIf(step), context);
    if (!step.briefArgument.key.empty()) wording.brief = language_.words(step.briefArgument, context);
    wording.result = asWritten(result, wording.text);
    if (wording.result.empty()) wording.result = asWritten(context.shared["marks"], wording.text);
    for (const Phrase& argument : step.argument.parts) {
      if (argument.name == "outcome")
        wording.result = asWritten(language_.words(argument, context), wording.text);
    }
    position_.note(step.concludes);
    noteSource(step.concludes, sayAsSource(step));
    nameRegions(step.concludes, closed, wording);
  }

  const Puzzle& puzzle_;
  const Language& language_;
  Position position_;
  /// The observations stated so far. One that is stated inside a what-if stays known after it.
  std::set<std::string>& stated_;
  /// By edge: where the latest note on its points came from.
  std::map<int, Phrase> sources_;
  /// Letters are for real regions, so none is given inside a what-if.
  bool supposing_ = false;
};

}  // namespace

void narrate(Walkthrough& walk, const Language& language) {
  walk.language = language.code();
  std::set<std::string> stated;
  Narrator(walk.puzzle, language, stated).tell(walk.steps);
}

}  // namespace dueldoku
