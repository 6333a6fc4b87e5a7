// Reads the puzzles of a text that a user has given the page.
#pragma once

#include "dueldoku/web/requests/request.hpp"

namespace dueldoku {

/// `{puzzles, faults, notes, canIgnore}` and perhaps a `question`, read by the request's "ignoreUnknown",
/// "marksAsClues" and "read", in its language. An `InputError` from `viewOf` is that puzzle's fault.
Json readingOf(std::string_view text, const Request& request,
               const std::function<Json(const Puzzle&)>& viewOf);

}  // namespace dueldoku
