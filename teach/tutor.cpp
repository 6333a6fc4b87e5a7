#include "dueldoku/teach/tutor.hpp"

#include <fmt/format.h>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/setter/counting.hpp"
#include "dueldoku/teach/embedded.hpp"

namespace dueldoku {

Language withTeachingWords(Language language) {
  for (const std::string& code : {language.code(), std::string("en")}) {
    for (const auto& [path, content] : teachingFiles()) {
      if (!path.starts_with("teach/messages/") || !path.ends_with(fmt::format(".{}.json", code))) continue;
      const Language words = Language::fromJson(content);
      for (const auto& [key, entry] : words.entries()) {
        if (!language.entries().contains(key)) language.define(key, entry.forms.at("other"));
      }
    }
  }
  return language;
}

const Technique& Tutor::technique(const std::string& name) const {
  std::vector<std::string> names;
  for (const Technique& each : catalogue) {
    if (each.name == name) return each;
    names.push_back(each.name);
  }
  throw InputError(unknownName("technique", name, names));
}

Outcome Tutor::solveDirectly(const Puzzle& puzzle) const {
  Strategy strategy;
  strategy.onMove = [&](const Move& /*move*/) {
    if (solving.onWork) solving.onWork();
  };
  return solve(puzzle, toolkitFor(catalogue, puzzle.board), {.maxWhatIf = 0, .cap = kHardestPattern},
               strategy);
}

exact::Solutions Tutor::solutionsOf(const Puzzle& puzzle) const {
  return solutionsAfterLogic(puzzle, catalogue, searching);
}

}  // namespace dueldoku
