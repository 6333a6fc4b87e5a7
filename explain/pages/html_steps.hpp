// The paragraphs of an idea as HTML: each step with its picture and premises, its details and its cases.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "dueldoku/explain/pages/frames.hpp"
#include "dueldoku/explain/pages/html_premises.hpp"

namespace dueldoku {

class StepWriter {
 public:
  StepWriter(const Walkthrough& walk, const Outline& outline, const Language& language, Frames& frames);

  /// Adds the pictures of the idea's steps in the order of the solve. Ideas must come in that order too.
  std::string write(const Section& section);

 private:
  /// A list of steps, as far as it has been followed.
  struct Path {
    Position position;
    Provenance provenance;
    std::string prefix{};
    /// Inside a what-if, the real position.
    const State* base = nullptr;
  };
  /// What the page holds for one step beside its words.
  struct Extras {
    int frame = 0;
    std::vector<Premise> premises;
    std::vector<int> caseFrames{};
  };
  /// By the id of the step that they stand under.
  using Details = std::map<std::string, std::vector<const Item*>>;

  void follow(const Step& step, int number, Path& path);
  std::string paragraphs(const std::vector<Paragraph>& list) const;
  std::string line(const std::vector<const Item*>& items, const std::string& heading, const Details& details,
                   const std::string& rest) const;
  std::string sentence(const Item& item) const;
  std::string cases(const Paragraph& paragraph) const;

  const Walkthrough& walk_;
  const Language& language_;
  Frames& frames_;
  PremiseWriter premises_;
  Path main_;
  std::map<std::string, Extras> extras_;
};

}  // namespace dueldoku
