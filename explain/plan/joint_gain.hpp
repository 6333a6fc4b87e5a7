// Where no what-if unlocks anything alone, a few of them often do together. This plans back from that result
// to the few that it needs.
#pragma once

#include "dueldoku/engine/probe/stall.hpp"

namespace dueldoku {

struct Offer {
  Facts concludes;
  /// What it gains alone, in bits of `openness`.
  double gain;
};

/// The places of a few offers that together gain much more than they do one by one, with none to spare. It
/// prefers the earlier ones. Empty if even all of them do not.
std::vector<std::size_t> fewThatUnlock(Stall& stall, std::span<const Offer> offers);

}  // namespace dueldoku
