// A walkthrough laid out for reading: verdict, ideas and paragraphs. Every written format starts from it.
#pragma once

#include <string>
#include <vector>

#include "dueldoku/engine/walkthrough.hpp"
#include "dueldoku/explain/words/language.hpp"
#include "dueldoku/explain/words/narrator.hpp"
#include "dueldoku/explain/words/position.hpp"

namespace dueldoku {

enum class Detail {
  /// The ideas and their results.
  Brief,
  /// Every reason, a paragraph a step, with routine steps folded into a few words.
  Normal,
  /// Routine steps in full too, and each step with its technique and difficulty.
  Full,
};

struct PageOptions {
  Detail detail = Detail::Normal;
  /// The solution code, if one was asked for.
  std::string code{};
  /// Whether the solution's picture shows each duel's points.
  bool points = false;
};

/// One step within a paragraph.
struct Item {
  const Step* step;
  /// "12", or "12.3" inside a what-if.
  std::string id;
  /// The words before the conclusion, the conclusion, and the words after it.
  std::string before;
  std::string result;
  std::string after;
  /// For a detail: the id of the step that it stands under.
  std::string under{};
};

struct Paragraph;

struct CaseOutline {
  std::string text;
  std::vector<Paragraph> paragraphs;
};

struct Paragraph {
  /// "12", or "12–15" for several steps.
  std::string label;
  /// A key move's technique, or every step's at full detail.
  std::string heading{};
  std::vector<Item> items{};
  std::vector<CaseOutline> cases{};
  std::string note{};
  /// General statements that stand before the paragraph, set apart.
  std::vector<std::string> observations{};
};

struct Section {
  /// The idea's title, with its number.
  std::string heading;
  Idea idea;
  std::vector<Paragraph> paragraphs;
  /// The grid when the idea ends, and the cells whose candidates the next idea relies on.
  Position after;
  std::vector<Cell> pencilled{};
};

struct Outline {
  std::string title;
  std::string byline;
  std::string verdict;
  /// The conventions that the steps rely on. It may be empty.
  std::string guide;
  /// The same for brackets and diagrams in characters.
  std::string textGuide;
  std::vector<Section> sections;
  std::string endingTitle;
  std::string ending;
  Position start;
  Position end;
};

/// The outline points into `walk`.
Outline outlineOf(const Walkthrough& walk, const Language& language, const PageOptions& options);

}  // namespace dueldoku
