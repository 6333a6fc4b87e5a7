// The one list of techniques.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/technique.hpp"

namespace dueldoku {

/// Every built-in technique. Append your own to use them alongside.
Catalogue standardCatalogue();

/// The catalogue less the techniques and families named. Throws `InputError` for a name that is neither.
Catalogue without(Catalogue catalogue, const std::vector<std::string>& names);

}  // namespace dueldoku
