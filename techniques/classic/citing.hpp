// How the techniques that work on pencilmarks cite them, show them and name their houses.
#pragma once

#include "dueldoku/rating/explainer/patterns/pencilmarks.hpp"
#include "dueldoku/techniques/digits/houses.hpp"

namespace dueldoku::techniques {

using patterns::Candidate;
using patterns::Candidates;
using patterns::Pencilmarks;

/// One fact for each cell.
Facts striking(const Candidates& struck);

House houseOf(const View& view, const Pencilmarks& marks, int house);
Phrase sayHouse(const View& view, const Pencilmarks& marks, int house);
Phrase sayCandidate(Candidate candidate);

/// That the cell has no candidates but those it has now.
void citeCell(Explanation& why, const Pencilmarks& marks, Cell cell);
/// That the digit has no places in the house but those it has now.
void citePlaces(Explanation& why, const Pencilmarks& marks, int house, int digit);

/// That each cell which the step strikes from shares a house with each of these.
void citeSeenByStruck(Explanation& why, std::span<const Cell> cells);

/// A line between two candidates, of which at least one is true if it is strong, and at most one if not.
void showLink(Explanation& why, Candidate from, Candidate to, bool strong);

}  // namespace dueldoku::techniques
