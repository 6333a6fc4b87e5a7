// Every kind of clue that the folders of clues/ define.
#pragma once

#include "dueldoku/engine/clue_kind.hpp"

namespace dueldoku {

std::span<const ClueKind* const> clueKinds();

}  // namespace dueldoku
