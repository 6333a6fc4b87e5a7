#include "dueldoku/app/commands/publisher.hpp"

#include <fmt/format.h>

#include <cctype>

#include "dueldoku/app/commands/console.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/pages/markdown_page.hpp"
#include "dueldoku/explain/pages/verdict.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/solution_code.hpp"

namespace dueldoku::app {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestSlug = 40;

/// Only the title's ASCII letters and digits, so that it cannot name a path.
std::string pageName(std::size_t number, const std::string& title) {
  std::string name = fmt::format("{:02}-", number);
  for (const char each : lowerCase(title.substr(0, kLongestSlug))) {
    if (std::isalnum(static_cast<unsigned char>(each)) != 0) {
      name += each;
    } else if (name.back() != '-') {
      name += '-';
    }
  }
  if (name.back() == '-') name.pop_back();
  return name + ".html";
}

fs::path indexPathOf(const Arguments& arguments) { return fs::path(arguments.output) / "index.html"; }

[[noreturn]] void refuseForeign(const fs::path& path) {
  throw InputError(fmt::format(
      "{} is not a page of an earlier run, and would be replaced; move it, or give -o another folder",
      path.string()));
}

PageOptions pageOptionsOf(const Arguments& arguments, const Walkthrough& walk) {
  PageOptions options;
  if (arguments.detail == "brief") options.detail = Detail::Brief;
  if (arguments.detail == "full") options.detail = Detail::Full;
  const std::vector<int> lines = readLines(arguments.code, walk.puzzle.board.grid());
  if (walk.solution) options.code = solutionCode(*walk.solution, lines);
  options.points = arguments.points;
  return options;
}

}  // namespace

Publisher::Publisher(const Arguments& arguments, std::size_t count, LossFinder findLoss)
    : arguments_(arguments),
      site_(arguments.format == "html" && (count > 1 || fs::is_directory(arguments.output))),
      diagrams_(arguments.diagrams),
      output_(arguments, std::move(findLoss)) {
  if (!diagrams_.empty() && arguments.format != "markdown")
    throw InputError("--diagrams is for --format markdown");
  if (diagrams_.empty()) diagrams_ = arguments.output.empty() ? "text" : "svg";
  if (arguments.output.empty() && diagrams_ != "text")
    throw InputError("diagrams are files beside the page, so they need -o");
  if (!site_) return;
  if (arguments.output.empty())
    throw InputError("several puzzles make a folder of pages: name it with -o, or pick one with --puzzle");
  if (!mayWriteIndex(indexPathOf(arguments))) refuseForeign(indexPathOf(arguments));
  std::error_code error;
  fs::create_directories(arguments.output, error);
  if (error)
    throw InputError(fmt::format("cannot make the folder {}: {}", arguments.output, error.message()));
}

std::string Publisher::storeDiagram(const std::string& svg) {
  const fs::path page(arguments_.output);
  if (!earlierDiagrams_) earlierDiagrams_.emplace(page);
  const std::string content = diagrams_ == "png" ? pngOf(svg, page) : svg;
  while (true) {
    std::string name = fmt::format("{}-{}.{}", page.stem().string(), ++diagramNumber_, diagrams_);
    const fs::path path = page.parent_path() / name;
    if (!isSameFile(arguments_.file, path) && earlierDiagrams_->mayWrite(path, content)) {
      output_.addFile(path, content);
      return name;
    }
    complain(fmt::format("{} is not a diagram of this page, so it is kept and its number is skipped",
                         path.string()));
  }
}

void Publisher::addToSite(const Walkthrough& walk, const Language& language, const std::string& html) {
  const std::string name = pageName(index_.size() + 1, walk.puzzle.title);
  const fs::path path = fs::path(arguments_.output) / name;
  if (!mayWritePage(path)) refuseForeign(path);
  output_.addFile(path, html);
  index_.push_back(
      {walk.puzzle.title, name, walk.rating ? starsOf(*walk.rating) : language.words(sayEndingTitle(walk))});
}

void Publisher::add(const Walkthrough& walk, const Language& language) {
  const PageOptions options = pageOptionsOf(arguments_, walk);
  const std::string& format = arguments_.format;
  if (site_) return addToSite(walk, language, writeHtml(walk, language, options));
  if (format == "json") return output_.add(writeWalkthrough(walk, options.code) + "\n");
  if (format == "html") return output_.add(writeHtml(walk, language, options));
  if (pages_++ > 0) output_.add("\n");
  if (format == "text") return output_.add(writeText(walk, language, options, terminalFor(arguments_)));
  const StoreDiagram store = [this](const std::string& svg) { return storeDiagram(svg); };
  output_.add(writeMarkdown(walk, language, options, diagrams_ == "text" ? StoreDiagram() : store));
}

void Publisher::addError(const std::string& title, const std::string& error) {
  complain(error);
  if (arguments_.format == "json") output_.add(writeError(title, error) + "\n");
  if (site_) index_.push_back({title, "", error});
}

void Publisher::finish(const Language& language, int status) {
  if (site_) output_.addFile(indexPathOf(arguments_), writeHtmlIndex(index_, language));
  output_.finish(status);
}

}  // namespace dueldoku::app
