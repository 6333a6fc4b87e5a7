#include "dueldoku/teach/learn/lessons.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "dueldoku/engine/clue_kind.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/teach/embedded.hpp"
#include "dueldoku/teach/learn/drill.hpp"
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

/// A line has a lesson and then its companions.
std::vector<Stage> readPath() {
  std::vector<Stage> stages;
  std::istringstream lines(std::string(teachingFiles().at("teach/lessons/path.txt")));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    Stage& stage = stages.emplace_back();
    words >> stage.lesson;
    for (std::string word; words >> word;) stage.companions.push_back(word);
  }
  return stages;
}

}  // namespace

const std::vector<Stage>& corePath() {
  static const std::vector<Stage> kPath = readPath();
  return kPath;
}

std::optional<std::size_t> placeOnPath(const std::string& lesson) {
  const auto found = std::ranges::find(corePath(), lesson, &Stage::lesson);
  if (found == corePath().end()) return std::nullopt;
  return found - corePath().begin();
}

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> kChapters = readChapters();
  return kChapters;
}

std::vector<std::string> teachingOrder() {
  std::vector<std::string> names;
  for (const Stage& stage : corePath()) {
    std::ranges::copy(stage.companions, std::back_inserter(names));
    if (!hasDrills(stage.lesson)) names.push_back(stage.lesson);
  }
  for (const Chapter& chapter : chapters()) {
    for (const std::string& name : chapter.techniques) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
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

std::optional<Lesson> lessonOn(const std::string& name, const Language& language) {
  static const Texts kTexts = readTexts();
  auto found = kTexts.find({language.code(), name});
  if (found == kTexts.end()) found = kTexts.find({"en", name});
  if (found == kTexts.end()) return std::nullopt;
  Lesson lesson = found->second;
  lesson.title = language.prose(language.titleOf(name));
  return lesson;
}

Lesson lessonNamed(const std::string& name, const Language& language) {
  if (std::optional<Lesson> lesson = lessonOn(name, language)) return std::move(*lesson);
  std::vector<std::string> names = teachingOrder();
  for (const Stage& stage : corePath()) {
    if (hasDrills(stage.lesson)) names.push_back(stage.lesson);
  }
  throw InputError(unknownName("lesson", name, names));
}

std::string placeInWords(const std::string& lesson, const Language& language) {
  const std::optional<std::size_t> place = placeOnPath(lesson);
  if (!place) return language.words("ui.place.reference");
  return language.words(say::message("ui.place")
                            .with("number", static_cast<int>(*place) + 1)
                            .with("count", static_cast<int>(corePath().size())));
}

std::vector<Lesson> companionsOf(const std::string& lesson, const Language& language) {
  std::vector<Lesson> companions;
  if (const std::optional<std::size_t> place = placeOnPath(lesson)) {
    for (const std::string& name : corePath()[*place].companions)
      companions.push_back(lessonNamed(name, language));
  }
  return companions;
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
