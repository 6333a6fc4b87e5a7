// The words for a list of fillings. They go through the sets that one run could hold, and say for each what
// the others must then be, or why they cannot follow.
#include <algorithm>

#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/fillings.hpp"
#include "dueldoku/techniques/duels/option_words.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

void addIfAny(Phrase& sentences, Phrase more) {
  if (more.kind != Phrase::Kind::Sentences) return sentences.add(std::move(more));
  for (Phrase& part : more.parts) sentences.add(std::move(part));
}

}  // namespace

Phrase Fillings::sayDuels() const {
  Phrase list = say::allOf();
  for (std::size_t index = 0; index < duels_.size(); ++index) {
    const Duel& duel = duels_[index];
    const char* key = "outcome.points";
    if (duel.tied()) key = "outcome.ties";
    if (duel.points == duel.far.asWins()) key = "outcome.beats";
    if (duel.points == duel.near.asWins().negated()) key = "outcome.loses";
    if (duel.points == duel.far.asWins().with(0)) key = "outcome.reaches";
    if (duel.points == duel.near.asWins().negated().with(0)) key = "outcome.stays-below";
    Phrase outcome = say::message(key)
                         .with("own", runs_[index].options.name())
                         .with("other", runs_[index + 1].options.name())
                         .with("points", say::anyPoints(duel.points));
    list.add(duels_.size() == 1 ? std::move(outcome)
                                : say::message("outcome.sourced")
                                      .with("duel", std::move(outcome))
                                      .with("source", say::source(duel.edge())));
  }
  return list;
}

std::vector<std::size_t> Fillings::neighboursOf(std::size_t run) const {
  std::vector<std::size_t> neighbours;
  if (run > 0) neighbours.push_back(run - 1);
  if (run + 1 < runs_.size()) neighbours.push_back(run + 1);
  return neighbours;
}

Points Fillings::pointsOf(std::size_t run, std::size_t neighbour) const {
  return run < neighbour ? duels_[run].points : duels_[neighbour].points.negated();
}

Fillings::Pivot Fillings::pivotAt(std::size_t run) const {
  const RunOptions& own = runs_[run].options;
  Pivot pivot{run, {own.sets.begin(), own.sets.end()}, say::sentences()};
  for (const std::size_t neighbour : neighboursOf(run)) {
    const RunOptions& other = runs_[neighbour].options;
    const Points points = pointsOf(run, neighbour);
    if (other.sums.empty() || points.empty()) continue;
    const int margin = points.has(0) ? 0 : 1;
    const bool tooLow = points.min() >= 0 && std::erase_if(pivot.options, [&](Values set) {
                                               return digitSum(set) < other.sums.min() + margin;
                                             }) > 0;
    const bool tooHigh = points.max() <= 0 && std::erase_if(pivot.options, [&](Values set) {
                                                return digitSum(set) > other.sums.max() - margin;
                                              }) > 0;
    addIfAny(pivot.limits, sayRangeOf(other, tooLow, tooHigh));
  }
  return pivot;
}

Phrase Fillings::sayWay(const Filling& filling) const {
  Phrase way = say::addends(filling.front());
  for (std::size_t run = 1; run < runs_.size(); ++run) {
    const int outcome = Duel::outcome(filling.at(run - 1), filling.at(run));
    const char* key = outcome > 0 ? "way.greater" : "way.less";
    way = say::message(outcome == 0 ? "way.equal" : key)
              .with("left", std::move(way))
              .with("right", say::addends(filling.at(run)));
  }
  return way;
}

/// Returns how many cases that is.
int Fillings::tellOption(std::size_t run, Values option, bool alone, Phrase& sentences) const {
  Phrase ways = say::anyOf();
  for (const Filling& filling : listed_) {
    if (filling.at(run) == option) ways.add(sayWay(filling));
  }
  const auto start = [&](const char* key) { return say::message(key).with("taken", say::total(option)); };
  Phrase misfits = say::sentences();
  Phrase followers = say::allOf();
  int tries = 1;
  for (const std::size_t neighbour : neighboursOf(run)) {
    const RunOptions& other = runs_[neighbour].options;
    const Points points = pointsOf(run, neighbour);
    std::vector<Values> fitting;
    std::copy_if(other.sets.begin(), other.sets.end(), std::back_inserter(fitting),
                 [&](Values set) { return !set.meets(option) && points.has(Duel::outcome(option, set)); });
    Phrase reason = points == Points{0} ? sayMisfits(view_, other, option, fitting) : say::sentences();
    if (fitting.empty()) {
      addIfAny(sentences,
               points == Points{0} ? std::move(reason) : start("option.unmatched").with("run", other.name()));
      return 1;
    }
    addIfAny(misfits, std::move(reason));
    Phrase sets = say::anyOf();
    for (const Values set : fitting) sets.add(say::addends(set));
    followers.add(say::message("option.follower").with("run", other.name()).with("sets", std::move(sets)));
    tries = std::max(tries, static_cast<int>(fitting.size()));
  }
  addIfAny(sentences, std::move(misfits));
  const int count = static_cast<int>(ways.parts.size());
  const char* failure = runs_.size() > 3 ? "option.spoils-duel" : "option.shares-digit";
  if (wholeLine_) failure = "option.starves-line";
  const char* success = alone ? "option.only" : "option.ways";
  sentences.add(start(count > 0 ? success : failure)
                    .with("ways", std::move(ways))
                    .with("followers", std::move(followers)));
  return count > 0 ? count : tries;
}

Fillings::Words Fillings::sayListing(const Explanation& why) const {
  // Of three runs, only the middle one meets both the others.
  Pivot pivot = pivotAt(runs_.size() / 2);
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    Pivot rival = pivotAt(run);
    if (rival.options.size() < pivot.options.size() && (runs_.size() != 3 || rival.options.empty()))
      pivot = std::move(rival);
  }
  Phrase sentences = std::move(pivot.limits);
  const RunOptions& own = runs_[pivot.run].options;
  addIfAny(sentences,
           pivot.options.empty() ? sayOutOfRange(view_, own) : sayOptionsOf(view_, own, pivot.options));
  // A tie says for each sum which sets fail. Elsewhere the reader needs the candidates to follow.
  CellSet unexplained = wholeLine_ ? unplaced(view_, outside_) : CellSet{};
  Phrase candidates = sayCandidates(view_, unexplained);
  for (std::size_t run = 0; run < runs_.size() && !pivot.options.empty(); ++run) {
    const bool tied = (run + 1 == pivot.run || run == pivot.run + 1) && pointsOf(pivot.run, run) == Points{0};
    const CellSet cells = run == pivot.run || tied ? CellSet{} : runs_[run].options.side.cells();
    unexplained |= cells;
    for (Phrase& clause : sayCandidates(view_, cells, candidatesIn(runs_[run].options)).parts)
      candidates.add(std::move(clause));
  }
  if (!candidates.parts.empty() && !pivot.options.empty())
    sentences.add(say::message("options.candidates").with("candidates", std::move(candidates)));
  int cases = 0;
  for (const Values option : pivot.options)
    cases += tellOption(pivot.run, option, pivot.options.size() == 1, sentences);
  for (std::size_t run = 0; run < runs_.size() && count_ > 0; ++run) {
    Values held;
    for (const Filling& filling : listed_) held |= filling.at(run);
    if (run != pivot.run)
      addIfAny(sentences,
               sayOrder(why, runs_[run].options.side.first(runs_[run].lengths.max()) - unexplained, held));
  }
  return {std::move(sentences), std::max(cases, 1)};
}

bool Fillings::addFailure(const std::vector<Duel>& supposed, Phrase supposition, const Explanation& why,
                          Words& words) const {
  const Fillings left(view_, supposed, wholeLine_, 0);
  if (left.count_ > 0) return false;
  Words failure = left.sayListing(why);
  words.sentences.add(std::move(supposition));
  addIfAny(words.sentences, std::move(failure.sentences));
  words.cases += failure.cases;
  return true;
}

bool Fillings::addRefutation(const Fact& conclusion, const Explanation& why, Words& words) const {
  std::vector<Duel> duels(duels_.begin(), duels_.end());
  const auto sideOf = [&](std::size_t run) -> Side& {
    return run == 0 ? duels.front().near : duels[run - 1].far;
  };
  const auto at = [&](const char* key) { return say::message(key).with("cell", say::cell(conclusion.a)); };
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    Side& side = sideOf(run);
    const int length = view_.grid().distance(side.cell(0), conclusion.a) + 1;
    if (conclusion.kind == Fact::Kind::EdgePoints && run > 0 && duels[run - 1].edge() == conclusion.edge()) {
      const Points denied = duels[run - 1].points -= conclusion.allowedPoints();
      return addFailure(
          duels,
          at("suppose.points").with("other", say::cell(conclusion.b)).with("points", say::anyPoints(denied)),
          why, words);
    }
    if (conclusion.kind == Fact::Kind::EdgePoints || !side.first(runs_[run].lengths.min()).has(conclusion.a))
      continue;
    if (conclusion.kind == Fact::Kind::Digit) {
      const Values denied = view_.candidates(conclusion.a) - conclusion.allowedValues();
      side = side.supposing(length - 1, denied);
      return denied.empty() ||
             addFailure(duels, at("suppose.digit").with("digits", say::anyValue(denied)), why, words);
    }
    const bool joins = conclusion.kind == Fact::Kind::Joined;
    side = side.withLengths(joins ? Values{length} : Values::atLeast(length + 1));
    return !side.lengths().empty() && (joins || runs_[run].options.lengths.min() == length) &&
           addFailure(duels, at(joins ? "suppose.end" : "suppose.more"), why, words);
  }
  // A digit elsewhere in the line is one that the runs have to do without.
  const Values denied = conclusion.kind == Fact::Kind::Digit
                            ? view_.candidates(conclusion.a) - conclusion.allowedValues()
                            : Values{};
  return !denied.empty() && std::all_of(denied.begin(), denied.end(), [&](int digit) {
    duels.assign(duels_.begin(), duels_.end());
    for (std::size_t run = 0; run < runs_.size(); ++run) sideOf(run) = sideOf(run).lacking(digit);
    return addFailure(duels, at("suppose.digit").with("digits", digit), why, words);
  });
}

std::optional<Fillings::Words> Fillings::sayRefutations(const Explanation& why) const {
  Words words{say::sentences(), 0};
  for (const Fact& conclusion : why.concludes()) {
    if (!addRefutation(conclusion, why, words) || words.cases > 2 * kMostListed) return std::nullopt;
  }
  words.cases = std::max(words.cases, 1);
  return words;
}

std::optional<Fillings::Words> Fillings::sayArgument(const Explanation& why) const {
  std::optional<Words> listing = count_ <= kMostListed ? std::optional(sayListing(why)) : std::nullopt;
  if (count_ == 0 || (listing && listing->cases == 1)) return listing;
  std::optional<Words> refutations = sayRefutations(why);
  return refutations && (!listing || refutations->cases < listing->cases) ? refutations : listing;
}

}  // namespace dueldoku::techniques
