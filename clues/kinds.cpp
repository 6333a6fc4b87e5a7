#include "dueldoku/clues/kinds.hpp"

#include "dueldoku/clues/folders.hpp"

namespace dueldoku {

std::span<const ClueKind* const> clueKinds() {
  static const auto kinds = [] {
    std::vector<const ClueKind*> all;
    for (const auto kindsOfFolder : {DUELDOKU_CLUE_FOLDERS(DUELDOKU_KINDS_OF)}) {
      for (const ClueKind* kind : kindsOfFolder()) all.push_back(kind);
    }
    return all;
  }();
  return kinds;
}

}  // namespace dueldoku
