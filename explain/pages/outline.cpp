#include "dueldoku/explain/pages/outline.hpp"

#include <algorithm>
#include <set>

#include "dueldoku/explain/pages/pencil_marks.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/plan/details.hpp"
#include "dueldoku/explain/plan/focus.hpp"
#include "dueldoku/explain/plan/ideas.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/idea_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

/// A paragraph with more routine steps than this is hard to keep one's place in.
constexpr int kLongestFold = 8;

Item itemOf(const Step& step, std::string id, const std::string& text, const std::string& result) {
  const std::size_t at = result.empty() ? std::string::npos : text.rfind(result);
  if (at == std::string::npos) return {&step, std::move(id), text, "", ""};
  return {&step, std::move(id), text.substr(0, at), result, text.substr(at + result.size())};
}

/// Lays out one list of steps: the main path, or a case.
class Layout {
 public:
  Layout(const Steps& steps, std::string prefix, const Puzzle& puzzle, const Language& language,
         Detail detail, const std::vector<int>& keyMoves = {})
      : steps_(steps),
        prefix_(std::move(prefix)),
        puzzle_(puzzle),
        language_(language),
        detail_(detail),
        keyMoves_(keyMoves.begin(), keyMoves.end()) {}

  /// For the steps from `first` up to, but not including, `end`.
  std::vector<Paragraph> paragraphs(int first, int end) const {
    std::vector<Paragraph> paragraphs;
    for (int next = first; first < end; first = next) {
      next = endOfParagraph(first, end);
      // An author's note is kept at every level of detail.
      if (detail_ != Detail::Brief || !steps_[next - 1].note.empty())
        paragraphs.push_back(paragraph(first, next));
    }
    return paragraphs;
  }

 private:
  std::string idOf(int index) const { return prefix_ + std::to_string(index + 1); }
  bool folds(int index) const {
    return detail_ != Detail::Full && isRoutine(steps_[index]) && !isDetail(index);
  }

  bool isDetail(int index) const {
    const Step& step = steps_[index];
    return !keyMoves_.contains(index) && step.under > index + 1 && step.under <= std::ssize(steps_) &&
           step.note.empty() && detail_ != Detail::Full;
  }

  /// A paragraph is one step, or the routine steps that follow each other.
  int endOfParagraph(int first, int end) const {
    const auto runsOn = [&](int index) {
      return folds(index - 1) && steps_[index - 1].note.empty() && folds(index) &&
             steps_[index].wording.observations.empty();
    };
    int next = first + 1;
    while (next < std::min(end, first + kLongestFold) && runsOn(next)) ++next;
    return next;
  }

  Item itemAt(int index, int first, int end) const {
    const Step& step = steps_[index];
    if (!folds(index)) return itemOf(step, idOf(index), step.wording.text, step.wording.result);
    std::string words = step.wording.brief + (index + 1 < end ? ";" : ".");
    if (index > 0 && !folds(index - 1)) {
      words = language_.prose(say::message("then").with("step", say::text(words)));
    } else if (index == first) {
      words = language_.prose(say::text(words));
    }
    return itemOf(step, idOf(index), words, step.wording.result);
  }

  Paragraph paragraph(int first, int end) const {
    Paragraph paragraph{idOf(first)};
    if (end - first > 1) paragraph.label.append("–").append(std::to_string(end));
    for (int index = first; index < end; ++index) {
      Item& item = paragraph.items.emplace_back(itemAt(index, first, end));
      if (isDetail(index)) item.under = idOf(steps_[index].under - 1);
      if (detail_ != Detail::Full && !keyMoves_.contains(index)) continue;
      const char* key = keyMoves_.contains(index) ? "heading.key-move" : "heading";
      paragraph.heading =
          language_.prose(say::message(detail_ == Detail::Full ? key : "heading.key")
                              .with("technique", language_.titleOf(steps_[index].technique))
                              .with("difficulty", language_.decimal(onScale(steps_[index].difficulty))));
    }
    // An author who has reworded the text may have changed its observations too, and those then stay in it.
    for (const std::string& observation : steps_[first].wording.observations) {
      std::string& words = paragraph.items.front().before;
      if (!words.starts_with(observation + " ")) break;
      words.erase(0, observation.size() + 1);
      paragraph.observations.push_back(observation);
    }
    const Step& last = steps_[end - 1];
    paragraph.note = last.note;
    for (std::size_t number = 0; number < last.cases.size(); ++number) {
      const Case& each = last.cases[number];
      const Layout inside(each.steps, casePrefix(idOf(end - 1), last, number), puzzle_, language_,
                          std::max(detail_, Detail::Normal));
      const std::string text = each.text.empty()
                                   ? language_.prose(say::message("case").with(
                                                         "fact", sayFact(each.suppose, puzzle_.board.grid())),
                                                     contextOf(puzzle_))
                                   : each.text;
      paragraph.cases.push_back({text, inside.paragraphs(0, static_cast<int>(each.steps.size()))});
    }
    return paragraph;
  }

  const Steps& steps_;
  std::string prefix_;
  const Puzzle& puzzle_;
  const Language& language_;
  Detail detail_;
  std::set<int> keyMoves_;
};

}  // namespace

Outline outlineOf(const Walkthrough& walk, const Language& language, const PageOptions& options) {
  const Position start(walk.puzzle);
  const Dependencies dependencies(start.state(), walk.steps);
  const std::vector<Idea> ideas = ideasFitSteps(walk) ? walk.ideas : ideasOf(walk, language);
  const std::vector<int> keyMoves = keyMovesOf(walk.steps, dependencies);
  const Layout layout(walk.steps, "", walk.puzzle, language, options.detail, keyMoves);
  Position position = start;
  std::vector<Section> sections;
  PencilMarks pencilMarks(walk.steps);
  for (const Idea& idea : ideas) {
    // The opening diagram is the puzzle itself, and can be read back as one, so it shows no candidates.
    if (options.detail != Detail::Brief && !sections.empty())
      sections.back().pencilled = pencilMarks.before(idea, position.state());
    for (int index = idea.first - 1; index < idea.last; ++index) position.advance(walk.steps[index]);
    const Phrase heading = say::message("heading.idea")
                               .with("number", static_cast<int>(sections.size()) + 1)
                               .with("title", say::text(idea.title));
    sections.push_back(
        {language.words(heading), idea, layout.paragraphs(idea.first - 1, idea.last), position});
  }
  const Context context = contextOf(walk.puzzle);
  const Facts unused = walk.status == Status::Solved ? unusedClues(walk, dependencies) : Facts{};
  return {
      walk.puzzle.title.empty() ? language.words("untitled") : walk.puzzle.title,
      language.words(sayByline(walk.puzzle)),
      language.prose(sayVerdict(walk, ideas, keyMoves, language), context),
      walk.steps.empty() ? "" : language.prose(sayGuide(walk.puzzle)),
      walk.steps.empty() || options.detail == Detail::Brief ? "" : language.prose(sayTextGuide(walk.puzzle)),
      std::move(sections),
      language.words(sayEndingTitle(walk)),
      language.prose(sayEnding(walk, unused, options.code), context),
      start,
      position};
}

}  // namespace dueldoku
