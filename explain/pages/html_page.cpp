#include "dueldoku/explain/pages/html_page.hpp"

#include <fmt/format.h>

#include <cctype>
#include <set>

#include "dueldoku/explain/embedded.hpp"
#include "dueldoku/explain/pages/frames.hpp"
#include "dueldoku/explain/pages/rating_panel.hpp"
#include "dueldoku/explain/plan/dependencies.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

std::string_view asset(std::string_view name) {
  return embeddedFiles().at(fmt::format("explain/pages/assets/{}", name));
}

std::string document(const Language& language, const std::string& title, const std::string& body) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<link rel=\"icon\" "
      "href=\"data:,\">\n"
      "<title>{}</title>\n<style>\n{}{}</style>\n</head>\n<body>\n{}</body>\n</html>\n",
      escapeMarkup(language.code()), escapeMarkup(title), asset("page.css"), asset("grid.css"), body);
}

/// What the page holds for one step beside its words.
struct Extras {
  int frame = 0;
  std::string premises;
};

class HtmlPage {
 public:
  HtmlPage(const Walkthrough& walk, const Language& language, const PageOptions& options)
      : walk_(walk), language_(language), options_(options), outline_(outlineOf(walk, language, options)) {}

  std::string write() {
    const int startFrame =
        frames_.add({.puzzle = walk_.puzzle, .position = outline_.start, .pencilMarks = false});
    for (const Section& phase : outline_.sections) noteShown(phase.paragraphs);
    collect(walk_.steps, outline_.start, outline_.start.state(), "", nullptr, {});
    std::string text = fmt::format("<p id=\"start\" class=\"step\" data-frame=\"{}\">{}</p>\n{}", startFrame,
                                   escapeMarkup(outline_.verdict), figure(startFrame, outline_.title));
    text += writeRatingPanel(walk_, language_);
    for (const Section& phase : outline_.sections) text += section(phase);
    text += ending();
    const std::string body = fmt::format(
        "<header><h1>{}</h1><p>{}</p></header>\n<main>\n{}<article>\n{}</article>\n</main>\n"
        "<script type=\"application/json\" id=\"pictures\">{}</script>\n<script>\n{}</script>\n",
        escapeMarkup(outline_.title), escapeMarkup(outline_.byline), board(), text, frames_.json(),
        asset("walkthrough.js"));
    return document(language_, outline_.title, body);
  }

 private:
  std::string ui(const char* key) const { return escapeMarkup(language_.words(key)); }

  void noteShown(const std::vector<Paragraph>& paragraphs) {
    for (const Paragraph& paragraph : paragraphs) {
      for (const Item& item : paragraph.items) shown_.insert(item.id);
      for (const CaseOutline& branch : paragraph.cases) noteShown(branch.paragraphs);
    }
  }

  /// Each premise in words, with a link to the steps that proved it. `outer` is the enclosing what-if's id.
  std::string premisesOf(const Step& step, int index, const Dependencies& dependencies,
                         const std::string& prefix, const std::string& outer) const {
    const Grid& grid = walk_.puzzle.board.grid();
    std::string list;
    for (int premise = 0; premise < static_cast<int>(step.because.size()); ++premise) {
      int latest = -1;
      for (const Support& support : dependencies.supportOf(index, premise))
        latest = std::max(latest, support.step);
      const std::string source = latest >= 0 ? prefix + std::to_string(latest + 1) : outer;
      list += "<li>" +
              escapeMarkup(language_.words(sayFact(step.because[premise], grid), contextOf(walk_.puzzle)));
      if (shown_.contains(source))
        list += fmt::format(" <a href=\"#step-{}\">{}</a>", source, ui("page.why"));
      if (source.empty()) list += fmt::format(" <i>{}</i>", ui("page.given"));
    }
    return list.empty()
               ? list
               : fmt::format("<template data-for=\"step-{}{}\">{}</template>", prefix, index + 1, list);
  }

  /// `base` is the real position, when the steps lie inside a what-if.
  void collect(const Steps& steps, Position position, const State& known, const std::string& prefix,
               const State* base, const std::string& outer) {
    const Dependencies dependencies(known, steps);
    for (int index = 0; index < static_cast<int>(steps.size()); ++index) {
      const Step& step = steps[index];
      const std::string id = prefix + std::to_string(index + 1);
      const Position before = position;
      position.takeNames(step);
      if (shown_.contains(id)) {
        extras_[id] = {
            frames_.add({.puzzle = walk_.puzzle, .position = position, .step = &step, .base = base}),
            premisesOf(step, index, dependencies, prefix, outer)};
      }
      for (std::size_t number = 0; number < step.cases.size() && shown_.contains(id); ++number) {
        Position inside = before;
        inside.note({step.cases[number].suppose});
        collect(step.cases[number].steps, inside, inside.state(), casePrefix(id, step, number),
                base != nullptr ? base : &before.state(), id);
      }
      position.note(step.concludes);
    }
  }

  std::string paragraph(const Paragraph& each) const {
    std::string html = fmt::format("<div class=\"line\"><a class=\"label\" href=\"#step-{}\">{}</a><div><p>",
                                   each.items.front().id, each.label);
    if (!each.heading.empty()) html += fmt::format("<em>{}</em> ", escapeMarkup(each.heading));
    std::string premises;
    for (const Item& item : each.items) {
      const Extras& extras = extras_.at(item.id);
      const std::string result =
          item.result.empty() ? "" : fmt::format("<b>{}</b>", escapeMarkup(item.result));
      html += fmt::format("<span id=\"step-{}\" class=\"step\" data-frame=\"{}\">{}{}{}</span> ", item.id,
                          extras.frame, escapeMarkup(item.before), result, escapeMarkup(item.after));
      premises += extras.premises;
    }
    html += "</p>" + premises;
    for (const CaseOutline& branch : each.cases) {
      html += fmt::format("<details class=\"case\"><summary>{}</summary>\n", escapeMarkup(branch.text));
      for (const Paragraph& inner : branch.paragraphs) html += paragraph(inner);
      html += "</details>";
    }
    if (!each.note.empty()) html += fmt::format("<p class=\"note\">{}</p>", escapeMarkup(each.note));
    return html + "</div></div>\n";
  }

  static std::string figure(int frame, const std::string& caption) {
    return fmt::format("<figure data-frame=\"{}\"><figcaption>{}</figcaption></figure>\n", frame,
                       escapeMarkup(caption));
  }

  std::string section(const Section& phase) {
    std::string html = fmt::format("<section><h2>{}</h2>\n", escapeMarkup(phase.heading));
    for (const Paragraph& each : phase.paragraphs) html += paragraph(each);
    if (&phase != &outline_.sections.back()) {
      const std::string caption =
          language_.words(say::message("page.after-step").with("number", phase.idea.last));
      html += figure(frames_.add({.puzzle = walk_.puzzle, .position = phase.after}), caption);
    }
    return html + "</section>\n";
  }

  std::string ending() {
    const int frame = frames_.add({.puzzle = walk_.puzzle,
                                   .position = outline_.end,
                                   .duels = options_.points && walk_.solution ? &*walk_.solution : nullptr});
    return fmt::format(
        "<details id=\"ending\"><summary>{}</summary><p id=\"end\" class=\"step\" "
        "data-frame=\"{}\">{}</p>{}</details>\n",
        escapeMarkup(outline_.endingTitle), frame, escapeMarkup(outline_.ending),
        figure(frame, outline_.endingTitle));
  }

  std::string board() const {
    const Scene start{.puzzle = walk_.puzzle, .position = outline_.start, .pencilMarks = false};
    return fmt::format(
        "<div id=\"board\" data-size=\"{}\" data-because=\"{}\">{}\n<nav aria-label=\"{}\">"
        "<button id=\"previous\" type=\"button\">{}</button><input id=\"slider\" type=\"range\" min=\"0\" "
        "value=\"0\" aria-label=\"{}\">"
        "<button id=\"next\" type=\"button\">{}</button></nav><p class=\"legend\">{}</p></div>\n",
        walk_.puzzle.board.size, ui("page.because"), drawInlineSvg(start, language_.words("page.grid")),
        ui("page.steps"), ui("page.previous"), ui("page.steps"), ui("page.next"), ui("page.legend"));
  }

  const Walkthrough& walk_;
  const Language& language_;
  const PageOptions& options_;
  Outline outline_;
  Frames frames_;
  std::set<std::string> shown_;
  std::map<std::string, Extras> extras_;
};

}  // namespace

std::string writeHtml(const Walkthrough& walk, const Language& language, const PageOptions& options) {
  return HtmlPage(walk, language, options).write();
}

std::string writeHtmlIndex(const std::vector<IndexEntry>& entries, const Language& language) {
  const std::string title = language.words("page.index");
  std::string body =
      fmt::format("<header><h1>{}</h1></header>\n<main><ol class=\"index\">\n", escapeMarkup(title));
  for (const IndexEntry& entry : entries) {
    const std::string name = escapeMarkup(entry.title.empty() ? language.words("untitled") : entry.title);
    const std::string link =
        entry.file.empty() ? name : fmt::format("<a href=\"{}\">{}</a>", escapeMarkup(entry.file), name);
    body += fmt::format("<li>{} <span>{}</span></li>\n", link, escapeMarkup(entry.summary));
  }
  return document(language, title, body + "</ol></main>\n");
}

}  // namespace dueldoku
