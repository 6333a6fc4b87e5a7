// A step's premises as HTML, with links to the steps and cases that gave them.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "dueldoku/explain/pages/outline.hpp"
#include "dueldoku/explain/pages/premises.hpp"

namespace dueldoku {

class PremiseWriter {
 public:
  PremiseWriter(const Puzzle& puzzle, const Outline& outline, const Language& language);

  /// Whether the page has the step with this id.
  bool shows(const std::string& id) const { return shown_.contains(id); }
  /// Empty if there are no premises.
  std::string list(const std::vector<Premise>& premises) const;
  /// The step's words, escaped. A cell about which it cites the note of just one step links to that step.
  std::string linked(const std::string& words, const Step& step, const std::vector<Premise>& premises) const;

 private:
  void noteShown(const std::vector<Paragraph>& paragraphs);
  std::string wordsOf(const Premise& premise) const;
  /// The address of the origin, and what a link to it says.
  std::pair<std::string, Phrase> targetOf(const Origin& origin) const;
  std::string entry(const Premise& premise) const;

  const Puzzle& puzzle_;
  const Outline& outline_;
  const Language& language_;
  std::set<std::string> shown_;
};

}  // namespace dueldoku
