// The words round each idea: its title, where to look and why, and what it achieves. They are made from
// what a saved walkthrough holds, so one that was saved without ideas gets them too.
#pragma once

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"

namespace dueldoku {

/// Needs narrated steps. No two titles are the same.
std::vector<Idea> ideasOf(const Walkthrough& walk, const Language& language);

}  // namespace dueldoku
