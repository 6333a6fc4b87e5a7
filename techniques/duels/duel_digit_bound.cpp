// Duel digit bound: a cell of the winning run must supply what the run's other cells, at their most, still
// lack. A cell of the losing run can take only what its other cells, at their least, leave over.
#include "dueldoku/techniques/builtin.hpp"
#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/duel.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

#include <algorithm>

namespace dueldoku::techniques {
namespace {

/// The highest, or the lowest, digits of the first `count` cells without one of them.
Values restDigits(const Side& side, int count, int index, bool most) {
  CandidateList rest;
  std::size_t size = 0;
  for (int other = 0; other < count; ++other) {
    if (other != index) rest.at(size++) = side.candidates(count)[other];
  }
  const std::span<const Values> candidates = std::span(rest).first(size);
  return most ? highestDigits(candidates) : lowestDigits(candidates);
}

int restOf(const Side& side, int count, int index, bool most) {
  return digitSum(restDigits(side, count, index, most));
}

/// Adds what the run has to make, `total`, and what its other cells hold, for each cell that the step
/// narrows.
void tellRests(const Side& side, int count, bool most, int total, const Explanation& why, Phrase& sentences) {
  std::vector<Values> told;
  CellSet narrowed;
  Phrase rests = say::allOf();
  const std::string bound = most ? "most" : "least";
  for (int index = 0; count > 1 && index < side.shortest(); ++index) {
    const CellSet others = side.first(count).without(side.cell(index));
    const Values digits = restDigits(side, count, index, most);
    const bool placed = unplaced(why.view(), others).empty();
    if (!why.narrows(side.cell(index))) continue;
    const bool unbroken = index == 0 || index == count - 1;
    rests.add(say::message(placed && (!most || side.closed()) ? "rest.exactly" : "rest." + bound)
                  .with("cells", unbroken ? say::run(others) : say::cellSum(others))
                  .with("count", others.size())
                  .with("rest", say::total(digits)));
    told.push_back(digits);
    narrowed.add(side.cell(index));
  }
  if (told.empty()) return;
  // The same figure for every cell is said once.
  if (told.size() > 1 && std::count(told.begin(), told.end(), told.front()) == std::ssize(told)) {
    const bool ofAll = std::ssize(told) == side.shortest();
    rests = say::message((ofAll ? "rest.any." : "rest.without.") + bound)
                .with("cells",
                      ofAll ? say::run(side.first(count)) : say::allCells(narrowed.without(narrowed.min())))
                .with("first", say::cell(narrowed.min()))
                .with("count", count - 1)
                .with("rest", say::total(told.front()));
  }
  const char* allows = sentences.parts.empty() ? "rest.allows" : "rest.allows.too";
  // That a cell holds at least 1 goes without saying.
  if (!most && count == 2 && unplaced(why.view(), side.first(count)).size() == 2 &&
      std::ranges::all_of(told, [](Values digits) { return digits == Values{1}; }))
    allows = "rest.allows.plain";
  sentences.add(say::message(most ? "rest.needs" : allows)
                    .with("run", side.name())
                    .with("total", total)
                    .with("rests", std::move(rests)));
}

bool narrowsAny(const Side& side, const Explanation& why) {
  for (int index = 0; index < side.shortest(); ++index) {
    if (why.narrows(side.cell(index))) return true;
  }
  return false;
}

void explainBound(const Contest& contest, Explanation& why) {
  const Side& winner = contest.winner;
  const Side& loser = contest.loser;
  const bool raises = narrowsAny(winner, why);
  const bool lowers = narrowsAny(loser, why);
  winner.citeLongest(why);
  loser.citeShortest(why);
  if (raises) winner.citeShortest(why);
  winner.citeDigits(why, winner.longest());
  loser.citeDigits(why, loser.shortest());
  const auto plain = [&](const Side& side, int count, Mark::Role role) {
    why.show(role, side.first(count));
    // It matters that a winner has no further cells, but not that a loser has none.
    return &side == &winner ? side.nameIfLone() : side.name();
  };
  Phrase rests = say::sentences();
  tellRests(winner, winner.longest(), true, loser.least(loser.shortest()).sum + contest.margin(), why, rests);
  tellRests(loser, loser.shortest(), false, winner.most(winner.longest()).sum - contest.margin(), why, rests);
  const Bound high = winner.most(winner.longest());
  const Bound low = loser.least(loser.shortest());
  if (!rests.parts.empty() && high.sum == low.sum + contest.margin() && !high.digits.empty() &&
      !low.digits.empty())
    return why.say(sayNoSlack("duel-digit-bound.tight", contest, why));
  why.say(contest.tell(rests.parts.empty() ? "duel-digit-bound" : "duel-digit-bound.with-rests", why)
              .with("winner", lowers ? winner.tellMost(why, winner.longest(), Mark::Role::Run)
                                     : plain(winner, winner.longest(), Mark::Role::Run))
              .with("loser", raises ? loser.tellLeast(why, loser.shortest(), Mark::Role::OtherRun)
                                    : plain(loser, loser.shortest(), Mark::Role::OtherRun))
              .with("rests", std::move(rests)));
}

void boundDigits(const View& view, const Contest& contest, Findings& findings) {
  const Side& winner = contest.winner;
  const Side& loser = contest.loser;
  const int floor = loser.least(loser.shortest()).sum + contest.margin();
  const int ceiling = winner.most(winner.longest()).sum - contest.margin();
  const int slack = ceiling + contest.margin() - floor;
  if (slack < 0 || slack >= view.size()) return;
  Facts bounds;
  const auto bound = [&](Cell cell, Values allowed) {
    const Values left = view.candidates(cell) & allowed;
    if (left == view.candidates(cell)) return;
    // With no slack, the figure that the argument gives the cell is its digit.
    bounds.push_back(slack == 0 && left.single() ? Fact::digitIs(cell, left.min())
                                                 : Fact::digitIn(cell, allowed & view.grid().digits()));
  };
  for (int index = 0; index < winner.shortest(); ++index) {
    bound(winner.cell(index), Values::atLeast(floor - restOf(winner, winner.longest(), index, true)));
  }
  for (int index = 0; index < loser.shortest(); ++index) {
    bound(loser.cell(index), Values::atMost(ceiling - restOf(loser, loser.shortest(), index, false)));
  }
  if (Explanation* why = findings.offer(std::move(bounds))) explainBound(contest, *why);
}

/// A run with one empty cell that ties with a full one has to make up the difference.
void completeTie(const View& view, const Contest& tie, Findings& findings) {
  const Side& own = tie.winner;
  const Side& full = tie.loser;
  if (tie.claim != Contest::Claim::Ties || !own.closed() || !full.closed()) return;
  const CellSet open = unplaced(view, own.cells());
  if (!open.single() || !unplaced(view, full.cells()).empty()) return;
  const int digit = placedSum(view, full.cells()) - placedSum(view, own.cells());
  if (digit < 1 || !view.candidates(open.min()).has(digit)) return;
  Explanation* why = findings.offer({Fact::digitIs(open.min(), digit)});
  if (why == nullptr) return;
  for (const Side* side : {&own, &full}) side->citeLengths(*why, Cite::Always);
  why->citeDigits(own.cells() - open);
  why->show(Mark::Role::Run, own.cells());
  why->say(tie.tell("duel-digit-bound.difference", *why)
               .with("own", own.name())
               .with("other", full.tellLeast(*why, full.shortest(), Mark::Role::OtherRun))
               .with("count", own.shortest() - 1)
               .with("placed", say::total(placedDigits(view, own.cells()))));
}

void examineDuelDigitBound(const View& view, int site, Findings& findings) {
  const Duel duel = Duel::at(view, site, findings);
  for (const Contest& contest : contestsOf(duel)) {
    completeTie(view, contest, findings);
    boundDigits(view, contest, findings);
  }
}

}  // namespace

Technique duelDigitBound() {
  return {"duel-digit-bound", 24, Sites::Edges, Needs::Duels, examineDuelDigitBound, isBorder};
}

}  // namespace dueldoku::techniques
