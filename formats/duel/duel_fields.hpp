// The keys of a `.duel` record, and its lines sorted under them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/fact.hpp"
#include "dueldoku/formats/duel/typed_facts.hpp"

namespace dueldoku {

/// A key that holds clues of one kind.
struct ClueKey {
  std::string_view key;
  Fact::Kind kind;
  std::string example;
};

/// In the order in which a record is written.
const std::vector<ClueKey>& clueKeys();

/// The key that a clue is written under.
std::string_view keyOf(const Fact& clue);

/// What a key's value is.
enum class KeyKind { Unknown, Text, Word, Grid, FactList, OwnRule };

struct KeyedLine {
  /// As the manual spells it. Empty if the line has none.
  std::string key{};
  KeyKind kind = KeyKind::Unknown;
  std::string_view value{};
};

KeyedLine keyedLine(std::string_view line);

/// A name in lower case, with "-" between its words.
std::string asName(std::string_view text);

struct Field {
  std::string key;
  KeyKind kind;
  Place keyPlace;
  /// The value, without comments. There is at least one.
  std::vector<Excerpt> lines;

  Place place() const;
  /// With a space between lines.
  std::string text() const;
};

/// Adds the line as a field, or to the one that it goes on with. Throws `PlacedError` if it is neither.
void addLine(std::vector<Field>& fields, const SourceLine& line);

}  // namespace dueldoku
