#include "dueldoku/formats/duel/duel_fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "dueldoku/clues/kinds.hpp"
#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/formats/lookalikes.hpp"

namespace dueldoku {
namespace {

const std::map<std::string, KeyKind>& allKeys() {
  static const auto keys = [] {
    std::map<std::string, KeyKind> all{{"title", KeyKind::Text},     {"author", KeyKind::Text},
                                       {"source", KeyKind::Text},    {"rules", KeyKind::Word},
                                       {"size", KeyKind::Word},      {"regions", KeyKind::Grid},
                                       {"solution", KeyKind::Grid},  {"solution-regions", KeyKind::Grid},
                                       {"known", KeyKind::FactList}, {"marks", KeyKind::FactList}};
    for (const ClueKind* kind : clueKinds()) {
      if (kind->ownName != nullptr) all.emplace(kind->key, KeyKind::OwnRule);
    }
    for (const ClueKey& each : clueKeys()) all.emplace(each.key, KeyKind::FactList);
    return all;
  }();
  return keys;
}

std::string unknownKey(const std::string& key) {
  std::vector<std::string> known;
  for (const auto& [name, kind] : allKeys()) known.push_back(name);
  return unknownName("key", key, known);
}

Excerpt excerptOf(const SourceLine& line, std::string_view value, KeyKind kind) {
  return {line.placeOf(value), kind == KeyKind::Text ? value : trimmed(value.substr(0, value.find('#')))};
}

/// Text goes on only in an indented line, since anything at all would pass for more of a title.
bool goesOn(const Field& field, const SourceLine& line) {
  if (field.kind == KeyKind::Text) return isOneOf(line.text.front(), " \t");
  return field.kind != KeyKind::Word || (field.lines.size() == 1 && field.lines.front().text.empty());
}

void addLineWithoutKey(std::vector<Field>& fields, const SourceLine& line) {
  const std::string_view content = line.content();
  const std::string first = lowerCase(content.substr(0, content.find_first_of(" \t=")));
  const bool moreText = !fields.empty() && fields.back().kind == KeyKind::Text && goesOn(fields.back(), line);
  if (allKeys().contains(first) && !moreText)
    throw PlacedError(line.placeOf(content), fmt::format("expected a colon after \"{}\"", first));
  if (fields.empty() || !goesOn(fields.back(), line))
    throw PlacedError(line.placeOf(content),
                      fmt::format("expected \"key: value\", but found {}", inQuotes(content)));
  fields.back().lines.push_back(excerptOf(line, content, fields.back().kind));
}

}  // namespace

const std::vector<ClueKey>& clueKeys() {
  static const auto keys = [] {
    std::vector<ClueKey> all{{"givens", Fact::Kind::Digit, "r1c2=5"},
                             {"arrows", Fact::Kind::Beats, "r1c2>r1c3"},
                             {"ties", Fact::Kind::Tie, "r1c2<>r1c3"},
                             {"scores", Fact::Kind::Score, "r1c2=-1"},
                             {"borders", Fact::Kind::Separate, "r1c2|r1c3"}};
    // In the order of `ClueKind::Form`.
    constexpr std::array kArguments{"(r1c2)", "(r1c2,E,S)", "(r1c1,r1c2)=9", ""};
    for (const ClueKind* kind : clueKinds()) {
      if (std::none_of(all.begin(), all.end(), [&](const ClueKey& each) { return each.key == kind->key; }))
        all.push_back({kind->key, Fact::Kind::Clue,
                       std::string(kind->name)
                           .append(kArguments.at(static_cast<std::size_t>(kind->form)))
                           .append(kind->example)});
    }
    return all;
  }();
  return keys;
}

std::string_view keyOf(const Fact& clue) {
  if (clue.kind == Fact::Kind::Clue) return clue.clueKind->key;
  for (const ClueKey& each : clueKeys()) {
    if (each.kind == clue.kind && (clue.kind != Fact::Kind::Digit || clue.places())) return each.key;
  }
  return "known";
}

std::string asName(std::string_view text) {
  const std::string lower = lowerCase(lookalikesOf(text));
  if (holdsAnyOf(lower, {&kNoLookalike, 1})) return lowerCase(trimmed(text));
  return fmt::format("{}", fmt::join(wordsOf(lower, " \t\f\v_-"), "-"));
}

KeyedLine keyedLine(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || holdsAnyOf(line.substr(0, colon), "#")) return {};
  KeyedLine keyed{asName(line.substr(0, colon)), KeyKind::Unknown, trimmed(line.substr(colon + 1))};
  if (const auto found = allKeys().find(keyed.key); found != allKeys().end()) keyed.kind = found->second;
  return keyed;
}

Place Field::place() const { return (lines.front().text.empty() ? lines.back() : lines.front()).place; }

std::string Field::text() const {
  std::string whole;
  for (const Excerpt& line : lines) whole.append(whole.empty() ? "" : " ").append(line.text);
  return whole;
}

void addLine(std::vector<Field>& fields, const SourceLine& line) {
  line.requireSound();
  const KeyedLine keyed = keyedLine(line.content());
  if (keyed.key.empty()) return addLineWithoutKey(fields, line);
  const Place place = line.placeOf(line.content());
  if (keyed.kind == KeyKind::Unknown) throw PlacedError(place, unknownKey(keyed.key));
  const Excerpt value =
      excerptOf(line, keyed.value, keyed.kind == KeyKind::OwnRule ? KeyKind::Text : keyed.kind);
  if (keyed.kind == KeyKind::Grid && !fields.empty() && fields.back().key == keyed.key)
    return fields.back().lines.push_back(value);
  const auto sameKey = [&](const Field& field) { return field.key == keyed.key; };
  const bool repeats = keyed.kind == KeyKind::FactList || keyed.kind == KeyKind::OwnRule;
  const auto earlier = repeats ? fields.end() : std::find_if(fields.begin(), fields.end(), sameKey);
  if (earlier != fields.end()) {
    throw PlacedError(place, fmt::format("\"{}\" is also given on line {}; a line of --- separates puzzles",
                                         keyed.key, earlier->keyPlace.line));
  }
  fields.push_back({keyed.key, keyed.kind, place, {value}});
}

}  // namespace dueldoku
