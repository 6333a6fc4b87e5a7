#include "dueldoku/explain/pages/markdown_page.hpp"

#include <fmt/format.h>

#include <cctype>

#include "dueldoku/explain/pictures/picture.hpp"
#include "dueldoku/explain/pictures/text_grid.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

/// Text that no Markdown reader takes for markup. Some ignore a backslash before HTML, so that gets entities.
std::string escaped(const std::string& text) {
  std::string safe;
  for (const char each : printable(text)) {
    if (std::string_view("\\`*_[]#|~$").find(each) != std::string_view::npos) safe += '\\';
    if (each == '<' || each == '>' || each == '&') {
      safe += escapeMarkup(std::string(1, each));
    } else {
      safe += each;
    }
  }
  return safe;
}

/// The same at the start of a block, where a digit or a dash could open a list.
std::string escapedBlock(const std::string& text) {
  std::string safe = escaped(text.substr(std::min(text.find_first_not_of(" \t"), text.size())));
  const std::size_t mark = safe.find_first_not_of("0123456789");
  if (mark != std::string::npos &&
      std::string_view(mark == 0 ? "-+=" : ".)").find(safe[mark]) != std::string_view::npos)
    safe.insert(mark, 1, '\\');
  return safe;
}

/// The same for a text of several lines, each of which starts with `quote`.
std::string escapedLines(const std::string& text, const std::string& quote) {
  const std::vector<std::string> lines = printableLines(text);
  std::string safe = escaped(lines.front());
  for (const std::string& line : std::span(lines).subspan(1))
    safe += fmt::format("  \n{}{}", quote, escapedBlock(line));
  return safe;
}

std::string asLink(const std::string& path) {
  std::string link;
  for (const char each : path) {
    const auto byte = static_cast<unsigned char>(each);
    link += std::isalnum(byte) != 0 || each == '.' || each == '-' || each == '/'
                ? std::string(1, each)
                : fmt::format("%{:02X}", byte);
  }
  return link;
}

void addParagraph(const Paragraph& paragraph, const std::string& quote, std::string& page) {
  for (const std::string& observation : paragraph.observations)
    page += fmt::format("{}> {}\n{}\n", quote, escapedBlock(observation), trimmed(quote));
  page += fmt::format("{}**{}.**", quote, paragraph.label);
  if (!paragraph.heading.empty()) page += fmt::format(" *{}*", escaped(paragraph.heading));
  for (const Item& item : paragraph.items) {
    const std::string words = escapedLines(item.before, quote) +
                              (item.result.empty() ? "" : fmt::format("**{}**", escaped(item.result))) +
                              escapedLines(item.after, quote);
    page.append(" ").append(item.under.empty() ? words : fmt::format("\\[{}\\]", words));
  }
  const std::string inner = quote + "> ";
  for (const CaseOutline& branch : paragraph.cases) {
    page += fmt::format("\n{}\n{}{}", trimmed(quote), inner, escapedBlock(branch.text));
    for (const Paragraph& each : branch.paragraphs) {
      page += fmt::format("\n{}\n", trimmed(inner));
      addParagraph(each, inner, page);
    }
  }
  if (!paragraph.note.empty())
    page += fmt::format("\n{}\n{}{}", trimmed(quote), inner, escapedBlock(paragraph.note));
}

}  // namespace

std::string writeMarkdown(const Walkthrough& walk, const Language& language, const PageOptions& options,
                          const StoreDiagram& store) {
  const Outline outline = outlineOf(walk, language, options);
  std::string page = fmt::format("# {}\n\n{}\n\n{}\n\n", escaped(outline.title), escaped(outline.byline),
                                 escaped(outline.verdict));
  if (!outline.guide.empty()) page += escaped(outline.guide) + "\n\n";
  if (!store && !outline.textGuide.empty()) page += escaped(outline.textGuide) + "\n\n";
  const auto addDiagram = [&](const std::string& title, const Position& position,
                              const std::vector<Cell>& pencilled, bool last) {
    if (!store) {
      page += fmt::format("```text\n{}```\n\n",
                          drawTextGrid(walk.puzzle, position,
                                       {false, last && walk.status != Status::Solved, {}, pencilled, !last}));
      return;
    }
    const Scene scene{.puzzle = walk.puzzle,
                      .position = position,
                      .pencilMarks = &position != &outline.start,
                      .duels = last && options.points && walk.solution ? &*walk.solution : nullptr,
                      .pencilled = pencilled};
    page += fmt::format("![{}]({})\n\n", escaped(title), asLink(store(drawSvg(scene, title))));
  };
  addDiagram(outline.title, outline.start, {}, false);
  for (const Section& section : outline.sections) {
    page += fmt::format("## {}\n\n", escaped(section.heading));
    if (!section.idea.look.empty()) page += escapedBlock(section.idea.look) + "\n\n";
    for (const Paragraph& paragraph : section.paragraphs) {
      addParagraph(paragraph, "", page);
      page += "\n\n";
    }
    if (!section.idea.result.empty())
      page += fmt::format("**{}**\n\n", escaped(std::string(trimmed(section.idea.result))));
    if (&section != &outline.sections.back())
      addDiagram(section.idea.title, section.after, section.pencilled, false);
  }
  page += fmt::format("## {}\n\n{}\n\n", escaped(outline.endingTitle), escaped(outline.ending));
  addDiagram(outline.endingTitle, outline.end, {}, true);
  page.pop_back();
  return page;
}

}  // namespace dueldoku
