// The techniques on the positions of HoDoKu's regression library, if ../shared holds it.
#include <filesystem>
#include <map>
#include <sstream>

#include "catch.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

/// By the library's codes. Its locked pairs and triples strike in two houses, which is two steps here.
const std::map<std::string, std::vector<std::string>> kTechniques{
    {"0000", {"last-digit"}},
    {"0002", {"hidden-single-region", "hidden-single-line"}},
    {"0003", {"naked-single"}},
    {"0100", {"pointing"}},
    {"0101", {"claiming"}},
    {"0110", {"naked-pair"}},
    {"0111", {"naked-triple"}},
    {"0200", {"naked-pair"}},
    {"0201", {"naked-triple"}},
    {"0202", {"naked-quad"}},
    {"0210", {"hidden-pair"}},
    {"0211", {"hidden-triple"}},
    {"0212", {"hidden-quad"}},
    {"0300", {"x-wing"}},
    {"0301", {"swordfish"}},
    {"0302", {"jellyfish"}},
    {"0310", {"finned-x-wing"}},
    {"0311", {"finned-swordfish"}},
    {"0312", {"finned-jellyfish"}},
    {"0320", {"finned-x-wing"}},
    {"0321", {"finned-swordfish"}},
    {"0322", {"finned-jellyfish"}},
    {"0400", {"skyscraper"}},
    {"0401", {"two-string-kite"}},
    {"0402", {"empty-rectangle"}},
    {"0403", {"turbot-fish", "skyscraper", "two-string-kite"}},
    {"0404", {"two-string-kite"}},
    {"0405", {"empty-rectangle"}},
    {"0500", {"simple-colouring"}},
    {"0501", {"simple-colouring"}},
    {"0600", {"unique-loop"}},
    {"0601", {"unique-loop"}},
    {"0602", {"unique-loop"}},
    {"0603", {"unique-loop"}},
    {"0604", {"unique-loop"}},
    {"0610", {"bivalue-grave"}},
    {"0701", {"x-chain"}},
    {"0702", {"xy-chain"}},
    {"0703", {"xy-chain"}},
    {"0706", {"alternating-chain"}},
    {"0707", {"alternating-chain"}},
    {"0708", {"alternating-chain"}},
    {"0800", {"xy-wing"}},
    {"0801", {"xyz-wing"}},
    {"0803", {"w-wing"}},
    {"0901", {"als-xz"}}};

/// "436" is the 4 of r3c6.
Facts factsIn(const std::string& list, bool placed) {
  Facts facts;
  std::istringstream words(list);
  for (std::string word; words >> word;) {
    const Cell cell = (word.at(1) - '1') * 9 + (word.at(2) - '1');
    facts.push_back(placed ? Fact::digitIs(cell, word[0] - '0') : Fact::digitNot(cell, {word[0] - '0'}));
  }
  return facts;
}

State positionOf(std::string digits, const std::string& struck) {
  State state(puzzleOf(9, "", "classic"));
  std::erase(digits, '+');
  for (Cell cell = 0; cell < 81; ++cell) {
    if (digits.at(cell) != '.' && digits[cell] != '0') state.apply(Fact::digitIs(cell, digits[cell] - '0'));
  }
  state.apply(factsIn(struck, false));
  return state;
}

/// The library has rectangles from which a candidate of the pair is already gone. Here a loop needs both in
/// every cell, as on the rating's scale, since a clue may have struck the other.
bool differsByDefinition(const std::string& code) { return code.starts_with("060") && code.ends_with("-2"); }

}  // namespace

TEST_CASE("each technique finds the results of HoDoKu's library, and nothing where it must fail",
          "[hodoku]") {
  const std::string path = sourcePath("../shared/data/outside/classic/hodoku-reglib-1.3.txt");
  if (!std::filesystem::exists(path)) {
    // Catch2 2 cannot skip a test, so tests/CMakeLists.txt has CTest look for these words.
    WARN("Skipped: HoDoKu's library is not in ../shared");
    return;
  }
  std::istringstream lines(contentOf(path));
  int checked = 0;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream parts(line);
    std::array<std::string, 7> field;
    for (std::string& each : field) std::getline(parts, each, ':');
    const auto names = kTechniques.find(field[1].substr(0, 4));
    if (!line.starts_with(':') || names == kTechniques.end() || differsByDefinition(field[1])) continue;
    INFO(line);
    const State before = positionOf(field[3], field[4]);
    State after = before;
    std::size_t moves = 0;
    for (const std::string& name : names->second) {
      for (const Move& move : movesOf(techniqueNamed(name), before)) {
        after.apply(move.concludes);
        ++moves;
      }
    }
    const bool mustFail = field[1].ends_with("-x");
    CHECK((mustFail ? moves == 0
                    : after.knows(factsIn(field[5], false)) && after.knows(factsIn(field[6], true))));
    ++checked;
  }
  WARN(checked << " positions");
  CHECK(checked > 700);
}

}  // namespace dueldoku::test
