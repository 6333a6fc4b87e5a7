#include "dueldoku/techniques/duels/fillings.hpp"

#include <algorithm>

#include "dueldoku/techniques/digits/narrowing.hpp"

namespace dueldoku::techniques {

Fillings::Fillings(const View& view, std::span<const Duel> duels, bool wholeLine, int most)
    : view_(view),
      duels_(duels),
      line_(view.grid().lineOf(duels.front().edge())),
      wholeLine_(wholeLine),
      most_(most) {
  runs_.reserve(duels.size() + 1);
  runs_.emplace_back(duels.front().near);
  for (const Duel& duel : duels) runs_.emplace_back(duel.far);
  Filling filling;
  fill(0, {}, filling);
}

std::span<const Values> Fillings::optionsAfter(std::size_t run, Values before) const {
  if (run == 0) return runs_[run].sets;
  const Points points = duels_[run - 1].points;
  if (points.empty()) return {};
  const int sum = digitSum(before);
  return runs_[run].within(points.max() > 0 ? 0 : sum, points.min() < 0 ? kTotalLimit : sum);
}

void Fillings::fill(std::size_t run, Values used, Filling& filling) {
  if (run == runs_.size()) {
    const CellSet rest = wholeLine_ ? restOfLine(filling) : CellSet{};
    if (rest.empty() || !lowestDigits(CandidatesOf(view_, rest, used).all()).empty())
      fillings_.push_back(filling);
    return;
  }
  const Values before = run == 0 ? Values{} : filling.at(run - 1);
  for (const Values set : optionsAfter(run, before)) {
    if (fillings_.size() > most_) return;
    if (set.meets(used) || (run > 0 && !duels_[run - 1].points.has(Duel::outcome(before, set)))) continue;
    filling.at(run) = set;
    fill(run + 1, used | set, filling);
  }
}

CellSet Fillings::restOfLine(const Filling& filling) const {
  CellSet rest = view_.grid().lineCells(line_);
  for (std::size_t run = 0; run < runs_.size(); ++run) rest -= runs_[run].side.first(filling.at(run).size());
  return rest;
}

Values Fillings::digitsOf(const Filling& filling) const {
  Values digits;
  for (std::size_t run = 0; run < runs_.size(); ++run) digits |= filling.at(run);
  return digits;
}

void Fillings::concludeRun(std::size_t run, Facts& facts) const {
  const Side& side = runs_[run].side;
  Values lengths;
  DigitSets::Selection chosen;
  for (const Filling& filling : fillings_) {
    lengths.add(filling.at(run).size());
    chosen.set(filling.at(run).bits());
  }
  side.concludeLengths(lengths, facts);
  const CandidateList used = DigitSets(side.candidates(lengths.max())).digitsUsed(chosen);
  for (int index = 0; index < lengths.min(); ++index) narrow(view_, side.cell(index), used.at(index), facts);
}

void Fillings::concludeRest(Facts& facts) const {
  CellSet rest = view_.grid().lineCells(line_);
  Values leftOver;
  for (const Filling& filling : fillings_) {
    rest &= restOfLine(filling);
    leftOver |= view_.grid().digits() - digitsOf(filling);
  }
  for (const Cell cell : leftOver.empty() ? CellSet{} : rest) narrow(view_, cell, leftOver, facts);
}

Facts Fillings::shared() const {
  if (fillings_.empty()) return {Fact::contradiction()};
  Facts facts;
  for (std::size_t run = 0; run < runs_.size(); ++run) concludeRun(run, facts);
  concludeRest(facts);
  for (std::size_t index = 0; index < duels_.size(); ++index) {
    Points points;
    for (const Filling& filling : fillings_)
      points.add(Duel::outcome(filling.at(index), filling.at(index + 1)));
    if (points != duels_[index].points) facts.push_back(Fact::pointsIn(duels_[index].edge(), points));
  }
  return facts;
}

Phrase Fillings::sayDuels() const {
  Phrase list = say::allOf();
  for (std::size_t index = 0; index < duels_.size(); ++index) {
    const Duel& duel = duels_[index];
    const char* key = "outcome.points";
    if (duel.tied()) key = "outcome.ties";
    if (duel.points == duel.far.asWins()) key = "outcome.beats";
    if (duel.points == duel.near.asWins().negated()) key = "outcome.loses";
    list.add(say::message(key)
                 .with("own", runs_[index].side.name())
                 .with("other", runs_[index + 1].side.name())
                 .with("points", say::anyPoints(duel.points)));
  }
  return list;
}

Phrase Fillings::sayWays() const {
  Phrase ways = say::anyOf();
  for (const Filling& filling : fillings_) {
    Phrase way = say::addends(filling.front());
    for (std::size_t run = 1; run < runs_.size(); ++run) {
      const int outcome = Duel::outcome(filling.at(run - 1), filling.at(run));
      const char* key = outcome > 0 ? "way.greater" : "way.less";
      way = say::message(outcome == 0 ? "way.equal" : key)
                .with("left", std::move(way))
                .with("right", say::addends(filling.at(run)));
    }
    ways.add(std::move(way));
  }
  return ways;
}

void Fillings::offer(const std::string& key, Findings& findings) const {
  if (fillings_.size() > most_) return;
  const int count = static_cast<int>(fillings_.size());
  Explanation* why = findings.offer(shared(), {std::max(count, 1)});
  if (why == nullptr) return;
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    runs_[run].cite(*why, run % 2 == 0 ? Mark::Role::Run : Mark::Role::OtherRun);
  }
  for (const Duel& duel : duels_) duel.citePoints(*why);
  for (const Cell cell : wholeLine_ ? view_.grid().lineCells(line_) : CellSet{})
    why->citeDigits(cell, Cite::IfNeeded);
  const bool listed = count > 0 && count <= kMostListed;
  const char* variant = count == 0 ? ".none" : ".many";
  why->say(say::message(listed ? key : key + variant)
               .with("source", say::source(duels_.front().edge()))
               .with("duels", sayDuels())
               .with("line", say::line(view_.grid(), line_))
               .with("count", count)
               .with("ways", listed ? sayWays() : say::anyOf()));
}

}  // namespace dueldoku::techniques
