#include "dueldoku/techniques/catalogue.hpp"

#include <algorithm>

#include "dueldoku/clues/folders.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/techniques/builtin.hpp"

namespace dueldoku {

Catalogue standardCatalogue() {
  using namespace techniques;  // NOLINT(google-build-using-namespace): the list would double in length.
  Catalogue catalogue;
  const auto family = [&](const char* name, std::initializer_list<Technique> members) {
    for (const Technique& member : members) catalogue.emplace_back(member).family = name;
  };
  family("digits", {clash(),
                    lastDigit(),
                    noPlaceLeft(),
                    hiddenSingleInRegion(),
                    hiddenSingleInLine(),
                    nakedSingle(),
                    pointing(),
                    claiming(),
                    commonPeer(),
                    sumCombinations(),
                    nakedSubset(2),
                    fish(2),
                    hiddenSubset(2),
                    nakedSubset(3),
                    fish(3),
                    hiddenSubset(3),
                    nakedSubset(4),
                    fish(4),
                    hiddenSubset(4),
                    directLocking(true),
                    directLocking(false),
                    directHiddenSubset(2),
                    directHiddenSubset(3)});
  family("patterns", {wing(2), skyscraper(), twoStringKite(), wing(3), wWing(), finnedFish(2), turbotFish(),
                      emptyRectangle(), simpleColouring(), finnedFish(3), finnedFish(4), alignedExclusion(2),
                      alsXz(), alignedExclusion(3)});
  family("uniqueness", {uniqueLoop(), bivalueGrave()});
  family("chains", {xChain(), xyChain(), alternatingChain()});
  family("regions", {fullRegion(),    sameDigit(),       oneWayOut(),  tooBig(),         justEnoughRoom(),
                     noDigitFits(),   linkPieces(),      bottleneck(), pocket(),         digitBottleneck(),
                     singleInReach(), pointingInReach(), sealedArea(), stranding(),      corridorStrands(),
                     tooFewDigits(),  fewShapes(),       onlyRegion(), lastTwoRegions(), leftovers(),
                     twoDoors(),      oneLineForTwo(),   sharedArea(), claimedDigit(),   namedRegions(),
                     oneStretch()});
  family("duels", {tieNeedsLength(), runMustGrow(),      noTie(),
                   runMustStop(),    duelDigitBound(),   squeeze(),
                   pointsBound(),    tieCombinations(),  tieParity(),
                   lineTotal(),      threeTiedRuns(),    duelBestCase(),
                   tieMisfit(),      duelCombinations(), chainedDuels(),
                   runSum(),         measuredRun(),      pointsBestCase(),
                   noEqualSums(),    duelsInLine(),      regionTotal(),
                   runNeedsRoom(),   corridorOverruns(), chainMisfit(),
                   runHoldsDigit()});
  family("scores", {pointsFixRun(), zeroEdge(), scoreRemainder(), cornerScore(), scoreBound(), scoreParity(),
                    scoreCases(), paidUpRim(), scoreGap(), noThoroughfare(), scoreAndRuns(), groupParity(),
                    groupTotal(), scoreAndDigit()});
  for (const auto techniquesOfFolder : {DUELDOKU_CLUE_FOLDERS(DUELDOKU_CATALOGUE_OF)}) {
    for (const Technique& member : techniquesOfFolder()) family("clues", {member});
  }
  family("lookahead", {whatIf(), caseSplit(), nishio(), forcingChain(), dynamicChain(), nestedWhatIf()});
  return catalogue;
}

Catalogue without(Catalogue catalogue, const std::vector<std::string>& names) {
  constexpr std::string_view kClash = "clash";
  std::vector<std::string> known;
  for (const Technique& technique : catalogue) known.insert(known.end(), {technique.name, technique.family});
  for (const std::string& name : names) {
    if (std::find(known.begin(), known.end(), name) == known.end()) {
      throw InputError(unknownName("technique or family", name, known));
    }
    if (name == kClash) throw InputError("\"clash\" only names contradictions, and cannot be switched off");
    std::erase_if(catalogue, [&](const Technique& each) {
      return each.name != kClash && (each.name == name || each.family == name);
    });
  }
  return catalogue;
}

}  // namespace dueldoku
