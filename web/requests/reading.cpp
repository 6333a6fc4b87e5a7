#include "dueldoku/web/requests/reading.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/answer_check.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/teach/reader_words.hpp"
#include "dueldoku/web/requests/shape_question.hpp"

namespace dueldoku {
namespace {

constexpr std::size_t kMostPasted = 200;
constexpr const char* kPastedName = "the text";

std::vector<PuzzleEntry> pastedEntries(std::string_view text, const ReadOptions& options) {
  std::vector<PuzzleEntry> entries = readPuzzles(text, kPastedName, options);
  if (entries.size() > kMostPasted)
    throw InputError(
        fmt::format("the text has {} puzzles, and the page takes {}", entries.size(), kMostPasted));
  return entries;
}

std::ptrdiff_t countRead(const std::vector<PuzzleEntry>& entries) {
  return std::ranges::count_if(entries, [](const PuzzleEntry& entry) { return entry.puzzle.has_value(); });
}

}  // namespace

Json readingOf(std::string_view text, const Request& request,
               const std::function<Json(const Puzzle&)>& viewOf) {
  const bool manyLines = text.find('\n') < text.find_last_not_of(" \t\r\n");
  const auto worded = [&](std::string_view message) {
    return inReadersWords(message, kPastedName, manyLines, request.language());
  };
  ReadOptions options{.ignoreUnknown = request.flag("ignoreUnknown"),
                      .marksAsClues = request.flag("marksAsClues")};
  const std::string answers = request.text("read");
  for (const std::string_view answer : wordsOf(answers, ",")) options.meanings.emplace_back(answer);
  std::vector<PuzzleEntry> entries;
  try {
    entries = pastedEntries(text, options);
  } catch (const InputError& error) {
    throw InputError(worded(error.what()));
  }
  Json reply{{"puzzles", Json::array()}, {"faults", Json::array()}, {"notes", Json::array()}};
  for (const PuzzleEntry& entry : entries) {
    for (const std::string& note : entry.notes) reply["notes"].push_back(worded(note));
    try {
      if (!entry.puzzle) throw InputError(entry.error);
      reply["puzzles"].push_back(viewOf(*entry.puzzle));
    } catch (const InputError& error) {
      reply["faults"].push_back(worded(error.what()));
    }
  }
  // These are for a single link: a choice would hold for all links in the text, and each test is a search.
  if (const PuzzleEntry* only = entries.size() == 1 ? &entries.front() : nullptr) {
    if (only->question) reply["question"] = questionView(*only->question, request.language());
    if (only->fromDrawing && only->puzzle && answerBreaksPuzzle(*only->puzzle))
      reply["notes"].push_back(worded(kAnswerBreaksPuzzle));
  }
  options.ignoreUnknown = true;
  reply["canIgnore"] =
      !reply["faults"].empty() && countRead(pastedEntries(text, options)) > countRead(entries);
  return reply;
}

}  // namespace dueldoku
