// The error for anything a user gave that cannot be read: a file, a fact or an option.
#pragma once

#include <stdexcept>

namespace dueldoku {

class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace dueldoku
