// A libFuzzer target for each parser, picked with --target=NAME. Bad input may only end in an `InputError`,
// and whatever is read must be written and read back to the same.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>

#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/explain/embedded.hpp"
#include "dueldoku/explain/words/language.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/grid/typed_grid.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/pasted/digit_line.hpp"
#include "dueldoku/formats/pasted/hodoku_line.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/sudokupad/link.hpp"
#include "dueldoku/formats/sudokupad/lz_string.hpp"
#include "dueldoku/formats/text_decoder.hpp"

namespace dueldoku {

/// The fuzzer reads only the catalogues that it makes up.
const std::map<std::string_view, std::string_view>& embeddedFiles() {
  static const std::map<std::string_view, std::string_view> none;
  return none;
}

namespace {

void require(bool holds, std::string_view fault) {
  if (holds) return;
  fmt::print(stderr, "{}\n", fault);
  std::abort();
}

/// The same for puzzles that differ only in the order of their clues, or in what is no clue.
std::vector<std::string> essenceOf(const Puzzle& puzzle) {
  std::vector<std::string> parts{fmt::format("{} {} {}", nameOf(puzzle.board.rules), puzzle.board.size,
                                             writeRegions(puzzle.board.regions))};
  for (const Fact& clue : puzzle.clues) parts.push_back(writeFact(clue, puzzle.board.grid()));
  std::sort(parts.begin(), parts.end());
  return parts;
}

void requireReadsBack(const Puzzle& puzzle, std::string (*write)(const Puzzle&), bool keepsRules) {
  std::string text;
  try {
    text = write(puzzle);
  } catch (const InputError&) {
    return;
  }
  // A jigsaw whose regions are the boxes is a classic in a form that does not name its rules.
  if (!keepsRules && puzzle.board.rules == Rules::Jigsaw &&
      puzzle.board.regions == classicBoxes(puzzle.board.size))
    return;
  const PuzzleEntry again = readPuzzles(text, "written").front();
  require(again.puzzle && essenceOf(*again.puzzle) == essenceOf(puzzle),
          fmt::format("it does not read back: {}\n{}", again.error, text));
}

void fuzzPuzzles(std::string_view bytes) {
  isPuzzleText(bytes);
  const std::vector<std::string> meanings{"circles=sight", "arrows=sight-ahead", "cages=cage-in-region"};
  const std::vector<PuzzleEntry> entries =
      readPuzzles(bytes, "f",
                  {.ignoreUnknown = bytes.size() % 2 == 0,
                   .marksAsClues = bytes.size() % 3 == 0,
                   .keepComments = bytes.size() % 5 == 0,
                   .meanings = bytes.size() % 7 == 0 ? meanings : std::vector<std::string>()});
  for (const PuzzleEntry& entry : entries)
    require(entry.puzzle.has_value() == entry.error.empty(), "an entry needs a puzzle or an error");
  const std::optional<Puzzle>& puzzle = entries.front().puzzle;
  if (!puzzle) return;
  // One writer for each input, as they take longer than the readers.
  const std::array writers{writeDuel,       writeTypedGrid,     writeDigitLine,
                           writeHodokuLine, writeSudokuPadLink, writeSudokuPadLinkWithMarks};
  const std::size_t turn = bytes.size() / 2 % writers.size();
  requireReadsBack(*puzzle, writers.at(turn), turn < 2);
}

void fuzzCompression(std::string_view bytes) {
  const std::string text = printable(bytes);
  require(sudokupad::decompress(sudokupad::compress(text), text.size()) == text,
          "it does not decompress to the same");
  sudokupad::decompress(bytes, 100'000);
}

/// The text is valid UTF-8, and is the same wherever the stream is cut into pieces.
void fuzzDecoding(std::string_view bytes) {
  const auto decodedInPieces = [&](std::size_t length) {
    TextDecoder decoder;
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += length)
      text += decoder.add(bytes.substr(start, length));
    return text + decoder.finish("f");
  };
  const std::string whole = decodedInPieces(bytes.size());
  require(asUtf8(asUtf16(whole)) == whole, "the text is not valid UTF-8");
  require(decodedInPieces(1 + bytes.size() % 7) == whole, "the text depends on how its bytes arrive");
}

void fuzzFact(std::string_view bytes) {
  for (const Board& board : {Board{Rules::DuellingRegions, 9}, Board{Rules::Classic, 25, classicBoxes(25)}}) {
    try {
      const std::string written = writeFact(readFact(bytes, board), board.grid());
      require(writeFact(readFact(written, board), board.grid()) == written, "the fact does not read back");
    } catch (const InputError&) {
      continue;
    }
  }
}

void fuzzWalkthroughs(std::string_view bytes) {
  for (const WalkthroughEntry& entry : readWalkthroughs(bytes, "f")) {
    if (entry.walk) writeWalkthrough(*entry.walk);
  }
}

void fuzzLanguage(std::string_view bytes) {
  const Language language = Language::fromJson(bytes);
  language.faultsAgainst(language);
}

using Target = void (*)(std::string_view);
Target chosen = nullptr;

/// The forms of puzzles share one reader, which finds the form by content. Their seeds tell them apart.
Target targetNamed(std::string_view name) {
  static const std::map<std::string_view, Target> targets{
      {"duel", fuzzPuzzles},          {"text-grid", fuzzPuzzles}, {"pasted", fuzzPuzzles},
      {"table", fuzzPuzzles},         {"link", fuzzPuzzles},      {"drawing", fuzzPuzzles},
      {"lz-string", fuzzCompression}, {"fact", fuzzFact},         {"walkthrough", fuzzWalkthroughs},
      {"language", fuzzLanguage},     {"encoding", fuzzDecoding}};
  return targets.contains(name) ? targets.at(name) : nullptr;
}

}  // namespace
}  // namespace dueldoku

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  constexpr std::string_view kOption = "--target=";
  for (int index = 1; index < *count; ++index) {
    const std::string_view argument = (*arguments)[index];
    if (argument.starts_with(kOption))
      dueldoku::chosen = dueldoku::targetNamed(argument.substr(kOption.size()));
  }
  dueldoku::require(dueldoku::chosen != nullptr, "--target=NAME must name a folder of fuzz/seeds");
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    dueldoku::chosen({reinterpret_cast<const char*>(data), size});
  } catch (const dueldoku::InputError&) {
    return 0;
  }
  return 0;
}
