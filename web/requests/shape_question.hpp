// The page's question on what a shape in a link means.
#pragma once

#include "dueldoku/formats/sudokupad/open_question.hpp"
#include "dueldoku/web/requests/request.hpp"

namespace dueldoku {

/// `{text, svg, choices}`, where each choice is `{read, label}`. The picture has the link's shapes of that
/// sort, and nothing else.
Json questionView(const sudokupad::OpenQuestion& question, const Language& language);

}  // namespace dueldoku
