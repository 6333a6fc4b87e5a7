// The tutor that the tests of hints and lessons share.
#pragma once

#include "dueldoku/teach/tutor.hpp"
#include "support.hpp"

namespace dueldoku::test {

inline const Tutor& tutor() {
  static const Language kLanguage = withTeachingWords(english());
  static const Tutor kTutor{catalogue(), kLanguage};
  return kTutor;
}

}  // namespace dueldoku::test
