#include "dueldoku/explain/plan/joint_gain.hpp"

#include <algorithm>
#include <numeric>

namespace dueldoku {
namespace {

using Places = std::vector<std::size_t>;

/// In bits: about three digits, or eight edges.
constexpr double kWorthSeveral = 8;
/// The part of the joint gain that has to remain when an offer is left out.
constexpr double kKeptShare = 0.7;

class JointGain {
 public:
  JointGain(Stall& stall, std::span<const Offer> offers)
      : stall_(stall), offers_(offers), open_(openness(stall.state())) {}

  /// What these offers gain together, beyond the sum of their own gains.
  double of(const Places& places) {
    Facts facts;
    double apart = 0;
    for (const std::size_t place : places) {
      facts.insert(facts.end(), offers_[place].concludes.begin(), offers_[place].concludes.end());
      apart += offers_[place].gain;
    }
    const auto [end, contradiction] = stall_.unlockedBy(facts);
    return contradiction || end.filled() ? open_ : open_ - openness(end) - apart;
  }

 private:
  Stall& stall_;
  std::span<const Offer> offers_;
  double open_;
};

Places firstPlaces(std::size_t count) {
  Places places(count);
  std::iota(places.begin(), places.end(), 0);
  return places;
}

}  // namespace

std::vector<std::size_t> fewThatUnlock(Stall& stall, std::span<const Offer> offers) {
  JointGain joint(stall, offers);
  Places chosen;
  double gain = 0;
  for (std::size_t count = 4; gain < kWorthSeveral; count += count / 2) {
    if (chosen.size() == offers.size()) return {};
    chosen = firstPlaces(std::min(count, offers.size()));
    gain = joint.of(chosen);
  }
  // Most are spare, so whole stretches are left out at once, from the last. One that cannot go is halved.
  for (std::size_t end = chosen.size(), stretch = 2; end > 0;) {
    stretch = std::min(stretch, end);
    Places fewer = chosen;
    const auto last = fewer.begin() + static_cast<std::ptrdiff_t>(end);
    fewer.erase(last - static_cast<std::ptrdiff_t>(stretch), last);
    if (joint.of(fewer) >= kKeptShare * gain) {
      chosen = std::move(fewer);
      end -= stretch;
      stretch *= 2;
    } else if (stretch > 1) {
      stretch /= 2;
    } else {
      --end;
    }
  }
  return chosen;
}

}  // namespace dueldoku
