// The rules and the lessons for a terminal.
#pragma once

#include <string>

#include "dueldoku/explain/pages/text_page.hpp"
#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

/// The rules with their worked example, the core path, and the names of the lessons for reference.
std::string writeContents(const Tutor& tutor, const Terminal& terminal);

/// With `answers`, each exercise is followed by its step. Throws `InputError` if there is no such lesson.
std::string writeLesson(const std::string& technique, bool answers, const Tutor& tutor,
                        const Terminal& terminal);

}  // namespace dueldoku
