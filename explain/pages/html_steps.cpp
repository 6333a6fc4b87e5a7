#include "dueldoku/explain/pages/html_steps.hpp"

#include <fmt/format.h>

#include <set>

namespace dueldoku {
namespace {

std::string caseIdOf(const Item& whatIf, std::size_t index) {
  std::string id = casePrefix(whatIf.id, *whatIf.step, index);
  id.pop_back();
  return id;
}

/// "12–15", or "12.3–5" inside a what-if.
std::string labelOf(const std::vector<const Item*>& items) {
  const std::string& last = items.back()->id;
  return items.size() == 1 ? last : fmt::format("{}–{}", items.front()->id, last.substr(last.rfind('.') + 1));
}

}  // namespace

StepWriter::StepWriter(const Walkthrough& walk, const Outline& outline, const Language& language,
                       Frames& frames)
    : walk_(walk),
      language_(language),
      frames_(frames),
      premises_(walk.puzzle, outline, language),
      main_{outline.start, Provenance(walk.puzzle)} {}

std::string StepWriter::write(const Section& section) {
  for (int number = section.idea.first; number <= section.idea.last; ++number)
    follow(walk_.steps[number - 1], number, main_);
  return paragraphs(section.paragraphs);
}

void StepWriter::follow(const Step& step, int number, Path& path) {
  const std::string id = path.prefix + std::to_string(number);
  const Position before = path.position;
  path.position.takeNames(step);
  if (premises_.shows(id)) {
    Extras& extras = extras_[id];
    extras.frame =
        frames_.add({.puzzle = walk_.puzzle, .position = path.position, .step = &step, .base = path.base});
    extras.premises = path.provenance.premisesOf(step);
    for (std::size_t index = 0; index < step.cases.size(); ++index) {
      const Case& each = step.cases[index];
      const std::string prefix = casePrefix(id, step, index);
      Path inside{before, Provenance(path.provenance, each.suppose, prefix), prefix,
                  path.base != nullptr ? path.base : &before.state()};
      // The supposition is drawn as a step's conclusion would be.
      Step supposing;
      supposing.concludes = {each.suppose};
      extras.caseFrames.push_back(
          frames_.add({.puzzle = walk_.puzzle, .position = before, .step = &supposing, .base = inside.base}));
      inside.position.note({each.suppose});
      for (int inner = 0; inner < std::ssize(each.steps); ++inner)
        follow(each.steps[inner], inner + 1, inside);
    }
  }
  path.position.note(step.concludes);
  path.provenance.advance(step);
}

std::string StepWriter::sentence(const Item& item) const {
  const Extras& extras = extras_.at(item.id);
  const std::string result = item.result.empty() ? "" : fmt::format("<b>{}</b>", escapeMarkup(item.result));
  const std::string premises = premises_.list(extras.premises);
  return fmt::format("<span id=\"step-{}\" class=\"step\" data-frame=\"{}\">{}{}{}</span>{} ", item.id,
                     extras.frame, premises_.linked(item.before, *item.step, extras.premises), result,
                     escapeLines(item.after),
                     premises.empty() ? "" : fmt::format("<template>{}</template>", premises));
}

std::string StepWriter::line(const std::vector<const Item*>& items, const std::string& heading,
                             const Details& details, const std::string& rest) const {
  std::string html = fmt::format("<div class=\"line\"><a class=\"label\" href=\"#step-{}\">{}</a><div><p>",
                                 items.front()->id, labelOf(items));
  if (!heading.empty()) html += fmt::format("<em>{}</em> ", escapeMarkup(heading));
  for (const Item* item : items) {
    html += sentence(*item);
    const auto under = details.find(item->id);
    if (under == details.end()) {
      if (item == items.back()) html += "</p>";
      continue;
    }
    const Phrase summary = say::message("page.details")
                               .with("count", static_cast<int>(under->second.size()))
                               .with("number", say::text(item->id));
    html += fmt::format("</p><details class=\"under\"><summary>{}</summary>\n",
                        escapeMarkup(language_.words(summary)));
    for (const Item* detail : under->second) html += line({detail}, "", details, "");
    html += item == items.back() ? "</details>" : "</details><p>";
  }
  return html + rest + "</div></div>\n";
}

std::string StepWriter::cases(const Paragraph& paragraph) const {
  const Item& whatIf = paragraph.items.back();
  std::string html;
  for (std::size_t index = 0; index < paragraph.cases.size(); ++index) {
    html += fmt::format(
        "<details class=\"case\"><summary><span id=\"case-{}\" class=\"step\" "
        "data-frame=\"{}\">{}</span></summary>\n{}</details>",
        caseIdOf(whatIf, index), extras_.at(whatIf.id).caseFrames.at(index),
        escapeMarkup(paragraph.cases[index].text), paragraphs(paragraph.cases[index].paragraphs));
  }
  return html;
}

std::string StepWriter::paragraphs(const std::vector<Paragraph>& list) const {
  std::set<std::string> here;
  for (const Paragraph& paragraph : list) {
    for (const Item& item : paragraph.items) here.insert(item.id);
  }
  Details details;
  std::string html;
  for (const Paragraph& paragraph : list) {
    for (const std::string& observation : paragraph.observations)
      html += fmt::format("<p class=\"observation\">{}</p>\n", escapeMarkup(observation));
    std::vector<const Item*> told;
    for (const Item& item : paragraph.items) {
      // A step that gives a region its letter stays in sight, since later sentences use the letter.
      const bool folds =
          here.contains(item.under) && item.step->cases.empty() && item.step->wording.names.empty();
      (folds ? details[item.under] : told).push_back(&item);
    }
    if (told.empty()) continue;
    const std::string note =
        paragraph.note.empty() ? "" : fmt::format("<p class=\"note\">{}</p>", escapeMarkup(paragraph.note));
    html += line(told, paragraph.heading, details, cases(paragraph) + note);
  }
  return html;
}

}  // namespace dueldoku
