// Bytes to text: every encoding that people's editors save, and rows of CSV.
#include "catch.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_reader.hpp"
#include "dueldoku/formats/text_decoder.hpp"
#include "support.hpp"

namespace dueldoku::test {
namespace {

std::string utf16Bytes(std::u16string_view units, bool bigEndian) {
  std::string bytes;
  for (const char16_t unit : units) {
    const auto high = static_cast<char>(unit >> 8U);
    const auto low = static_cast<char>(unit & 0xFFU);
    bytes.append({bigEndian ? high : low, bigEndian ? low : high});
  }
  return bytes;
}

}  // namespace

TEST_CASE("a file saved as Windows-1252 keeps its quotes, dashes and signs") {
  CHECK(readPuzzle(contentOf(sourcePath("tests/data/cp1252.duel")), "f").title == "Tom’s “Duel” – 5€ Œuvre…");
}

TEST_CASE("every letter of Latin-1 is itself, also beside UTF-8 and at the very end") {
  for (char32_t code = 0xA0; code <= 0xFF; ++code) {
    std::string expected = "Räte ";
    appendUtf8(expected, code);
    CHECK(decodeText(std::string("Räte ").append(1, static_cast<char>(code)), "f") == expected);
  }
  CHECK(decodeText("A\xF1o, Citt\xE0, O\xF9", "f") == "Año, Città, Où");
  // Windows-1252 has no character 0x81, and these four bytes would lie beyond Unicode as UTF-8.
  CHECK(decodeText("a\x81 \xF5\x80\x80\x80", "f") == "a\uFFFD õ€€€");
}

TEST_CASE("UTF-16 is read in either byte order, with or without its mark") {
  for (const bool bigEndian : {false, true}) {
    CHECK(decodeText(utf16Bytes(u"\uFEFFRäte 🧩\r\n", bigEndian), "f") == "Räte 🧩\n");
    CHECK(decodeText(utf16Bytes(u"Räte 🧩\r", bigEndian), "f") == "Räte 🧩\n");
    CHECK(decodeText(utf16Bytes(std::u16string(u"ab").append(1, 0xD800) + u"c", bigEndian), "f") ==
          "ab\uFFFDc");
    CHECK_THROWS_AS(decodeText(utf16Bytes(u"\uFEFFab", bigEndian) + "c", "f"), InputError);
  }
}

TEST_CASE("a text is the same wherever its bytes are cut in two") {
  const std::string text = "Räte 🧩 – 5€";
  for (const std::string& bytes :
       {"\uFEFF" + text, std::string("R\xE4te 🧩 \x96 5\x80"), utf16Bytes(asUtf16(text), true)}) {
    for (std::size_t cut = 0; cut <= bytes.size(); ++cut) {
      TextDecoder decoder;
      std::string decoded = decoder.add(bytes.substr(0, cut));
      decoded += decoder.add(bytes.substr(cut));
      CHECK(decoded + decoder.finish("f") == text);
    }
  }
}

TEST_CASE("a picture is named as one") {
  CHECK_THROWS_WITH(readPuzzles("\x89PNG\r\n", "f"),
                    "f: it is a picture, which cannot be read; type the puzzle as a text grid");
}

TEST_CASE("a title with a line end in a CSV file is one puzzle's title") {
  const std::vector<PuzzleEntry> entries =
      readPuzzles(contentOf(sourcePath("tests/data/newline-title.csv")), "f");
  REQUIRE(entries.size() == 1);
  CHECK(entries[0].puzzle.value().title == "Morning one");
  CHECK(entries[0].puzzle.value().clues.size() == 24);
}

TEST_CASE("a fault in a row of CSV has its line and column, and the next row is read") {
  const std::vector<PuzzleEntry> entries = readPuzzles(
      "title,puzzle\n\"ä\nö\", \"1.5.............\"\n6\" tall,1.3..4.2.1.3....\n\"open,1.3..4.2.1.3....\n"
      "last,1.3..4.2.1.3....",
      "f");
  REQUIRE(entries.size() == 4);
  CHECK(entries[0].error.starts_with("f:3:8: r1c3 holds \"5\""));
  CHECK(entries[1].puzzle.value().title == "6\" tall");
  CHECK(entries[2].error == "f:5:2: the quote that opens this field is not closed");
  CHECK(entries[3].puzzle.value().title == "last");
}

TEST_CASE("a row of CSV whose title is a number such as #1 is no comment") {
  const std::vector<PuzzleEntry> entries = readPuzzles(
      "title,puzzle\n#1,1.3..4.2.1.3....\n# left out,1.3..4.2.1.3....\n#2,1.3..4.2.1.3....\n", "f");
  REQUIRE(entries.size() == 2);
  CHECK((entries[0].title == "#1" && entries[1].title == "#2"));
}

}  // namespace dueldoku::test
