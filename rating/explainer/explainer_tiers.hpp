// Sudoku Explainer's techniques in its order, each as a way to make one step on a worksheet.
#pragma once

#include <string_view>

#include "dueldoku/rating/explainer/patterns/forcing_chains.hpp"

namespace dueldoku {

/// The position, and what the chains keep of it.
struct Worksheet {
  patterns::Pencilmarks marks;
  /// Made when first needed, and dropped after each step.
  std::optional<patterns::Links> links{};
  patterns::ForcingChains forcing{};
};

/// One try of a tier.
struct Attempt {
  Worksheet& sheet;
  /// The tier's least difficulty.
  Difficulty rated;
  /// When the tier last found nothing.
  patterns::Moment since;
};

struct Tier {
  /// The plugin that makes such steps in a walkthrough.
  std::string_view technique;
  Difficulty least;
  /// Returns the difficulty of the step made, or 0 if there is none.
  Difficulty (*make)(const Attempt&);
  bool assumesUnique = false;
};

inline constexpr std::size_t kTierCount = 30;
extern const std::array<Tier, kTierCount> kTiers;

/// From here on, a step supposes something and follows it.
inline constexpr std::string_view kFirstWhatIf = "nishio";

}  // namespace dueldoku
