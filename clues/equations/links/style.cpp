// A setter's own rule has no usual drawing. Our own links spell it out in their rules.
#include "dueldoku/clues/folders.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::equations {

sudokupad::LinkStyle linkStyle() { return {}; }

}  // namespace dueldoku::clues::equations
