#include "dueldoku/techniques/duels/matchup.hpp"

#include <algorithm>

namespace dueldoku::techniques {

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

Phrase Matchup::tell(Explanation& why) const {
  why.citeDigits(own.first(ownLength) | other.first(otherLength));
  why.show(Mark::Role::Run, own.first(ownLength));
  why.show(Mark::Role::OtherRun, other.first(otherLength));
  const std::optional<Pairing> pairing = best(kTotalLimit);
  Phrase phrase = say::message(pairing ? "best-case" : "best-case.unfillable")
                      .with("own", say::run(own.first(ownLength)))
                      .with("other", say::run(other.first(otherLength)));
  if (!pairing) return phrase;
  return std::move(phrase).with("high", say::total(pairing->own)).with("low", say::total(pairing->other));
}

}  // namespace dueldoku::techniques
