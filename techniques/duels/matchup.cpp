#include "dueldoku/techniques/duels/matchup.hpp"

#include <algorithm>

#include "dueldoku/techniques/digits/sum_words.hpp"
#include "dueldoku/techniques/duels/totals.hpp"

namespace dueldoku::techniques {
namespace {

/// The sets of one run that come within reach of the other's best, and what each leaves that other.
Phrase sayCloseCases(const Matchup& matchup, bool ofOwn, int margin, const Pairing& apart) {
  const Side& tried = ofOwn ? matchup.own : matchup.other;
  const Side& rest = ofOwn ? matchup.other : matchup.own;
  const int length = ofOwn ? matchup.ownLength : matchup.otherLength;
  const int restLength = ofOwn ? matchup.otherLength : matchup.ownLength;
  Phrase cases{Phrase::Kind::Semicolons};
  const DigitSets sets(tried.candidates(length));
  for (const Values set : sets.ofLength(length)) {
    if ((ofOwn ? Pairing{set, apart.other} : Pairing{apart.own, set}).lead() < margin) continue;
    Side without = rest;
    for (const int digit : set) without = without.lacking(digit);
    const std::span<const Values> left = without.candidates(restLength);
    const Values best = ofOwn ? lowestDigits(left) : highestDigits(left);
    const char* key = ofOwn ? "best-case.least" : "best-case.most";
    cases.add(say::message(best.empty() ? "best-case.starved" : key)
                  .with("run", say::run(tried.first(length)))
                  .with("taken", tried.sayTotal(set))
                  .with("other", say::run(rest.first(restLength)))
                  .with("total", without.sayTotal(best)));
  }
  return cases;
}

}  // namespace

std::optional<Pairing> Matchup::best(int enough) const {
  const std::span<const Values> ours = own.candidates(ownLength);
  const std::span<const Values> theirs = other.candidates(otherLength);
  const Pairing greedy{highestDigits(ours), lowestDigits(theirs)};
  if (greedy.own.empty() || greedy.other.empty()) return std::nullopt;
  if (!greedy.own.meets(greedy.other)) return greedy;
  std::optional<Pairing> found;
  const DigitSets sets(theirs);
  for (const Values taken : sets.ofLength(otherLength)) {
    if (found && digitSum(greedy.own) - digitSum(taken) <= found->lead()) continue;
    CandidateList rest;
    std::transform(ours.begin(), ours.end(), rest.begin(), [&](Values each) { return each - taken; });
    const Pairing pairing{highestDigits(std::span(rest).first(ours.size())), taken};
    if (!pairing.own.empty() && (!found || pairing.lead() > found->lead())) found = pairing;
    if (found && found->lead() >= enough) break;
  }
  return found;
}

bool Matchup::fails(int margin) const {
  const std::optional<Pairing> pairing = best(margin);
  return !pairing || pairing->lead() < margin;
}

Phrase Matchup::tell(int margin, Explanation& why) const {
  why.citeDigits(own.first(ownLength) | other.first(otherLength));
  why.show(Mark::Role::Run, own.first(ownLength));
  why.show(Mark::Role::OtherRun, other.first(otherLength));
  Phrase sentences = say::sentences();
  if (!why.wantsWords()) return sentences;
  const auto supposed = [&](Cell cell) {
    return (own.first(ownLength).has(cell) ? own : other).candidatesAt(cell);
  };
  const CellSet open = unplaced(why.view(), own.first(ownLength) | other.first(otherLength));
  if (Phrase candidates = sayCandidates(why.view(), open, supposed); !candidates.parts.empty())
    sentences.add(say::message("options.candidates").with("candidates", std::move(candidates)));
  const Pairing apart{highestDigits(own.candidates(ownLength)), lowestDigits(other.candidates(otherLength))};
  Phrase bounds =
      say::message(apart.own.empty() || apart.other.empty() ? "best-case.unfillable" : "best-case")
          .with("own", say::run(own.first(ownLength)))
          .with("other", say::run(other.first(otherLength)))
          .with("high", own.sayTotal(apart.own))
          .with("low", other.sayTotal(apart.other));
  sentences.add(std::move(bounds));
  if (apart.own.empty() || apart.other.empty() || apart.lead() < margin) return sentences;
  Phrase cases = sayCloseCases(*this, false, margin, apart);
  if (Phrase rival = sayCloseCases(*this, true, margin, apart); rival.parts.size() < cases.parts.size())
    cases = std::move(rival);
  why.goThrough(static_cast<int>(cases.parts.size()));
  sentences.add(say::message("best-case.shared").with("cases", std::move(cases)));
  return sentences;
}

}  // namespace dueldoku::techniques
