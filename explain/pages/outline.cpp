#include "dueldoku/explain/pages/outline.hpp"

#include <algorithm>
#include <range/v3/view/chunk.hpp>
#include <range/v3/view/chunk_by.hpp>
#include <range/v3/view/iota.hpp>
#include <set>

#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

/// A folded line of more steps than this is hard to keep one's place in.
constexpr int kLongestFold = 8;
constexpr std::size_t kMostReferences = 3;

Item itemOf(const Step& step, std::string id, const std::string& text, const std::string& result) {
  const std::size_t at = result.empty() ? std::string::npos : text.rfind(result);
  if (at == std::string::npos) return {&step, std::move(id), text, "", ""};
  return {&step, std::move(id), text.substr(0, at), result, text.substr(at + result.size())};
}

/// Lays out one list of steps: the main path, or a case.
class Layout {
 public:
  Layout(const Steps& steps, std::string prefix, const Puzzle& puzzle, const Language& language,
         Detail detail)
      : steps_(steps),
        prefix_(std::move(prefix)),
        puzzle_(puzzle),
        grid_(puzzle.board.grid()),
        language_(language),
        detail_(detail) {}

  /// For the main path only.
  void annotate(const Dependencies& dependencies, const std::vector<int>& keyMoves) {
    dependencies_ = &dependencies;
    keyMoves_ = {keyMoves.begin(), keyMoves.end()};
  }

  std::vector<Paragraph> paragraphs(Stretch stretch) const {
    std::vector<Paragraph> paragraphs;
    const auto together = [&](int a, int b) { return folds(a) && folds(b); };
    for (const auto group :
         ranges::views::iota(stretch.first, stretch.end) | ranges::views::chunk_by(together)) {
      std::vector<int> shown;
      for (const int index : group) {
        if (!folds(index) || !foldedWords(steps_[index]).empty()) shown.push_back(index);
      }
      for (const auto line : shown | ranges::views::chunk(kLongestFold)) {
        paragraphs.push_back(folds(line.front()) ? folded({line.begin(), line.end()}) : inFull(line.front()));
      }
    }
    return paragraphs;
  }

 private:
  std::string idOf(int index) const { return prefix_ + std::to_string(index + 1); }

  bool folds(int index) const {
    if (detail_ == Detail::Brief)
      return !keyMoves_.contains(index) && steps_[index].note.empty() &&
             !isContradiction(steps_[index].concludes);
    return detail_ == Detail::Normal && isRoutine(steps_[index]);
  }

  std::string foldedWords(const Step& step) const {
    if (detail_ != Detail::Brief) return step.wording.brief;
    Facts lasting = step.concludes;
    std::erase_if(lasting, [](const Fact& fact) { return !fact.lasting(); });
    return language_.words(sayFacts(lasting, grid_), contextOf(puzzle_));
  }

  Paragraph folded(const std::vector<int>& indices) const {
    Paragraph paragraph{idOf(indices.front())};
    if (indices.size() > 1)
      paragraph.label.append("–").append(prefix_.empty() ? idOf(indices.back())
                                                         : std::to_string(indices.back() + 1));
    for (const int index : indices) {
      const Step& step = steps_[index];
      std::string words = foldedWords(step) + (index == indices.back() ? "." : ";");
      if (index == indices.front()) words = language_.prose(say::text(words));
      paragraph.items.push_back(
          itemOf(step, idOf(index), words, detail_ == Detail::Brief ? "" : step.wording.result));
    }
    return paragraph;
  }

  /// The earlier steps whose notes this one uses, where the grid does not show them and they are not fresh.
  std::vector<int> referencesOf(int index) const {
    std::set<int> sources;
    for (int premise = 0;
         dependencies_ != nullptr && premise < static_cast<int>(steps_[index].because.size()); ++premise) {
      for (const Support& support : dependencies_->supportOf(index, premise)) {
        const Fact& fact = support.fact;
        const bool onGrid =
            fact.lasting() || (fact.kind == Fact::Kind::Separate && grid_.distance(fact.a, fact.b) == 1);
        if (support.step >= 0 && (detail_ == Detail::Full || (!onGrid && support.step + 1 < index)))
          sources.insert(support.step);
      }
    }
    std::vector<int> references(sources.begin(), sources.end());
    if (detail_ == Detail::Brief ||
        (detail_ == Detail::Normal && references.size() > kMostReferences && !steps_[index].cases.empty()))
      return {};
    return references;
  }

  Paragraph inFull(int index) const {
    const Step& step = steps_[index];
    Paragraph paragraph{idOf(index)};
    paragraph.note = step.note;
    if (detail_ == Detail::Full || keyMoves_.contains(index)) {
      paragraph.heading =
          language_.prose(say::message(keyMoves_.contains(index) ? "heading.key-move" : "heading")
                              .with("technique", language_.titleOf(step.technique))
                              .with("difficulty", language_.decimal(onScale(step.difficulty))));
    }
    Item& item =
        paragraph.items.emplace_back(itemOf(step, idOf(index), step.wording.text, step.wording.result));
    Phrase references = say::allOf();
    for (const int source : referencesOf(index)) references.add(say::number(source + 1));
    if (!references.parts.empty())
      item.after.append(" ").append(
          language_.words(say::message("references").with("steps", std::move(references))));
    for (std::size_t number = 0; number < step.cases.size(); ++number) {
      const Case& each = step.cases[number];
      const Layout inside(each.steps, casePrefix(idOf(index), step, number), puzzle_, language_,
                          std::max(detail_, Detail::Normal));
      const std::string text =
          each.text.empty() ? language_.prose(say::message("case").with("fact", sayFact(each.suppose, grid_)),
                                              contextOf(puzzle_))
                            : each.text;
      paragraph.cases.push_back({text, inside.paragraphs({0, static_cast<int>(each.steps.size())})});
    }
    return paragraph;
  }

  const Steps& steps_;
  std::string prefix_;
  const Puzzle& puzzle_;
  const Grid& grid_;
  const Language& language_;
  Detail detail_;
  const Dependencies* dependencies_ = nullptr;
  std::set<int> keyMoves_;
};

/// The letters of the regions that are complete at the end but were not at the start.
Phrase completedBetween(const Position& before, const Position& after) {
  const State& state = after.state();
  Phrase letters = say::allOf();
  for (const Cell cell : state.board().regionsKnown() ? CellSet{} : state.grid().allCells()) {
    const bool complete = state.anchor(cell) == cell && state.fragment(cell).size() == state.grid().size();
    if (complete && before.state().fragment(cell) != state.fragment(cell) && !after.letter(cell).empty())
      letters.add(say::text(after.letter(cell)));
  }
  std::sort(letters.parts.begin(), letters.parts.end(),
            [](const Phrase& a, const Phrase& b) { return a.key < b.key; });
  return letters;
}

Phrase titleOf(const Walkthrough& walk, Stretch stretch, const Position& before, const Position& after,
               const Language& language) {
  const Grid& grid = walk.puzzle.board.grid();
  const std::span<const Step> steps =
      std::span(walk.steps).subspan(stretch.first, stretch.end - stretch.first);
  if (stretch.first == 0) return say::message("phase.break-in").with("place", sayBreakIn(walk));
  if (walk.status == Status::Solved && stretch.end == static_cast<int>(walk.steps.size()))
    return say::message("phase.finish");
  Phrase completed = completedBetween(before, after);
  Phrase place = sayPlace(steps, grid);
  const Step& hardest = *std::max_element(
      steps.begin(), steps.end(), [](const Step& a, const Step& b) { return a.difficulty < b.difficulty; });
  if (place.key == "place.everywhere" && focusOf(hardest) != kNoCell) {
    place = say::message("phase.move")
                .with("technique", language.titleOf(hardest.technique))
                .with("cell", say::cell(focusOf(hardest)));
  }
  if (completed.parts.empty()) return place;
  return say::message("phase.completes")
      .with("place", std::move(place))
      .with("regions", std::move(completed));
}

}  // namespace

std::string casePrefix(const std::string& id, const Step& whatIf, std::size_t index) {
  constexpr std::size_t kLetters = 26;
  if (whatIf.cases.size() == 1) return id + ".";
  return id + std::string(1 + index / kLetters, static_cast<char>('a' + index % kLetters)) + ".";
}

Outline outlineOf(const Walkthrough& walk, const Language& language, const PageOptions& options) {
  const Grid& grid = walk.puzzle.board.grid();
  const Position start(walk.puzzle);
  const Dependencies dependencies(start.state(), walk.steps);
  const std::vector<int> keyMoves = keyMovesOf(walk.steps, dependencies);
  Layout layout(walk.steps, "", walk.puzzle, language, options.detail);
  layout.annotate(dependencies, keyMoves);

  Position position = start;
  std::vector<Phase> phases;
  for (const Stretch stretch : phasesOf(walk.steps, grid)) {
    const Position before = position;
    for (int index = stretch.first; index < stretch.end; ++index) position.advance(walk.steps[index]);
    phases.push_back({language.prose(titleOf(walk, stretch, before, position, language), {&grid}), stretch,
                      layout.paragraphs(stretch), position});
  }
  const Context context = contextOf(walk.puzzle);
  return {walk.puzzle.title.empty() ? language.words("untitled") : walk.puzzle.title,
          language.words(sayByline(walk.puzzle)),
          language.prose(sayVerdict(walk, keyMoves, language), context),
          std::move(phases),
          language.words(sayEndingTitle(walk)),
          language.prose(sayEnding(walk, options.code), context),
          start,
          position};
}

}  // namespace dueldoku
