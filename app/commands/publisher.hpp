// Writes walkthroughs in the format asked for, to where they are asked for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dueldoku/app/commands/arguments.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/app/commands/own_files.hpp"
#include "dueldoku/explain/pages/html_page.hpp"

namespace dueldoku::app {

class Publisher {
 public:
  /// `count` is how many walkthroughs and errors will come. Throws `InputError` if the options do not suit
  /// that. `findLoss` is as for `Output`.
  Publisher(const Arguments& arguments, std::size_t count, LossFinder findLoss = {});

  void add(const Walkthrough& walk, const Language& language);
  void addError(const std::string& title, const std::string& error);
  /// `status` is the exit status of the command.
  void finish(const Language& language, int status);

 private:
  std::string storeDiagram(const std::string& svg);
  void addToSite(const Walkthrough& walk, const Language& language, const std::string& html);

  const Arguments& arguments_;
  /// Whether the output is a folder with a page for each puzzle.
  bool site_;
  std::string diagrams_;
  Output output_;
  std::optional<EarlierDiagrams> earlierDiagrams_;
  int pages_ = 0;
  int diagramNumber_ = 0;
  std::vector<IndexEntry> index_;
};

}  // namespace dueldoku::app
