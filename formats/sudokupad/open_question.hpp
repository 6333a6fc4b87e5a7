// What a user could say to have a link read: what one of its shapes means, or that its regions are to be
// found.
#pragma once

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/sudokupad/marks.hpp"

namespace dueldoku::sudokupad {

struct OpenQuestion {
  int size = 0;
  /// All of one shape. If there are none, the question is about the regions.
  std::vector<Mark> marks{};
};

/// The refusal of a link that an answer may mend.
class UnclearLink : public InputError {
 public:
  UnclearLink(const std::string& cause, OpenQuestion open) : InputError(cause), question(std::move(open)) {}

  OpenQuestion question;
};

}  // namespace dueldoku::sudokupad
