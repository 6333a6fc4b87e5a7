// One request of the page, with each field checked as it is read.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "dueldoku/explain/pictures/player_picture.hpp"
#include "dueldoku/teach/tutor.hpp"

namespace dueldoku {

using Json = nlohmann::json;

/// Throws `InputError` if the puzzle has more clues and marks than the page takes.
void requireFewFacts(const Puzzle& puzzle);
/// Throws `InputError` if such a puzzle cannot be played or set on the page.
void requireFitsPage(const Puzzle& puzzle);

/// Every reader throws `InputError`, naming the field, if it is of the wrong kind. An absent field is empty,
/// false or the least.
class Request {
 public:
  Request(const Json& body, const std::function<void()>& onWork,
          std::function<void(const std::string&)> onProgress);

  /// With the language of "lang", and work limits that suit a page.
  const Tutor& tutor() const { return tutor_; }
  const Language& language() const { return tutor_.language; }
  /// Tells the page how far the work is.
  void report(const Json& progress) const;

  std::string text(const char* field) const;
  /// Text in Base64.
  std::string bytes(const char* field) const;
  bool flag(const char* field) const;
  int number(const char* field, int least, int most) const;
  Facts facts(const char* field, const Board& board) const;

  /// "puzzle", with the further "clues" and the "marks". With "coloursJoin", touching cells of one colour are
  /// marked as joined too, unless a border lies between them.
  Puzzle puzzle() const;
  /// The "marks", "corners" and "colours" on that puzzle.
  PlayerScene sceneOf(const Puzzle& puzzle) const;

 private:
  const Json* find(const char* field) const;
  /// An object such as {"r1c2": "35"}, with digits up to `most`.
  std::map<Cell, Values> digitsByCell(const char* field, const Grid& grid, int most) const;

  const Json& body_;
  Tutor tutor_;
  std::function<void(const std::string&)> onProgress_;
};

}  // namespace dueldoku
