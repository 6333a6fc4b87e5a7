#include "dueldoku/engine/clue_kind.hpp"

#include "dueldoku/engine/clues/cage.hpp"
#include "dueldoku/engine/clues/tally.hpp"

namespace dueldoku {

std::span<const ClueKind* const> clueKinds() {
  static constexpr std::array kKinds{&kSight, &kSightAhead, &kAround, &kBeside, &kCage};
  return kKinds;
}

}  // namespace dueldoku
