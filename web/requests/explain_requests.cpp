// Making a walkthrough, and writing it in each format. Between requests it travels as its JSON, which the
// page's author may have edited.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/html_page.hpp"
#include "dueldoku/explain/pages/markdown_page.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/explain/plan/ideas.hpp"
#include "dueldoku/explain/solve.hpp"
#include "dueldoku/explain/words/idea_words.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/rating/rating.hpp"
#include "dueldoku/teach/hints/mistakes.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/web/requests/handlers.hpp"
#include "dueldoku/web/requests/views.hpp"

namespace dueldoku {
namespace {

/// In the order of `Headway::Stage`.
constexpr std::array kStageNames{"rating", "choosing", "telling"};

/// Reports only what is news.
OnHeadway reporterFor(const Request& request, int cells) {
  return [&request, cells, last = Json()](const Headway& headway) mutable {
    Json progress{{"stage", kStageNames.at(static_cast<std::size_t>(headway.stage))},
                  {"digits", headway.digits},
                  {"cells", cells},
                  {"stars", headway.stars}};
    if (progress == last) return;
    request.report(progress);
    last = std::move(progress);
  };
}

Walkthrough walkthroughAsked(const Request& request) {
  std::vector<WalkthroughEntry> entries = readWalkthroughs(request.text("walkthrough"), "the walkthrough");
  if (!entries.front().walk) throw InputError(entries.front().error);
  if (entries.size() > 1) throw InputError(request.language().words("explain.several-walkthroughs"));
  Walkthrough& walk = *entries.front().walk;
  requireFewFacts(walk.puzzle);
  return std::move(walk);
}

/// The steps keep their saved words, so the rest of the page takes their language if it can.
Language languageOfSteps(const Walkthrough& walk, const Request& request) {
  const std::vector<std::string> codes = Language::codes();
  const bool known = std::find(codes.begin(), codes.end(), walk.language) != codes.end();
  return known ? Language::builtIn(walk.language) : request.language();
}

Json walkthroughView(const Walkthrough& walk, const Language& language) {
  return {{"walkthrough", writeWalkthrough(walk)},
          {"title", walk.puzzle.title},
          {"byline", language.words(sayByline(walk.puzzle))},
          {"lang", language.code()},
          {"html", writeHtmlPart(walk, language, {})}};
}

}  // namespace

Json replyExplain(const Request& request) {
  const Tutor& tutor = request.tutor();
  Puzzle puzzle = readPuzzle(request.text("puzzle"), "the puzzle");
  requireFewFacts(puzzle);
  if (request.flag("fromMarks")) {
    const Facts wrong = judgeMarks(puzzle, tutor).mistakes;
    if (!wrong.empty()) return {{"mistakes", factViews(wrong, puzzle.board.grid(), tutor.language)}};
    puzzle = withMarksAsClues(std::move(puzzle));
  }
  // The limits are the command line's, so that the walkthrough is the same. The reader can stop it sooner.
  SolveOptions options{.onWork = tutor.solving.onWork};
  countWithExactSolver(options, puzzle, exact::kDefaultSearchLimit);
  const OnHeadway reporter = reporterFor(request, puzzle.board.grid().cellCount());
  return walkthroughView(walkThrough(puzzle, tutor.catalogue, tutor.language, options, reporter),
                         tutor.language);
}

Json replyRender(const Request& request) {
  Walkthrough walk = walkthroughAsked(request);
  const Language language = languageOfSteps(walk, request);
  if (!ideasFitSteps(walk)) walk.ideas = ideasOf(walk, language);
  return walkthroughView(walk, language);
}

Json replyPublish(const Request& request) {
  const Walkthrough walk = walkthroughAsked(request);
  const Language language = languageOfSteps(walk, request);
  const std::string name = request.text("name");
  const std::string format = request.text("format");
  Json files = Json::array();
  const auto add = [&](const std::string& file, const std::string& text) {
    files.push_back({{"name", file}, {"text", text}});
    return file;
  };
  if (format == "html") {
    add(name + ".html", writeHtml(walk, language, {}));
  } else if (format == "markdown") {
    const StoreDiagram store = [&](const std::string& svg) {
      return add(fmt::format("{}-{}.svg", name, files.size() + 1), svg);
    };
    add(name + ".md", writeMarkdown(walk, language, {}, store));
  } else {
    throw InputError(R"("format" must be "html" or "markdown")");
  }
  return {{"files", files}};
}

}  // namespace dueldoku
