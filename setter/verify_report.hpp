// The outcome of verifying a walkthrough, in words or as JSON.
#pragma once

#include <string>

#include "dueldoku/engine/exact/verify.hpp"

namespace dueldoku {

std::string writeVerificationText(const Puzzle& puzzle, const exact::Verification& verification);
/// One line, without its line end.
std::string writeVerificationJson(const Puzzle& puzzle, const exact::Verification& verification);

}  // namespace dueldoku
