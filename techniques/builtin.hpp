// Every technique that ships with the library, by family.
#pragma once

#include "dueldoku/engine/technique.hpp"

namespace dueldoku::techniques {

inline Technique asRoutine(Technique technique) {
  technique.routine = true;
  return technique;
}

// digits
Technique clash();
Technique lastDigit();
Technique noPlaceLeft();
Technique hiddenSingleInRegion();
Technique hiddenSingleInLine();
Technique nakedSingle();
Technique pointing();
Technique claiming();
Technique commonPeer();
Technique nakedSubset(int size);
Technique hiddenSubset(int size);
Technique fish(int size);
Technique sumCombinations();

// regions
Technique fullRegion();
Technique sameDigit();
Technique oneWayOut();
Technique tooBig();
Technique justEnoughRoom();
Technique noDigitFits();
Technique linkPieces();
Technique bottleneck();
Technique pocket();
Technique digitBottleneck();
Technique singleInReach();
Technique pointingInReach();
Technique sealedArea();
Technique stranding();
Technique corridorStrands();
Technique tooFewDigits();
Technique fewShapes();
Technique namedRegions();
Technique onlyRegion();
Technique oneStretch();
Technique lastTwoRegions();
Technique leftovers();
Technique twoDoors();
Technique sharedArea();
Technique claimedDigit();
Technique oneLineForTwo();

// duels
Technique tieNeedsLength();
Technique runMustGrow();
Technique runMustStop();
Technique duelDigitBound();
Technique squeeze();
Technique pointsBound();
Technique noTie();
Technique tieCombinations();
Technique tieParity();
Technique lineTotal();
Technique threeTiedRuns();
Technique duelBestCase();
Technique tieMisfit();
Technique duelCombinations();
Technique chainedDuels();
Technique chainMisfit();
Technique runSum();
Technique runHoldsDigit();
Technique measuredRun();
Technique pointsBestCase();
Technique noEqualSums();
Technique duelsInLine();
Technique regionTotal();
Technique runNeedsRoom();
Technique corridorOverruns();

// scores
Technique pointsFixRun();
Technique zeroEdge();
Technique scoreRemainder();
Technique cornerScore();
Technique scoreBound();
Technique scoreParity();
Technique scoreCases();
Technique paidUpRim();
Technique scoreGap();
Technique noThoroughfare();
Technique scoreAndRuns();
Technique scoreAndDigit();
Technique groupParity();
Technique groupTotal();

// classic
Technique directLocking(bool pointing);
Technique directHiddenSubset(int size);
Technique wing(int pivotSize);
Technique wWing();
Technique skyscraper();
Technique twoStringKite();
Technique turbotFish();
Technique emptyRectangle();
Technique finnedFish(int size);
Technique simpleColouring();
Technique alignedExclusion(int size);
Technique xChain();
Technique xyChain();
Technique alternatingChain();
Technique alsXz();
Technique uniqueLoop();
Technique bivalueGrave();

// lookahead
Technique nishio();
Technique forcingChain();
Technique dynamicChain();
Technique whatIf();
Technique caseSplit();
Technique nestedWhatIf();

}  // namespace dueldoku::techniques
