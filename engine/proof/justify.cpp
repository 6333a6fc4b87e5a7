#include "dueldoku/engine/proof/justify.hpp"

#include <algorithm>
#include <map>
#include "dueldoku/engine/propagate/move.hpp"
#include "dueldoku/engine/state/condense.hpp"

namespace dueldoku {
namespace {

/// How much of a step is asked of a technique.
enum class Asked { Offer, Words, WordsAndPremises };

/// Picks, among a technique's offers, the easiest that brings about what is wanted.
class OfferPicker final : public Findings {
 public:
  struct Request {
    const Technique& technique;
    int site;
    const Facts& wanted;
    Difficulty cap;
  };

  OfferPicker(const Request& request, const State& state, State& scratch, Asked asked)
      : request_(request), state_(state), scratch_(scratch), asked_(asked), cap_(request.cap) {
    request.technique.examine(View(state), request.site, *this);
  }

  bool found() const { return found_; }
  std::optional<detail::Reasons>& reasons() { return reasons_; }

 private:
  bool suffices(const Facts& concludes) {
    if (isContradiction(concludes) || isContradiction(request_.wanted)) return concludes == request_.wanted;
    const auto offered = [&](const Fact& fact) {
      return std::find(concludes.begin(), concludes.end(), fact) != concludes.end();
    };
    if (std::all_of(request_.wanted.begin(), request_.wanted.end(), offered)) return true;
    scratch_ = state_;
    scratch_.apply(concludes);
    return scratch_.knows(request_.wanted);
  }

  void dropUnwanted(Facts& concludes) {
    for (std::size_t index = concludes.size(); index-- > 0 && concludes.size() > 1;) {
      Facts fewer = concludes;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
      if (suffices(fewer)) concludes = std::move(fewer);
    }
  }

  Explanation* take(Facts concludes, Burden burden) override {
    const Difficulty difficulty =
        request_.technique.difficulty + burden.extra + surchargeFor(burden.combinations);
    if (difficulty > cap_) return nullptr;
    std::erase_if(concludes, [&](const Fact& fact) { return state_.knows(fact); });
    if (concludes.empty() || !suffices(concludes)) return nullptr;
    found_ = true;
    cap_ = asked_ == Asked::Offer ? -1 : difficulty - 1;
    if (asked_ == Asked::Offer) return nullptr;
    dropUnwanted(concludes);
    Step step;
    step.technique = request_.technique.name;
    step.site = request_.site;
    step.assumesUnique = request_.technique.assumesUnique;
    step.difficulty = difficulty;
    step.combinations = burden.combinations;
    step.concludes = std::move(concludes);
    reasons_ = {std::move(step), asked_ == Asked::WordsAndPremises};
    return &explanation_.emplace(View(state_), *reasons_);
  }

  const Request& request_;
  const State& state_;
  State& scratch_;
  Asked asked_;
  Difficulty cap_;
  bool found_ = false;
  std::optional<detail::Reasons> reasons_;
  std::optional<Explanation> explanation_;
};

/// Asides may differ: those that only spare premises would bring in are not wanted.
bool saysTheSame(const Phrase& a, const Phrase& b) {
  if (a.name == kAside) return true;
  return a.kind == b.kind && a.key == b.key && a.value == b.value &&
         std::equal(a.parts.begin(), a.parts.end(), b.parts.begin(), b.parts.end(), saysTheSame);
}

struct Priced {
  Fact fact;
  int price;
};

/// Splits the values that a fact strikes by price, so that a dear strike can go while the cheap ones stay.
template <class Set, class Strike>
void addByPrice(Set struck, Strike strike, const Price& price, std::vector<Priced>& list) {
  std::map<int, Set> groups;
  for (const int value : struck) groups[price(strike(Set{value}))].add(value);
  for (const auto& [each, values] : groups) list.push_back({strike(values), each});
}

/// The optional premises, dearest first.
Facts inDroppingOrder(const Grid& grid, const Facts& optional, const Price& price) {
  std::vector<Priced> list;
  for (const Fact& fact : optional) {
    if ((fact.kind == Fact::Kind::Digit && !fact.places()) || fact.concernsRun()) {
      const auto strike = [&](Values values) { return fact.striking(values); };
      addByPrice(fact.possibleValues(grid) - fact.allowedValues(), strike, price, list);
    } else if (fact.kind == Fact::Kind::EdgePoints) {
      const auto strike = [&](Points points) { return Fact::pointsNot(fact.edge(), points); };
      addByPrice(grid.pointsAt(fact.edge()) - fact.allowedPoints(), strike, price, list);
    } else {
      list.push_back({fact, price(fact)});
    }
  }
  std::stable_sort(list.begin(), list.end(),
                   [](const Priced& a, const Priced& b) { return a.price > b.price; });
  Facts ordered;
  for (const Priced& each : list) ordered.push_back(each.fact);
  return ordered;
}

}  // namespace

/// The search for the fewest premises of one step.
class Justifier::Search {
 public:
  Search(Justifier& owner, const OfferPicker::Request& request, const Facts& required, const Phrase* words)
      : owner_(owner), request_(request), words_(words), base_(owner.blank_) {
    base_.apply(required);
  }

  /// The optional premises that must stay, or none if even all of them do not make the technique fire.
  std::optional<Facts> fewest(Facts optional) {
    if (!fires(optional, {})) {
      // The sentence may mention more than its technique cites.
      words_ = nullptr;
      if (!fires(optional, {})) return std::nullopt;
    }
    // Whole stretches are tried at once, longer after each success, since most premises are spare. One that
    // cannot go is halved until its first needed premise is found.
    Facts kept;
    std::span<const Fact> rest = optional;
    const auto drops = [&](std::size_t count) {
      if (!fires(kept, rest.subspan(count))) return false;
      rest = rest.subspan(count);
      return true;
    };
    while (!rest.empty()) {
      std::size_t stretch = 1;
      while (!rest.empty() && drops(stretch)) stretch = std::min(2 * stretch, rest.size());
      if (rest.empty()) break;
      while (stretch > 1) stretch = drops(stretch / 2) ? stretch - stretch / 2 : stretch / 2;
      kept.push_back(rest.front());
      rest = rest.subspan(1);
    }
    return kept;
  }

  std::optional<detail::Reasons> explainFrom(const Facts& kept) {
    load(kept, {});
    return std::move(OfferPicker(request_, owner_.premisesOnly_, owner_.afterOffer_, Asked::Words).reasons());
  }

 private:
  void load(std::span<const Fact> some, std::span<const Fact> more) {
    owner_.premisesOnly_ = base_;
    owner_.premisesOnly_.apply(some);
    owner_.premisesOnly_.apply(more);
  }

  bool fires(std::span<const Fact> some, std::span<const Fact> more) {
    load(some, more);
    OfferPicker picker(request_, owner_.premisesOnly_, owner_.afterOffer_,
                       words_ != nullptr ? Asked::Words : Asked::Offer);
    return picker.found() && (words_ == nullptr || saysTheSame(picker.reasons()->step.argument, *words_));
  }

  Justifier& owner_;
  const OfferPicker::Request& request_;
  /// What the step must go on saying, or null.
  const Phrase* words_;
  State base_;
};

Justifier::Justifier(const Board& board, Prefer prefer)
    : prefer_(prefer), blank_(board), premisesOnly_(blank_), afterOffer_(blank_) {}

std::optional<Step> Justifier::justify(const Technique& technique, int site, const State& state,
                                       const Facts& wanted, Difficulty cap, const Price& price) {
  const OfferPicker::Request request{technique, site, wanted, cap};
  OfferPicker picker(request, state, afterOffer_, Asked::WordsAndPremises);
  std::optional<detail::Reasons>& first = picker.reasons();
  if (!first) return std::nullopt;
  Step step = std::move(first->step);
  Facts premises = step.because;
  Facts optional = first->optionalPremises;
  // What is wanted may follow from the offer only with other notes. The offer itself is then aimed at.
  for (const Facts* aim : {&wanted, static_cast<const Facts*>(&step.concludes)}) {
    if (optional.empty()) break;
    const OfferPicker::Request again{technique, site, *aim, step.difficulty};
    Search search(*this, again, premises, prefer_ == Prefer::SameWords ? &step.argument : nullptr);
    std::optional<Facts> kept = search.fewest(inDroppingOrder(state.grid(), optional, price));
    std::optional<detail::Reasons> last = kept ? search.explainFrom(*kept) : std::nullopt;
    if (!kept || !last) continue;
    step = std::move(last->step);
    optional = std::move(*kept);
    break;
  }
  premises.insert(premises.end(), optional.begin(), optional.end());
  step.because = condense(state.grid(), premises);
  return step;
}

}  // namespace dueldoku
