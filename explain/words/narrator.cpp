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

/// Whether the digits read as "at least" or "at most" one of them.
bool isBound(Values digits, const Grid& grid) {
  return digits.size() > 2 &&
         (digits == Values::between(1, digits.max()) || digits == Values::between(digits.min(), grid.size()));
}

class Narrator {
 public:
  Narrator(const Puzzle& puzzle, const Language& language, std::set<std::string>& stated)
      : puzzle_(puzzle), language_(language), position_(puzzle), stated_(stated) {}

  /// `prefix` starts the number of each step, as in "12.".
  void tell(Steps& steps, const std::string& prefix = "") {
    int number = 0;
    for (Step& step : steps) {
      const std::string id = prefix + std::to_string(++number);
      for (std::size_t index = 0; index < step.cases.size(); ++index)
        tellCase(step.cases[index], casePrefix(id, step, index));
      nextCloses_ = &step != &steps.back() && (&step + 1)->technique == "full-region";
      tellStep(step);
      noteSource(step.concludes, id);
    }
  }

 private:
  const Grid& grid() const { return puzzle_.board.grid(); }

  /// What is named or noted inside a case is forgotten after it.
  void tellCase(Case& branch, const std::string& prefix) const {
    Narrator inside = *this;
    inside.supposing_ = true;
    for (Cell cell = 0; !supposing_ && cell < grid().cellCount(); ++cell)
      inside.pencilled_.push_back(position_.state().candidates(cell));
    inside.position_.note({branch.suppose});
    inside.noteSource({branch.suppose}, "");
    branch.text = language_.prose(say::message(branch.steps.empty() ? "case.at-once" : "case")
                                      .with("fact", sayFact(branch.suppose, grid())),
                                  contextOf(puzzle_));
    inside.tell(branch.steps, prefix);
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
    const State& state = position_.state();
    if (supposing_ || !position_.deservesLetter(cell)) {
      if (state.board().regionsKnown() || !position_.letter(cell).empty()) return position_.sayRegion(cell);
      // No diagram shows which distant cells belong to a piece that has no letter.
      const CellSet distant = state.fragment(cell) - grid().piece(cell, state.fragment(cell));
      if (distant.empty() || spelledOut_.has(cell)) return position_.sayRegion(cell);
      spelledOut_ |= state.fragment(cell);
      return say::message("region.scattered")
          .with("cell", say::cell(cell))
          .with("others", say::allCells(distant));
    }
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
    const auto fills = [&](const Fact& fact) {
      return supposing_ && fact.kind == Fact::Kind::Joined &&
             position_.state().fragmentSize(fact.a) == grid().size();
    };
    const auto full = std::find_if(concludes.begin(), concludes.end(), fills);
    if (full != concludes.end() && !nextCloses_) add("filling", full->a);
    if (!closed.empty()) add(lettered ? "closing" : "closing.naming", closed.min());
  }

  /// The edges that the step would make borders without saying so, since it joins their cells to pieces that
  /// are apart or decides a duel. Those round a region that it closes are told with that.
  Phrase sayImpliedBorders(const Step& step, CellSet closed) const {
    const State& before = position_.state();
    const auto separates = [](const Fact& fact) { return fact.b != kNoCell; };
    Phrase pairs = say::allOf();
    if (before.board().regionsKnown() || !step.briefArgument.key.empty() ||
        std::none_of(step.concludes.begin(), step.concludes.end(), separates))
      return pairs;
    State after = before;
    after.apply(step.concludes);
    for (const Edge edge : after.clash() ? std::span<const Edge>() : grid().edges()) {
      if (!after.separate(edge.near, edge.far) || before.separate(edge.near, edge.far)) continue;
      const auto says = [&](const Fact& fact) {
        return fact.kind == Fact::Kind::Separate && CellSet{fact.a, fact.b} == CellSet{edge.near, edge.far};
      };
      if (!closed.meets({edge.near, edge.far}) &&
          std::none_of(step.concludes.begin(), step.concludes.end(), says))
        pairs.add(say::message("implied.pair").with("cells", say::allCells(CellSet{edge.near, edge.far})));
    }
    return pairs;
  }

  /// An empty `id` stands for the supposition of a case.
  void noteSource(const Facts& facts, const std::string& id) {
    for (const Fact& fact : facts) {
      if (fact.kind == Fact::Kind::Sum) sumSources_[fact.cells.bits()] = id;
      if (!fact.concernsDuels()) continue;
      Sources& sources = sources_[grid().indexOf(fact.edge())];
      const Points room = grid().pointsAt(fact.edge());
      // A note that says all that is known makes the earlier ones needless.
      if (fact.kind == Fact::Kind::EdgePoints &&
          (fact.allowedPoints() & room).within(position_.state().points(fact.edge())))
        sources = {.steps = fact.allowedPoints().has(0) ? sources.noTie : std::vector<std::string>(),
                   .noTie = sources.noTie};
      if (fact.kind == Fact::Kind::NoTie && !id.empty()) sources.noTie = {id};
      if (id.empty()) sources.supposed = true;
      if (!id.empty() && (sources.steps.empty() || sources.steps.back() != id)) sources.steps.push_back(id);
    }
  }

  Phrase saySumSource(const Phrase& source) const {
    CellSet cells;
    for (const Phrase& cell : source.parts) cells.add(cell.value);
    const auto noted = sumSources_.find(cells.bits());
    if (noted == sumSources_.end()) return say::message("source.given");
    if (noted->second.empty()) return say::message("source.supposed");
    return say::message("source.steps").with("steps", say::allOf({say::text(noted->second)}));
  }

  Phrase saySource(const Phrase& source) const {
    if (!source.parts.empty()) return saySumSource(source);
    const Edge edge{source.value, source.other};
    const auto noted = sources_.find(grid().indexOf(edge));
    for (const Fact& clue : source.key.empty() || noted == sources_.end() ? puzzle_.clues : Facts{}) {
      if (clue.edge() != edge && clue.edge() != edge.reversed()) continue;
      if (clue.kind == Fact::Kind::Beats) return say::message("source.arrow");
      if (clue.kind == Fact::Kind::Tie) return say::message("source.diamond");
    }
    if (noted == sources_.end()) {
      const State& state = position_.state();
      const bool blank = state.points(edge) == grid().pointsAt(edge) && !state.knows(Fact::noTie(edge));
      return say::message(blank ? "source.border" : "source.marked");
    }
    if (noted->second.steps.empty()) return say::message("source.supposed");
    Phrase steps = say::allOf();
    for (const std::string& id : noted->second.steps) steps.add(say::text(id));
    return say::message(noted->second.supposed ? "source.steps.supposed" : "source.steps")
        .with("steps", std::move(steps));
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

  Fact digitsAsSeen(const Fact& fact) const {
    const Values digits = fact.allowedValues() & grid().digits();
    const Values candidates = position_.state().candidates(fact.a);
    const Values struck = candidates - digits;
    // More struck digits would be worded as a list of all the others.
    const bool few = 2 * struck.size() < grid().size();
    // The single that follows names the last digit.
    if (digits.single() && few && !struck.empty()) return Fact::digitNot(fact.a, struck);
    const bool endsRange =
        digits == Values::between(1, 2) || digits == Values::between(grid().size() - 1, grid().size());
    if (endsRange && (digits & candidates).single()) return Fact::digitNot(fact.a, grid().digits() - digits);
    const bool asList = !fact.negated || fact.values.size() >= digits.size();
    if (!asList || digits.within(candidates) || (isBound(digits, grid()) && digits.meets(candidates)))
      return fact;
    return Fact::digitNot(
        fact.a, few || !digits.meets(candidates) ? struck : grid().digits() - (digits & candidates));
  }

  /// The conclusion without values that the reader has struck already, which would puzzle them.
  Fact asSeen(const Fact& fact) const {
    const State& state = position_.state();
    if (fact.kind == Fact::Kind::Digit && !fact.places()) return digitsAsSeen(fact);
    if (fact.kind != Fact::Kind::EdgePoints) return fact;
    const Points allowed = fact.allowedPoints() & grid().pointsAt(fact.edge());
    const Points left = allowed & state.points(fact.edge());
    for (const Points sign : {Points::atLeast(1), Points::atMost(-1)}) {
      if (allowed == grid().pointsAt(fact.edge()).without(0) && !left.empty() && left.within(sign))
        return Fact::pointsIn(fact.edge(), allowed & sign);
    }
    const bool unbroken = allowed.empty() || allowed == Points::between(allowed.min(), allowed.max());
    if (unbroken || left.empty()) return fact;
    return fact.negated && fact.points.size() <= 2 ? fact : Fact::pointsIn(fact.edge(), left);
  }

  /// Of the digits that the premise strikes, those that a supposed join has taken from the cell. No diagram
  /// shows them gone.
  Values unseenStrikes(const Fact& premise) const {
    const State& state = position_.state();
    if (premise.kind != Fact::Kind::Digit || state.digit(premise.a) != 0) return {};
    Values gone = (pencilled_[premise.a] & state.fragmentDigits(premise.a)) - premise.allowedValues();
    for (Cell peer = 0; peer < grid().cellCount(); ++peer) {
      if (grid().shareLine(peer, premise.a)) gone.remove(state.digit(peer));
    }
    return gone;
  }

  /// The step that first relies on such strikes says so, in one sentence for each region.
  void recallRegionDigits(const Step& step, const Context& context, Wording& wording) {
    const State& state = position_.state();
    if (!supposing_ || state.board().regionsKnown() || !step.briefArgument.key.empty() || !step.cases.empty())
      return;
    std::map<Cell, std::pair<CellSet, Values>> byRegion;
    for (const Fact& premise : step.because) {
      const Values gone = unseenStrikes(premise);
      if (gone.empty()) continue;
      pencilled_[premise.a] -= gone;
      auto& [cells, digits] = byRegion[state.anchor(premise.a)];
      cells.add(premise.a);
      digits |= gone;
    }
    for (const auto& [anchor, struck] : byRegion) {
      Phrase holders = say::allOf();
      for (const Cell cell : state.fragment(anchor)) {
        if (struck.second.has(state.digit(cell)))
          holders.add(
              say::message("clash.seen").with("digit", state.digit(cell)).with("cell", say::cell(cell)));
      }
      const Phrase sentence = say::message("region-has")
                                  .with("cells", say::allCells(struck.first))
                                  .with("holders", std::move(holders));
      wording.text.append(language_.prose(sentence, context)).append(" ");
    }
  }

  void tellStep(Step& step) {
    Wording& wording = step.wording;
    wording = {};
    spelledOut_ = {};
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
    for (Fact& fact : told) fact = asSeen(fact);
    Facts marks = told;
    std::erase_if(marks, [](const Fact& fact) { return fact.kind == Fact::Kind::EdgePoints; });
    const std::string result = context.shared["result"] = language_.words(sayFacts(told, grid()), context);
    context.shared["marks"] = language_.words(sayFacts(marks, grid()), context);

    stateObservations(step, wording);
    recallRegionDigits(step, context, wording);
    for (const Phrase& argument : step.argument.parts) {
      if (argument.name == kPreface) wording.text.append(language_.prose(argument, context)).append(" ");
    }
    wording.text += language_.prose(step.cases.empty() ? step.argument : sayWhatIf(step), context);
    if (!step.briefArgument.key.empty()) wording.brief = language_.words(step.briefArgument, context);
    wording.result = asWritten(result, wording.text);
    if (wording.result.empty()) wording.result = asWritten(context.shared["marks"], wording.text);
    for (const Phrase& argument : step.argument.parts) {
      if (argument.name == "outcome")
        wording.result = asWritten(language_.words(argument, context), wording.text);
    }
    if (Phrase pairs = sayImpliedBorders(step, closed); !pairs.parts.empty())
      wording.text.append(" ").append(
          language_.prose(say::message("implied").with("pairs", std::move(pairs)), context));
    position_.note(step.concludes);
    nameRegions(step.concludes, closed, wording);
  }

  const Puzzle& puzzle_;
  const Language& language_;
  Position position_;
  /// The observations stated so far. One that is stated inside a what-if stays known after it.
  std::set<std::string>& stated_;
  /// Where the notes on one edge's points came from.
  struct Sources {
    std::vector<std::string> steps;
    bool supposed = false;
    /// The step that ruled out a tie, if any. A later note that leaves 0 does not replace it.
    std::vector<std::string> noTie;
  };
  std::map<int, Sources> sources_;
  /// The step that last noted the total of some cells.
  std::map<decltype(CellSet().bits()), std::string> sumSources_;
  /// Inside a what-if: for each cell, the candidates that the reader has no cause to think gone.
  std::vector<Values> pencilled_;
  /// Letters are for real regions, so none is given inside a what-if.
  bool supposing_ = false;
  /// The next step says that a region is full, so this one need not.
  bool nextCloses_ = false;
  /// The scattered pieces whose cells this step has named.
  CellSet spelledOut_;
};

}  // namespace

std::string casePrefix(const std::string& id, const Step& whatIf, std::size_t index) {
  constexpr std::size_t kLetters = 26;
  if (whatIf.cases.size() == 1) return id + ".";
  return id + std::string(1 + index / kLetters, static_cast<char>('a' + index % kLetters)) + ".";
}

void narrate(Walkthrough& walk, const Language& language) {
  walk.language = language.code();
  std::set<std::string> stated;
  Narrator(walk.puzzle, language, stated).tell(walk.steps);
}

}  // namespace dueldoku
