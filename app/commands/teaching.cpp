// The commands hint, learn, sheet and serve.
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "dueldoku/app/commands/commands.hpp"
#include "dueldoku/app/commands/inputs.hpp"
#include "dueldoku/app/commands/output.hpp"
#include "dueldoku/app/commands/server.hpp"
#include "dueldoku/app/commands/spool.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/teach/hints/hint_report.hpp"
#include "dueldoku/teach/learn/handout.hpp"
#include "dueldoku/teach/learn/lesson_text.hpp"
#include "dueldoku/teach/learn/lessons.hpp"

namespace dueldoku::app {
namespace {

constexpr int kDefaultPort = 8642;
constexpr int kHighestPort = 65535;

/// Each command reads those that it offers.
struct TeachingArguments : Arguments {
  int level = 1;
  bool why = false;
  std::optional<std::string> technique;
  bool answers = false;
  std::string title;
  std::string lesson;
  /// A handout needs none.
  std::optional<std::string> optionalFile;
  int port = kDefaultPort;
};

/// The techniques, words and limits that the arguments ask for.
class Means {
 public:
  explicit Means(const Arguments& arguments)
      : arguments_(arguments),
        catalogue_(catalogueOf(arguments)),
        language_(withTeachingWords(languageOf(arguments))) {}

  const Language& language() const { return language_; }
  Tutor tutor(Progress& progress) const {
    return {
        catalogue_,
        language_,
        {.maxWhatIf = arguments_.maxWhatIf, .workLimit = arguments_.workLimit, .onWork = progress.ticker()},
        {arguments_.searchLimit.value_or(exact::kDefaultSearchLimit), progress.ticker()}};
  }

 private:
  const Arguments& arguments_;
  Catalogue catalogue_;
  Language language_;
};

int runHint(const TeachingArguments& arguments) {
  const Means means(arguments);
  const bool json = arguments.format == "json";
  Output output(arguments);
  int status = kDone;
  for (const PuzzleEntry& entry : puzzlesToWorkThrough(arguments, Marks::Used)) {
    if (!entry.puzzle) {
      complain(entry.error);
      if (json) output.add(writeError(entry.title, entry.error) + "\n");
      status = kUnreadable;
      continue;
    }
    Progress progress(entry.title);
    const Tutor tutor = means.tutor(progress);
    const Hint hint = hintFor(*entry.puzzle, tutor, arguments.why);
    output.add(json ? writeHintJson(hint, arguments.level, tutor) + "\n"
                    : writeHintText(hint, arguments.level, tutor, terminalFor(arguments)));
    status = std::max(status,
                      hint.kind == Hint::Kind::Move || hint.kind == Hint::Kind::Solved ? kDone : kNegative);
  }
  output.finish(status);
  return status;
}

int runLearn(const TeachingArguments& arguments) {
  const Means means(arguments);
  Progress progress(arguments.technique.value_or(""));
  const Tutor tutor = means.tutor(progress);
  const Terminal terminal = terminalFor(arguments);
  Output output(arguments);
  output.add(arguments.technique ? writeLesson(*arguments.technique, arguments.answers, tutor, terminal)
                                 : writeContents(tutor, terminal));
  output.finish(kDone);
  return kDone;
}

/// Writes each leaf's front at once, and holds its back until the end.
class SheetWriter {
 public:
  explicit SheetWriter(const TeachingArguments& arguments)
      : arguments_(arguments), means_(arguments), output_(arguments), sheet_(means_.language()) {}

  int run() {
    if (const std::string& lesson = arguments_.lesson; !lesson.empty()) {
      Progress progress(lesson);
      const Tutor tutor = means_.tutor(progress);
      add(lessonLeaf(lesson, tutor));
      for (const Puzzle& puzzle :
           arguments_.optionalFile ? std::vector<Puzzle>{} : handoutPuzzles(lesson, tutor))
        addPuzzle(puzzle, puzzle.title);
    }
    if (arguments_.optionalFile)
      forEachPuzzle(arguments_, [&](PuzzleEntry entry) { addEntry(withFewSums(std::move(entry))); });
    if (begun_) add(Sheet::closing());
    back_.pourInto(output_);
    output_.finish(status_);
    return status_;
  }

 private:
  void add(const Leaf& leaf) {
    if (!std::exchange(begun_, true)) add(opening());
    output_.add(leaf.front);
    back_.add(leaf.back);
  }

  Leaf opening() const {
    const Language& language = means_.language();
    const bool plain = arguments_.lesson.empty();
    std::string title = arguments_.title;
    if (title.empty())
      title = plain ? language.words("sheet.title") : lessonNamed(arguments_.lesson, language).title;
    return sheet_.opening(title, language.words(plain ? "sheet.solutions" : "sheet.answers"));
  }

  void addEntry(const PuzzleEntry& entry) {
    if (entry.puzzle) return addPuzzle(*entry.puzzle, entry.title);
    complain(entry.error);
    status_ = kUnreadable;
  }

  void addPuzzle(const Puzzle& puzzle, const std::string& title) {
    Progress progress(title);
    const Tutor tutor = means_.tutor(progress);
    const exact::Solutions solutions = tutor.solutionsOf(puzzle);
    const bool unique = solutions.count == SolutionCount::One;
    const bool told = unique && !arguments_.lesson.empty();
    add(sheet_.puzzle(puzzle, solutions,
                      told ? shortWalkthrough(puzzle, arguments_.lesson, tutor) : Retelling{}));
    if (unique) return;
    complain(fmt::format("\"{}\": no single solution to print; check says why", title));
    status_ = std::max(status_, kNegative);
  }

  const TeachingArguments& arguments_;
  Means means_;
  Output output_;
  Sheet sheet_;
  Spool back_;
  bool begun_ = false;
  int status_ = kDone;
};

int runSheet(const TeachingArguments& given) {
  if (!given.optionalFile && given.lesson.empty())
    throw InputError("sheet needs a FILE of puzzles, a --lesson, or both (see --help)");
  TeachingArguments arguments = given;
  arguments.file = given.optionalFile.value_or("");
  return SheetWriter(arguments).run();
}

int runServe(const TeachingArguments& arguments) {
  servePage(arguments.port, [](int port) {
    std::cout << fmt::format("http://127.0.0.1:{}/\n", port) << std::flush;
    complain("open that address in a browser; Ctrl-C stops the server");
  });
  return kDone;
}

}  // namespace

std::vector<Command> teachingCommands() {
  const auto hint = std::make_shared<TeachingArguments>();
  const auto learn = std::make_shared<TeachingArguments>();
  const auto sheet = std::make_shared<TeachingArguments>();
  const auto serve = std::make_shared<TeachingArguments>();
  const Option level{"--level",
                     "1 where to look (the default), 2 which idea, 3 the argument, 4 the whole step",
                     &hint->level,
                     {},
                     Option::Range{1, kTopLevel}};
  const Option port{"--port",
                    fmt::format("The port on 127.0.0.1, {} by default; 0 takes a free one", kDefaultPort),
                    &serve->port,
                    {},
                    Option::Range{0, kHighestPort}};
  return {
      commandOn(hint, "hint", "The next move from a position, or its wrong marks",
                {puzzleOptions(*hint),
                 {level, {"--why", "Show why a wrong mark is wrong", &hint->why}},
                 outputOptions(*hint, {"text", "json"}),
                 wordingOptions(*hint),
                 solvingOptions(*hint)},
                runHint),
      commandOn(learn, "learn", "The rules and the core path of lessons, or one lesson",
                {{{"TECHNIQUE", "The lesson to show", &learn->technique},
                  {"--answers", "Give the exercises' answers", &learn->answers}},
                 outputOptions(*learn, {}),
                 wordingOptions(*learn)},
                runLearn),
      commandOn(
          sheet, "sheet", "Puzzles or a lesson to print, as HTML, with the answers at the back",
          {{{"FILE", "A puzzle file, - for standard input, a line of digits or a link", &sheet->optionalFile},
            {"--lesson", "Print this lesson as a handout, with the puzzles of FILE or else its own",
             &sheet->lesson}},
           readingOptions(*sheet),
           outputOptions(*sheet, {}),
           {{"--title", "The heading of the sheet", &sheet->title},
            wordingOptions(*sheet).front(),
            searchLimitOption(*sheet)}},
          runSheet),
      commandOn(serve, "serve", "The page for playing, learning and setting", {{port}}, runServe)};
}

}  // namespace dueldoku::app
