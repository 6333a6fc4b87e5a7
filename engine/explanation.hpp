// Where a technique gives the reasons, the words and the witness for one offer.
#pragma once

#include <span>
#include <string>

#include "dueldoku/engine/step.hpp"
#include "dueldoku/engine/view.hpp"

namespace dueldoku {

/// A technique may cite more than it needs by marking premises `IfNeeded`. Those without which it still
/// reaches the conclusion as easily are dropped. Its words are made on the reader's whole grid.
enum class Cite { Always, IfNeeded };

namespace detail {

/// What an `Explanation` fills in.
struct Reasons {
  Step step;
  bool wantsPremises = true;
  Facts optionalPremises{};
  bool wantsWords = true;
  Phrase preface = say::sentences();
};

}  // namespace detail

class Explanation {
 public:
  Explanation(const View& view, detail::Reasons& reasons) : view_(view), reasons_(&reasons) {}

  const View& view() const { return view_; }
  /// The part of the offer that the path keeps. The words need to justify no more.
  const Facts& concludes() const { return reasons_->step.concludes; }
  bool keepsAny(const Facts& offered) const;
  /// Whether one of those conclusions narrows the cell's digits.
  bool narrows(Cell cell) const;

  /// False where the premises are settled and only the words are asked for. Citing then does nothing.
  bool wantsPremises() const { return reasons_->wantsPremises; }
  /// False where only the premises are asked for, so that words which take long to find can be left out.
  bool wantsWords() const { return reasons_->wantsWords; }
  /// The fact must be known.
  void cite(const Fact& fact, Cite when = Cite::Always);
  /// The cell's digit or candidates.
  void citeDigits(Cell cell, Cite when = Cite::Always);
  /// The placed digits always, the candidates if needed.
  void citeDigits(CellSet cells);
  /// That these cells of one fragment share a region. Given regions need no citing.
  void citeJoins(std::span<const Cell> cells, Cite when = Cite::Always);
  void citeJoins(CellSet cells, Cite when = Cite::Always);
  /// That the two cells are joined, or separate, if either is known.
  void citeEdge(Edge edge, Cite when = Cite::Always);
  /// The noted total of exactly these cells, if there is one.
  void citeTotal(CellSet cells, Cite when = Cite::IfNeeded);
  /// The noted length and total of the run from this cell, as far as there are any.
  void citeRun(Cell cell, Direction direction, Cite when = Cite::IfNeeded);

  /// A message may use `{result}`, the conclusions in words, or word them itself in an argument `{outcome}`.
  void say(Phrase argument);
  /// A sentence that goes before those of `say`, which must be called later.
  void sayFirst(Phrase sentence) { reasons_->preface.add(std::move(sentence)); }
  /// Makes the step routine: a folded line gives only these words.
  void sayBriefly(Phrase argument) { reasons_->step.briefArgument = std::move(argument); }
  /// The argument uses the general observation that the message "observation." + `name` states.
  void relyOn(const std::string& name);
  /// The argument reaches this on its way. A walkthrough tells it first, if the clue gives it in one step.
  void passThrough(const Fact& lemma) { reasons_->step.lemma = lemma; }
  /// The words go through this many cases, where that is not the number that the offer was rated by.
  void goThrough(int cases) { reasons_->step.combinations = cases; }
  void show(Mark::Role role, std::span<const Cell> cells, std::string label = {});
  void show(Mark::Role role, CellSet cells, std::string label = {});

  /// A link of a chain, between a digit in one cell and one in another.
  void showLink(Mark::Role role, Cell from, int fromDigit, Cell to, int toDigit);

 private:
  View view_;
  detail::Reasons* reasons_;
};

}  // namespace dueldoku
