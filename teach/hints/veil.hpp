// An argument with its result held back.
#pragma once

#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// The path as far as the first step that would give its end away. That step has no conclusions or cases,
/// words that stop short of them, and only so much of its witness as the player can see already.
Steps veiled(Walkthrough path, const Tutor& tutor);

}  // namespace dueldoku
