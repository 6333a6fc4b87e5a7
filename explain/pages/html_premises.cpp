#include "dueldoku/explain/pages/html_premises.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "dueldoku/explain/pictures/canvas.hpp"
#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"

namespace dueldoku {
namespace {

/// So few plain premises are not worth folding, when the step has no others.
constexpr int kFewPlain = 2;

/// The cell by which a sentence refers to the fact. At an edge of a score's cell, that is the neighbour.
Cell mentionOf(const Fact& fact, const Step& step) {
  if (fact.kind == Fact::Kind::Digit || fact.concernsRun()) return fact.a;
  if (!fact.concernsDuels()) return kNoCell;
  const auto isScored = [&](Cell cell) {
    return std::ranges::any_of(
        step.because, [&](const Fact& each) { return each.kind == Fact::Kind::Score && each.a == cell; });
  };
  if (isScored(fact.a) == isScored(fact.b)) return kNoCell;
  return isScored(fact.a) ? fact.b : fact.a;
}

/// The first place of a name that is not the start of a longer one, as r1c1 is of r1c10.
std::size_t findName(const std::string& words, const std::string& name) {
  std::size_t at = words.find(name);
  while (at != std::string::npos && std::isdigit(static_cast<unsigned char>(words[at + name.size()])) != 0)
    at = words.find(name, at + 1);
  return at;
}

}  // namespace

PremiseWriter::PremiseWriter(const Puzzle& puzzle, const Outline& outline, const Language& language)
    : puzzle_(puzzle), outline_(outline), language_(language) {
  for (const Section& section : outline.sections) noteShown(section.paragraphs);
}

void PremiseWriter::noteShown(const std::vector<Paragraph>& paragraphs) {
  for (const Paragraph& paragraph : paragraphs) {
    for (const Item& item : paragraph.items) shown_.insert(item.id);
    for (const CaseOutline& branch : paragraph.cases) noteShown(branch.paragraphs);
  }
}

std::string PremiseWriter::wordsOf(const Premise& premise) const {
  Phrase phrase = sayFacts(premise.facts, puzzle_.board.grid());
  if (premise.sort != Premise::Sort::Clue && premise.facts.front().kind == Fact::Kind::Joined) {
    CellSet cells;
    for (const Fact& fact : premise.facts) cells |= CellSet{fact.a, fact.b};
    if (premise.facts.size() > 1) phrase = say::message("page.together").with("cells", say::allCells(cells));
  }
  return escapeMarkup(language_.words(phrase, contextOf(puzzle_)));
}

std::pair<std::string, Phrase> PremiseWriter::targetOf(const Origin& origin) const {
  if (origin.supposed)
    return {"case-" + origin.id, say::message("page.supposed").with("number", say::text(origin.id))};
  if (shows(origin.id))
    return {"step-" + origin.id, say::message("page.step").with("number", say::text(origin.id))};
  // A brief page leaves out steps of the main path, but has every idea.
  const int step = std::stoi(origin.id);
  const auto before =
      std::ranges::count_if(outline_.sections, [&](const Section& each) { return each.idea.last < step; });
  const int idea = static_cast<int>(before) + 1;
  return {fmt::format("idea-{}", idea), say::message("page.idea").with("number", idea)};
}

std::string PremiseWriter::entry(const Premise& premise) const {
  std::vector<std::string> sources;
  if (premise.sort == Premise::Sort::Clue) {
    sources.push_back(escapeMarkup(
        language_.words(say::message("page.clue").with("count", static_cast<int>(premise.facts.size())))));
  } else if (premise.usesClues) {
    sources.push_back(escapeMarkup(language_.words("page.given")));
  }
  for (const Origin& origin : premise.origins) {
    const auto [address, words] = targetOf(origin);
    const std::string link =
        fmt::format("<a href=\"#{}\">{}</a>", address, escapeMarkup(language_.words(words)));
    if (std::ranges::count(sources, link) == 0) sources.push_back(link);
  }
  return "<li>" + wordsOf(premise) + (sources.empty() ? "" : fmt::format(" ({})", fmt::join(sources, ", ")));
}

std::string PremiseWriter::list(const std::vector<Premise>& premises) const {
  const auto isPlain = [](const Premise& premise) { return premise.sort == Premise::Sort::Plain; };
  const bool folds = std::ssize(premises) > kFewPlain;
  std::string open;
  std::string folded;
  for (const Premise& premise : premises) (folds && isPlain(premise) ? folded : open) += entry(premise);
  std::string html;
  if (!open.empty()) html = fmt::format("{}<ul>{}</ul>", escapeMarkup(language_.words("page.because")), open);
  if (folded.empty()) return html;
  return html + fmt::format("<details><summary>{}</summary><ul>{}</ul></details>",
                            escapeMarkup(language_.words(open.empty() ? "page.plain" : "page.also-plain")),
                            folded);
}

std::string PremiseWriter::linked(const std::string& words, const Step& step,
                                  const std::vector<Premise>& premises) const {
  std::map<Cell, std::set<const Premise*>> notes;
  for (const Premise& premise : premises) {
    if (premise.sort != Premise::Sort::Note || !step.cases.empty()) continue;
    for (const Fact& fact : premise.facts) notes[mentionOf(fact, step)].insert(&premise);
  }
  notes.erase(kNoCell);
  std::map<std::size_t, std::pair<std::string, const Premise*>> links;
  for (const auto& [cell, about] : notes) {
    const std::string name = puzzle_.board.grid().name(cell);
    const Premise* only = *about.begin();
    if (about.size() == 1 && only->origins.size() == 1) links[findName(words, name)] = {name, only};
  }
  links.erase(std::string::npos);
  std::string html;
  std::size_t done = 0;
  for (const auto& [at, link] : links) {
    const auto& [name, premise] = link;
    const auto [address, source] = targetOf(premise->origins.front());
    html +=
        fmt::format("{}<a href=\"#{}\" title=\"{} ({})\">{}</a>", escapeLines(words.substr(done, at - done)),
                    address, wordsOf(*premise), escapeMarkup(language_.words(source)), name);
    done = at + name.size();
  }
  return html + escapeLines(words.substr(done));
}

}  // namespace dueldoku
