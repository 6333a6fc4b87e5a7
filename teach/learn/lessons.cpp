#include "dueldoku/teach/learn/lessons.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/techniques/catalogue.hpp"

namespace dueldoku {
namespace {

/// By language code and technique.
using Texts = std::map<std::pair<std::string, std::string>, Lesson>;

/// The files are named as in "teach/lessons/duels.en.json" and "clues/cages/lessons/en.json".
Texts readTexts() {
  Texts texts;
  for (const auto& [path, content] : teachingFiles()) {
    if (path.find("/lessons/") == std::string_view::npos || !path.ends_with(".json")) continue;
    const std::size_t start = path.find_last_of("./", path.rfind('.') - 1) + 1;
    const std::string code(path.substr(start, path.rfind('.') - start));
    const nlohmann::json lessons = nlohmann::json::parse(content);
    for (const auto& [name, text] : lessons.items())
      texts[{code, name}] = {"", text.at("idea"), text.at("why"), text.at("spot")};
  }
  return texts;
}

std::vector<std::string> clueTechniques() {
  std::vector<std::string> names;
  for (const Technique& technique : standardCatalogue()) {
    if (technique.family == "clues") names.push_back(technique.name);
  }
  return names;
}

/// A word that ends in a colon starts a chapter. That on clues has the techniques of their folders.
std::vector<Chapter> readChapters() {
  std::vector<Chapter> all;
  std::istringstream words(std::string(teachingFiles().at("teach/lessons/order.txt")));
  for (std::string word; words >> word;) {
    if (word.ends_with(':')) {
      all.push_back({word.substr(0, word.size() - 1), {}});
      if (word == "clues:") all.back().techniques = clueTechniques();
    } else {
      all.at(all.size() - 1).techniques.push_back(word);
    }
  }
  return all;
}

}  // namespace

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> kChapters = readChapters();
  return kChapters;
}

std::vector<std::string> teachingOrder() {
  std::vector<std::string> names;
  for (const Chapter& chapter : chapters())
    names.insert(names.end(), chapter.techniques.begin(), chapter.techniques.end());
  return names;
}

Catalogue taughtUpTo(Catalogue catalogue, const std::string& technique) {
  const std::vector<std::string> order = teachingOrder();
  const auto last = std::find(order.begin(), order.end(), technique);
  if (last == order.end()) throw InputError(unknownName("lesson", technique, order));
  std::erase_if(catalogue, [&](const Technique& each) {
    return each.name != "clash" && std::find(order.begin(), last + 1, each.name) == last + 1;
  });
  return catalogue;
}

std::optional<Lesson> lessonOn(const std::string& technique, const Language& language) {
  static const Texts kTexts = readTexts();
  auto found = kTexts.find({language.code(), technique});
  if (found == kTexts.end()) found = kTexts.find({"en", technique});
  if (found == kTexts.end()) return std::nullopt;
  Lesson lesson = found->second;
  lesson.title = language.prose(language.titleOf(technique));
  return lesson;
}

std::vector<std::string> rulesOf(Rules rules, const Language& language) {
  if (rules == Rules::Classic) return {language.words("teach.rule.classic")};
  if (rules == Rules::Jigsaw) return {language.words("teach.rule.jigsaw")};
  if (rules == Rules::Chaos) return {language.words("teach.rule.regions")};
  return {language.words("teach.rule.regions"), language.words("teach.rule.duels"),
          language.words("teach.rule.points"), language.words("teach.rule.clues")};
}

std::vector<std::string> clueRulesOf(const Puzzle& puzzle, const Language& language) {
  std::vector<std::string> rules;
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind != Fact::Kind::Clue) continue;
    const std::string key = std::string("teach.rule.").append(clue.clueKind->name);
    if (!language.entries().contains(key)) continue;
    // A setter's own rule has no drawing that says it all, so each of its clues is spelt out.
    std::string rule =
        language.words(say::message(key)
                           .with("name", say::text(std::string(ownNameOf(clue))))
                           .with("sentence", say::text(ownNameOf(clue).empty() ? "" : sentenceOf(clue))));
    const auto sameRule = [&](const std::string& each) { return each.starts_with(rule); };
    auto known = std::find_if(rules.begin(), rules.end(), sameRule);
    if (known == rules.end()) known = rules.insert(known, rule);
    if (!ownNameOf(clue).empty())
      known->append(" ").append(language.prose(say::clue(clue), {&puzzle.board.grid()})).append(".");
  }
  return rules;
}

}  // namespace dueldoku
