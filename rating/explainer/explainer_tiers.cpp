// Steps below the uniqueness techniques never rule each other out, so each of those tiers makes all of its
// steps at once.
#include "dueldoku/rating/explainer/explainer_tiers.hpp"

#include <algorithm>

#include "dueldoku/rating/explainer/explainer_chains.hpp"
#include "dueldoku/rating/explainer/patterns/aligned.hpp"
#include "dueldoku/rating/explainer/patterns/deadly.hpp"
#include "dueldoku/rating/explainer/patterns/wings.hpp"

namespace dueldoku {
namespace {

using namespace patterns;  // NOLINT(google-build-using-namespace): this file is about nothing else.

void placeAlone(Pencilmarks& marks, Cell cell) {
  if (marks.candidates(cell).single()) marks.place({cell, marks.candidates(cell).min()});
}

void placeLastCells(Pencilmarks& marks) {
  for (int house = 0; house < marks.houseCount(); ++house) {
    if (const Values open = marks.openPlaces(house); open.single())
      placeAlone(marks, marks.cellsOf(house)[open.min()]);
  }
}

template <bool InRegions>
void placeHiddenSingles(Pencilmarks& marks) {
  const int firstRegion = marks.firstHouse(kRegion);
  for (int house = InRegions ? firstRegion : 0; house < firstRegion + (InRegions ? marks.size() : 0);
       ++house) {
    Values once;
    Values twice;
    for (const Cell cell : marks.cellsOf(house)) {
      twice |= once & marks.candidates(cell);
      once |= marks.candidates(cell);
    }
    for (const int digit : once - twice) {
      if (const Values places = marks.places(house, digit); !places.empty())
        marks.place({marks.cellsOf(house)[places.min()], digit});
    }
  }
}

void placeNakedSingles(Pencilmarks& marks) {
  for (Cell cell = 0; cell < marks.cellCount(); ++cell) placeAlone(marks, cell);
}

template <auto Place>
Difficulty singles(const Attempt& attempt) {
  const int before = attempt.sheet.marks.emptyCells();
  Place(attempt.sheet.marks);
  return attempt.sheet.marks.emptyCells() < before ? attempt.rated : 0;
}

template <auto Find, auto Kind>
Difficulty exposedSingles(const Attempt& attempt) {
  Pencilmarks& marks = attempt.sheet.marks;
  const std::vector<ExposedSingle> found = Find(marks, Kind, attempt.since);
  for (const ExposedSingle& each : found) {
    if (marks.candidates(each.single.cell).has(each.single.digit)) marks.place(each.single);
  }
  return found.empty() ? 0 : attempt.rated;
}

void strike(Pencilmarks& marks, const Candidates& struck) {
  for (const Candidate candidate : struck) marks.strike(candidate);
}

template <auto Find, auto Kind>
Difficulty strikeAll(const Attempt& attempt) {
  const auto found = Find(attempt.sheet.marks, Kind, attempt.since);
  for (const auto& each : found) strike(attempt.sheet.marks, each.struck);
  return found.empty() ? 0 : attempt.rated;
}

template <auto Find, auto Kind>
Difficulty strikeFirst(const Attempt& attempt) {
  const auto found = Find(attempt.sheet.marks, Kind, attempt.since);
  if (!found.empty()) strike(attempt.sheet.marks, found.front().struck);
  return found.empty() ? 0 : attempt.rated;
}

std::vector<Wing> allWings(const Pencilmarks& marks, int size, Moment /*since*/) {
  return wings(marks, size);
}

Difficulty takeEscape(const Attempt& attempt, const std::vector<Escape>& escapes) {
  if (escapes.empty()) return 0;
  strike(attempt.sheet.marks, escapes.front().struck);
  return escapes.front().difficulty;
}

Difficulty uniqueLoop(const Attempt& attempt) {
  std::vector<Escape> escapes;
  for (const DeadlyPattern& loop : uniqueLoops(attempt.sheet.marks))
    escapes.insert(escapes.end(), loop.escapes.begin(), loop.escapes.end());
  std::erase_if(escapes, [](const Escape& each) { return !each.onScale; });
  const auto rank = [](const Escape& each) {
    return std::pair(each.difficulty,
                     each.kind == Escape::Kind::HiddenSubset ? Escape::Kind::NakedSubset : each.kind);
  };
  std::stable_sort(escapes.begin(), escapes.end(),
                   [&](const Escape& a, const Escape& b) { return rank(a) < rank(b); });
  return takeEscape(attempt, escapes);
}

Difficulty grave(const Attempt& attempt) {
  const std::optional<DeadlyPattern> found = bivalueGrave(attempt.sheet.marks);
  return found ? takeEscape(attempt, found->escapes) : 0;
}

const Links& linksOf(Worksheet& sheet) {
  return sheet.links ? *sheet.links : sheet.links.emplace(sheet.marks);
}

Difficulty plainChain(const Attempt& attempt) {
  const std::optional<PlainChain> chain = easiestPlainChain(linksOf(attempt.sheet));
  if (!chain) return 0;
  strike(attempt.sheet.marks, chain->struck);
  if (chain->placed) attempt.sheet.marks.place(*chain->placed);
  return chain->difficulty;
}

template <Forcing Kind>
Difficulty forcingChain(const Attempt& attempt) {
  Worksheet& sheet = attempt.sheet;
  sheet.forcing.search(linksOf(sheet), Kind, 1, attempt.since);
  if (sheet.forcing.found().empty()) return 0;
  const ForcingChain& chain = sheet.forcing.found().front();
  const Candidate candidate = linksOf(sheet).at(candidateOf(chain.conclusion));
  isOn(chain.conclusion) ? sheet.marks.place(candidate) : sheet.marks.strike(candidate);
  return sheet.forcing.difficultyOf(chain);
}

}  // namespace

const std::array<Tier, kTierCount> kTiers{
    {{"last-digit", 10, singles<placeLastCells>},
     {"hidden-single-region", 12, singles<placeHiddenSingles<true>>},
     {"hidden-single-line", 15, singles<placeHiddenSingles<false>>},
     {"direct-pointing", 17, exposedSingles<singlesByLocking, true>},
     {"direct-claiming", 19, exposedSingles<singlesByLocking, false>},
     {"direct-hidden-pair", 20, exposedSingles<singlesByHiddenSubset, 2>},
     {"naked-single", 23, singles<placeNakedSingles>},
     {"direct-hidden-triple", 25, exposedSingles<singlesByHiddenSubset, 3>},
     {"pointing", 26, strikeAll<lockedCandidates, true>},
     {"claiming", 28, strikeAll<lockedCandidates, false>},
     {"naked-pair", 30, strikeAll<nakedSubsets, 2>},
     {"x-wing", 32, strikeAll<fishes, 2>},
     {"hidden-pair", 34, strikeAll<hiddenSubsets, 2>},
     {"naked-triple", 36, strikeAll<nakedSubsets, 3>},
     {"swordfish", 38, strikeAll<fishes, 3>},
     {"hidden-triple", 40, strikeAll<hiddenSubsets, 3>},
     {"xy-wing", 42, strikeAll<allWings, 2>},
     {"xyz-wing", 44, strikeFirst<allWings, 3>},
     {"unique-loop", 45, uniqueLoop, true},
     {"naked-quad", 50, strikeFirst<nakedSubsets, 4>},
     {"jellyfish", 52, strikeFirst<fishes, 4>},
     {"hidden-quad", 54, strikeFirst<hiddenSubsets, 4>},
     {"bivalue-grave", 56, grave, true},
     {"aligned-pair", 62, strikeFirst<firstAlignment, 2>},
     {"alternating-chain", 65, plainChain},
     {"aligned-triple", 75, strikeFirst<firstAlignment, 3>},
     {kFirstWhatIf, 75, forcingChain<Forcing::Nishio>},
     {"forcing-chain", 80, forcingChain<Forcing::Static>},
     {"dynamic-chain", 85, forcingChain<Forcing::Dynamic>},
     {"what-if", 90, forcingChain<Forcing::DynamicPlus>}}};

}  // namespace dueldoku
