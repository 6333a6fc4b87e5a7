// A message catalogue, and the turning of phrases into its words. docs/languages.md has the format.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "dueldoku/engine/phrase.hpp"
#include "dueldoku/engine/puzzle.hpp"

namespace dueldoku {

/// Starts each line of a list that a message sets out with `{name:lines}`.
inline constexpr std::string_view kBullet = "• ";

/// What the words for a phrase depend on besides the language.
struct Context {
  const Grid* grid = nullptr;
  /// Says a `Region` or a `Source` in plainer phrases.
  std::function<Phrase(const Phrase&)> resolve{};
  /// Arguments that every message may use.
  std::map<std::string, std::string, std::less<>> shared{};
  /// What stands for the digits, if anything does.
  const std::vector<std::string>* symbols = nullptr;
};

class Language {
 public:
  /// The forms of one message. `by` names the argument whose number, or length, picks the form.
  struct Entry {
    std::string by;
    std::map<std::string, std::string> forms;
  };

  /// The codes of the built-in catalogues.
  static std::vector<std::string> codes();
  /// Throws `InputError` if there is no such catalogue.
  static Language builtIn(const std::string& code);
  /// Reads a catalogue. Throws `InputError` if it is malformed.
  static Language fromJson(std::string_view json);

  /// Adds or replaces a message, as for a technique of your own.
  void define(const std::string& key, std::string text) {
    entries_[key] = {"", {{"other", std::move(text)}}};
  }
  const std::map<std::string, Entry>& entries() const { return entries_; }
  /// The messages that this catalogue lacks, and the arguments in which it differs from `reference`.
  std::vector<std::string> faultsAgainst(const Language& reference) const;

  /// Takes from `reference` each message that is at fault, so that a catalogue for an earlier release works.
  void completeFrom(const Language& reference);

  std::string code() const { return words("language.code"); }
  std::string words(const Phrase& phrase, const Context& context = {}) const;
  std::string words(const char* key) const { return words(say::message(key)); }
  /// The same, with a capital at the start of each sentence.
  std::string prose(const Phrase& phrase, const Context& context = {}) const;
  /// With the language's decimal sign, to one place.
  Phrase decimal(double value) const;
  /// A technique's title, or its name if the catalogue has none.
  Phrase titleOf(const std::string& technique) const;

 private:
  /// `inflection` names the form that the enclosing message asks for, such as a grammatical case.
  void append(const Phrase& phrase, const Context& context, std::string& text,
              std::string_view inflection = {}) const;
  void appendMessage(const Phrase& message, const Context& context, std::string& text,
                     std::string_view inflection) const;
  void appendList(const Phrase& list, const Context& context, std::string& text,
                  std::string_view inflection) const;

  std::map<std::string, Entry> entries_;
};

}  // namespace dueldoku
