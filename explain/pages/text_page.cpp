#include "dueldoku/explain/pages/text_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>

#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

constexpr std::string_view kBold = "\x1b[1m";
constexpr std::string_view kPlain = "\x1b[0m";
constexpr int kLabelWidth = 4;

/// Leaves out the escape sequences that this file adds.
int visibleWidth(std::string_view text) {
  const std::size_t escape = text.find('\x1b');
  const std::size_t end = text.find('m', escape);
  if (end == std::string_view::npos) return widthOf(text);
  return widthOf(text.substr(0, escape)) + visibleWidth(text.substr(end + 1));
}

class TextPage {
 public:
  TextPage(const Walkthrough& walk, const Terminal& terminal) : walk_(walk), terminal_(terminal) {}

  std::string write(const Outline& outline) {
    heading(outline.title, '=');
    page_ += wrapped(printable(outline.byline), terminal_.width) + "\n" +
             wrapped(printable(outline.verdict), terminal_.width);
    for (const std::string* guide : {&outline.guide, &outline.textGuide}) {
      if (!guide->empty()) page_.append("\n").append(wrapped(*guide, terminal_.width));
    }
    grid(outline.start, false);
    for (const Section& section : outline.sections) {
      heading(section.heading, '-');
      if (!section.idea.look.empty()) page_ += wrapped(printable(section.idea.look), terminal_.width);
      for (const Paragraph& each : section.paragraphs) paragraph(each, 0);
      if (!section.idea.result.empty()) page_ += wrapped(bold(section.idea.result), terminal_.width);
      if (&section == &outline.sections.back()) {
        page_ += '\n';
      } else {
        grid(section.after, false, section.pencilled, true);
      }
    }
    heading(outline.endingTitle, '-');
    page_ += wrapped(printable(outline.ending), terminal_.width);
    grid(outline.end, walk_.status != Status::Solved && !walk_.answer);
    page_.pop_back();
    return std::move(page_);
  }

  std::string writeSteps(const Outline& outline) {
    for (const Section& section : outline.sections) {
      for (const Paragraph& each : section.paragraphs) paragraph(each, 0);
    }
    return std::move(page_);
  }

 private:
  std::string bold(const std::string& text) const {
    return terminal_.colour && !text.empty() ? fmt::format("{}{}{}", kBold, printable(text), kPlain)
                                             : printable(text);
  }

  void heading(const std::string& title, char rule) {
    page_ += wrapped(bold(title), terminal_.width) +
             std::string(std::min(visibleWidth(bold(title)), terminal_.width), rule) + "\n";
  }

  void grid(const Position& position, bool candidates, const std::vector<Cell>& pencilled = {},
            bool foundDuels = false) {
    page_ += fmt::format("\n{}\n", drawTextGrid(walk_.puzzle, position,
                                                {terminal_.colour, candidates, {}, pencilled, foundDuels}));
  }

  void paragraph(const Paragraph& each, int indent) {
    std::string text = each.heading.empty() ? "" : bold(each.heading);
    for (const Item& item : each.items) {
      // Text cannot open and close, so a detail stands in brackets.
      const std::string words = fmt::format("{}{}{}", fmt::join(printableLines(item.before), "\n"),
                                            bold(item.result), fmt::join(printableLines(item.after), "\n"));
      text.append(" ").append(item.under.empty() ? words : fmt::format("[{}]", words));
    }
    const std::string label = fmt::format("{:{}}{:>{}} ", "", indent, each.label + ".", kLabelWidth);
    const std::string margin(indent + kLabelWidth + 1, ' ');
    // Without a gap, an observation would seem to belong to the step before it.
    if (!each.observations.empty() && !page_.ends_with("\n\n")) page_ += "\n";
    for (const std::string& observation : each.observations)
      page_ += wrapped(printable(observation), terminal_.width, margin + "| ", margin + "| ");
    page_ += wrapped(text, terminal_.width, label, margin);
    for (const CaseOutline& branch : each.cases) {
      page_ += wrapped(printable(branch.text), terminal_.width, margin, margin);
      for (const Paragraph& inner : branch.paragraphs) paragraph(inner, indent + kLabelWidth + 1);
    }
    if (!each.note.empty())
      page_ += wrapped(printable(each.note), terminal_.width, margin + "> ", margin + "> ");
  }

  const Walkthrough& walk_;
  const Terminal& terminal_;
  std::string page_;
};

std::string wrappedLine(const std::string& text, int width, const std::string& first,
                        const std::string& rest) {
  std::string lines = first;
  int column = visibleWidth(first);
  bool lineStart = true;
  std::istringstream words(text);
  for (std::string word; words >> word; lineStart = false) {
    if (!lineStart) {
      const bool fits = column + 1 + visibleWidth(word) <= width;
      lines += fits ? " " : "\n" + rest;
      column = fits ? column + 1 : visibleWidth(rest);
    }
    lines += word;
    column += visibleWidth(word);
  }
  return lines + "\n";
}

}  // namespace

std::string wrapped(const std::string& text, int width, const std::string& first, const std::string& rest) {
  std::string lines;
  std::istringstream stream(text + "\n");
  for (std::string line; std::getline(stream, line);)
    lines += wrappedLine(line, width, lines.empty() ? first : rest,
                         line.starts_with(kBullet) ? rest + "  " : rest);
  return lines;
}

std::string writeStepsAsText(const Walkthrough& walk, const Language& language, const Terminal& terminal) {
  return TextPage(walk, terminal).writeSteps(outlineOf(walk, language, {}));
}

std::string writeText(const Walkthrough& walk, const Language& language, const PageOptions& options,
                      const Terminal& terminal) {
  return TextPage(walk, terminal).write(outlineOf(walk, language, options));
}

}  // namespace dueldoku
