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
  }
  addIfAny(sentences, std::move(misfits));
  const int count = static_cast<int>(ways.parts.size());
  const char* failure = wholeLine_ ? "option.starves-line" : "option.shares-digit";
  const char* success = alone ? "option.only" : "option.ways";
  sentences.add(start(count > 0 ? success : failure).with("ways", std::move(ways)));
  return std::max(count, 1);
}

Phrase Fillings::sayArgument(Explanation& why) const {
  Pivot pivot = pivotAt(0);
  for (std::size_t run = 1; run < runs_.size(); ++run) {
    if (Pivot rival = pivotAt(run); rival.options.size() < pivot.options.size()) pivot = std::move(rival);
  }
  Phrase sentences = std::move(pivot.limits);
  const RunOptions& own = runs_[pivot.run].options;
  addIfAny(sentences, pivot.options.empty() ? say::message("options.none").with("run", own.name())
                                            : sayOptionsOf(view_, own, pivot.options));
  // A tie says for each sum which sets fail. Elsewhere the reader needs the candidates to follow.
  CellSet unexplained = wholeLine_ ? outside_ : CellSet{};
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    const bool tied = (run + 1 == pivot.run || run == pivot.run + 1) && pointsOf(pivot.run, run) == Points{0};
    if (run != pivot.run && !tied) unexplained |= runs_[run].options.side.cells();
  }
  if (Phrase candidates = sayCandidates(view_, unplaced(view_, unexplained)); !candidates.parts.empty())
    sentences.add(say::message("options.candidates").with("candidates", std::move(candidates)));
  int cases = 0;
  for (const Values option : pivot.options)
    cases += tellOption(pivot.run, option, pivot.options.size() == 1, sentences);
  why.goThrough(std::max(cases, 1));
  for (std::size_t run = 0; run < runs_.size() && count_ > 0; ++run) {
    Values held;
    for (const Filling& filling : listed_) held |= filling.at(run);
    if (run != pivot.run)
      addIfAny(sentences,
               sayOrder(why, runs_[run].options.side.first(runs_[run].lengths.max()) - unexplained, held));
  }
  return sentences;
}

}  // namespace dueldoku::techniques
