#include "dueldoku/formats/sudokupad/rules_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dueldoku/engine/complaints.hpp"
#include "dueldoku/engine/input_error.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"
#include "dueldoku/formats/sudokupad/duel_rules.hpp"
#include "dueldoku/formats/sudokupad/spelled_clues.hpp"

namespace dueldoku::sudokupad {
namespace {

/// An outline cannot show which pieces make up one region, so our links say it in a sentence that starts so.
constexpr std::string_view kPiecesRemark = "One region is made of the pieces at";

struct Vocabularies {
  Vocabulary plain{
      "a an the and or in into of to from with within by for so such that that's this it it's is are be been "
      "must should "
      "can may do does also as on up through per each every all any exactly only just once one time ie i e g "
      "clues which "
      "its "
      "normal standard classic usual regular ordinary basic plain traditional irregular jigsaw sudok* rule "
      "rules apply "
      "applies fill* place* put enter* write complete contain* appear* occur* hold* has have use* digit "
      "digits number "
      "numbers set grid cell cells row rows column columns box boxes block blocks region regions marked "
      "outlined bold "
      "boldly thick indicated borders bordered shaped irregularly good luck enjoy fun puzzle "
      "es die der das den dem ein eine einem einer und oder von bis mit aus so dass sodass jede* alle genau "
      "einmal muss "
      "müssen sind ist gelten gilt normale* üblich* standard* regeln fülle trage enthält enthalten vorkomm* "
      "kommt vor "
      "ziffer ziffern zahl zahlen gitter zelle zellen feld felder feldern zeile zeilen spalte spalten "
      "regionen gebiet* viel spaß"};
  Vocabulary chaos{
      "chaos construction divide* partition* split orthogonal* connected contiguous consist* collection "
      "comprised shape size "
      "determin* "
      "deduc* discover* find* found solver you your part their some given drawn line lines border separate* "
      "located location position region's puzzle's formed sets few segments already constructed though there "
      "solid black boundaries "
      "teile unterteile zerlege zusammenhängend* verbunden* bestimm* größe"};
  Vocabulary negation{"not no non never cannot can't don't doesn't without nicht kein* ohne"};
  Vocabulary repetition{"repeat* repetition* overlap* twice duplicate* wiederhol* doppelt"};
  Vocabulary duelTopic{
      "duel* border* boundar* edge edges arrow* diamond* score* scoring point* penalt* run runs sequence* "
      "win wins winner* "
      "winning won lose* losing lost loss* tie ties tied draw draws drawn rim perimeter region* "
      "grenz* pfeil* raute* punkt* strafpunkt* gesamtpunkt* zellenfolge* gewinn* verlier* sieg* "
      "unentschieden"};
  Vocabulary duelDetail{
      "between two three different both side sides either other others other's another opposite neighbo* "
      "adjacent straight "
      "away next nearest first until stop* end* start* begin* even if when where whether while but then than "
      "there they them "
      "these those at out over towards toward along further back comes take* get* gain* receiv* award* earn* "
      "give* "
      "sum* total* add* larger higher greater bigger smaller lower less more most equal* same length count* "
      "many amount "
      "x n plus minus positive negative zero nothing neither nor small little right bottom corner mark* "
      "indicat* show* "
      "denot* mean* say* unmarked necessarily possible let fight* compar* cell's region's direction* "
      "consider* "
      "result* outcome value* example cancel* involved directly immediately respective* will case outer "
      "outside clue* "
      "wherever whenever meet* reach* look* see* seen uninterrupted unbroken belong* counts because since "
      "zwischen zwei verschieden* beide* seite* nächste* gerade* linie summe* ziffernsumme* größer* höher* "
      "kleine* gleich* "
      "anzahl länge erhält erhalten bekommt zeig* markier* gibt an auf am im zur zum des bei wenn wird "
      "werden findet statt "
      "rechte* untere* unten rechts ecke gegeben rand hat diese* ihre* als weg"};
  /// What a rule cannot do without. A sentence that has none of these is a story or a greeting.
  Vocabulary ruleTerms{
      "digit* number* value* cell* row rows column* box boxes grid square* line* clue* rule* constraint* "
      "sudok* sum* "
      "total* adjacent orthogonal* neighbo* even path* equal* same different must may cannot apply applies "
      "each every "
      "allowed contain* ziffer* zahl* zelle* feld* zeile* spalte* gebiet* gitter raster linie* regel* muss "
      "müssen darf "
      "dürfen jede* gleich* gerade* benachbart* gilt gelten"};
  /// Enough of these show that a sentence is English or German, where we would know a rule's terms.
  Vocabulary commonWords{
      "the a an i my me we our you your this it he she his her they to for of in on with and or is was has "
      "had have "
      "thanks thank happy dear please der die das und ich mein* für ist war ein eine mit danke viel liebe*"};
  /// Each names a rule of its own, however familiar the words round it.
  Vocabulary otherVariants{
      "knight* king* bishop* queen* anti* diagonal* thermo* killer cage cages whisper* renban* kropki dot "
      "dots circle* "
      "consecutive* nonconsecutive odd prime* parity fog* sandwich* palindrom* skyscraper* loop* snake* "
      "shade* shading "
      "colour* color* product* ratio differ difference* double* liar* lie lies wrogn toroidal wrap* touch* "
      "symmetr* "
      "springer* könig* käfig* kreis* nebel* ungerade*"};
};

const Vocabularies& vocabularies() {
  static const Vocabularies all;
  return all;
}

/// Whether the word is a figure that any rules for this grid may have: the 1 and N of "1 to N", N in words,
/// or the measures of the grid or a box.
bool statesSize(const std::string& word, const std::vector<std::string>& sentence, int size) {
  constexpr std::array<std::string_view, 6> kSizeWords{"four vier",    "five fünf",  "six sechs",
                                                       "seven sieben", "eight acht", "nine neun"};
  const std::string largest = std::to_string(size);
  if (word == "1") return size == 0 || std::find(sentence.begin(), sentence.end(), largest) != sentence.end();
  if (size == 0) return isDigit(word.front());
  if (word == largest || word == fmt::format("{0}x{0}", size) || word == "n") return true;
  if (size <= kLargestChaosSize && Vocabulary(kSizeWords.at(size - kSmallestSize)).has(word)) return true;
  for (int height = 2; height < size; ++height) {
    if (size % height == 0 && word == fmt::format("{}x{}", height, size / height)) return true;
  }
  return false;
}

bool isPlainRule(const std::vector<std::string>& sentence, int size) {
  const Vocabularies& words = vocabularies();
  // "Digits may repeat" and "normal rules do not apply" change the rules in familiar words. So a denial and a
  // word for repeating are allowed only together.
  if (words.negation.meets(sentence) != words.repetition.meets(sentence)) return false;
  return std::all_of(sentence.begin(), sentence.end(), [&](const std::string& word) {
    return words.plain.has(word) || words.chaos.has(word) || words.negation.has(word) ||
           words.repetition.has(word) || statesSize(word, sentence, size);
  });
}

/// Setters word the duels in many ways, so one word in four may be new to us.
bool isDuelRule(const Sentence& whole, int size) {
  const std::vector<std::string>& sentence = whole.words;
  const Vocabularies& words = vocabularies();
  if (!words.duelTopic.meets(sentence) || words.otherVariants.meets(sentence) ||
      words.repetition.meets(sentence) || changesDuels(whole))
    return false;
  // That all marks are given is a rule that we do not have.
  const bool allGiven = Vocabulary("all every alle").meets(sentence) &&
                        Vocabulary("given shown drawn marked gegeben").meets(sentence) &&
                        Vocabulary("arrows diamonds ties scores pfeile rauten").meets(sentence);
  if (allGiven && !words.negation.meets(sentence)) return false;
  const auto isStrange = [&](const std::string& word) {
    return !words.plain.has(word) && !words.chaos.has(word) && !words.negation.has(word) &&
           !words.duelTopic.has(word) && !words.duelDetail.has(word) && word != "0" &&
           !statesSize(word, sentence, size);
  };
  return 4 * static_cast<std::size_t>(std::count_if(sentence.begin(), sentence.end(), isStrange)) <=
         sentence.size();
}

bool isStory(const Sentence& sentence) {
  const Vocabularies& known = vocabularies();
  const std::vector<std::string>& words = sentence.words;
  const auto isFigure = [](const std::string& word) {
    const bool year = word.size() == 4 && holdsOnly(word, "0123456789");
    return holdsAnyOf(word, "0123456789") && !year;
  };
  const auto common =
      std::ranges::count_if(words, [&](const std::string& word) { return known.commonWords.has(word); });
  return !known.ruleTerms.meets(words) && !known.duelTopic.meets(words) &&
         !known.otherVariants.meets(words) && std::ranges::none_of(words, isFigure) &&
         4 * common >= std::ssize(words);
}

/// Whether the sentence only repeats the one before it, in other words or by an example.
bool restates(const Sentence& sentence) {
  const std::string text = lowerCase(sentence.text);
  return std::ranges::any_of(std::array{"ie ", "ie,", "i.e.", "eg ", "eg,", "e.g.", "example", "for example"},
                             [&](const char* opening) { return text.starts_with(opening); });
}

/// The number of an item in a list, what SudokuPad shows for missing rules, or our own word on regions in
/// pieces.
bool saysNothingNew(const Sentence& sentence) {
  return (sentence.words.size() == 1 && holdsOnly(sentence.words.front(), "0123456789")) ||
         sentence.text.starts_with("No rules provided") || sentence.text.starts_with(kPiecesRemark);
}

RulesText topicsOf(const std::vector<Sentence>& sentences) {
  const auto says = [&](std::string_view words) {
    return std::ranges::any_of(sentences, [&](const Sentence& each) { return each.says(words); });
  };
  const bool regions = says("region* gebiet*");
  return {
      .saysDuels = regions && (says("duel*") || (says("loser* losing") && says("border*"))),
      .saysChaos = says("chaos") ||
                   (regions && says("determin* deduc* discover* find* found located construct* bestimm*")),
      .saysDivided = regions && says("divide* partition* split teile unterteile zerlege"),
      .saysBoxes =
          says("box boxes") || (says("normal* standard* classic usual regular üblich*") && !regions)};
}

/// Whether the sentence speaks of a shape whose meaning the user has chosen, and so is overruled.
bool isOverruled(const Sentence& sentence, const Meanings& chosen) {
  return std::ranges::any_of(chosen.shapes,
                             [&](const auto& each) { return sentence.says(wordsFor(each.first)); });
}

/// The rules of regions and duels have words such as "line" too. So a sentence in their words may still add
/// to the rule of a shape, as "Each line is in one region" does.
bool mayAddToShape(const Sentence& sentence, const RulesText& rules) {
  if (sentence.says("straight thick bold black")) return false;
  return std::ranges::any_of(rules.meanings.shapes, [&](const auto& each) {
    const Shape shape = plainShapeOf(each.first);
    const bool likeDuelMark = shape == Shape::Arrows || shape == Shape::LongArrows || shape == Shape::Squares;
    return !(rules.saysDuels && likeDuelMark) && sentence.says(wordsFor(shape));
  });
}

std::string shapeRulesOf(const Puzzle& puzzle) {
  ShapeMeanings drawn;
  for (const Fact& clue : puzzle.clues) {
    if (clue.kind != Fact::Kind::Clue || isSpelledOut(clue, puzzle.board)) continue;
    const auto meaning = std::ranges::find_if(allMeanings(), [&](const Meaning& each) {
      return each.kind != nullptr && isOfKind(clue, *each.kind);
    });
    if (meaning == allMeanings().end())
      throw InputError(
          fmt::format("a SudokuPad link cannot carry a clue of the kind {}", inQuotes(clue.clueKind->name)));
    drawn.emplace(shapeOf(clue.clueKind->sketch(clue)), &*meaning);
  }
  std::string text;
  for (const auto& [shape, meaning] : drawn) text += fmt::format("\n\n{}.", ownRuleOf(shape, *meaning));
  return text;
}

}  // namespace

RulesText readRulesText(std::string_view text, int size, const Meanings& chosen) {
  constexpr std::size_t kLongestRules = 50'000;
  if (text.size() > kLongestRules) return {.strangeSentences = {std::string(text)}};
  std::vector<Sentence> sentences = sentencesOf(text);
  std::erase_if(sentences, saysNothingNew);
  RulesText rules = topicsOf(sentences);
  rules.saysChaos = rules.saysChaos || chosen.regionsToFind;
  rules.meanings = chosen;
  readShapeRules(sentences, rules.meanings);
  bool afterShapeRule = false;
  for (const Sentence& sentence : sentences) {
    const bool example = afterShapeRule && restates(sentence);
    afterShapeRule = example || sentence.understood || isOverruled(sentence, chosen);
    const bool basic = isPlainRule(sentence.words, size) || (rules.saysDuels && isDuelRule(sentence, size));
    if (sentence.understood || (basic && !mayAddToShape(sentence, rules))) continue;
    (afterShapeRule || isStory(sentence) ? rules.passedOver : rules.strangeSentences)
        .push_back(sentence.text);
  }
  return rules;
}

std::string writeRulesText(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  if (board.regionsKnown()) {
    std::string text = fmt::format("Place the digits 1 to {} once each in every row, column and {}.",
                                   board.size, board.rules == Rules::Classic ? "box" : "outlined region");
    for (const std::string& cells : regionsInPieces(board))
      text += fmt::format(" {} {}.", kPiecesRemark, cells);
    return text + shapeRulesOf(puzzle);
  }
  std::string text = fmt::format(
      "Chaos Construction: Divide the grid into {0} regions of {0} orthogonally connected cells. Place the "
      "digits 1 to "
      "{0} once each in every row, column and region.",
      board.size);
  if (std::any_of(puzzle.clues.begin(), puzzle.clues.end(),
                  [&](const Fact& clue) { return isBorder(clue, board.grid()); }))
    text += " Some region borders are given as thick lines.";
  text += shapeRulesOf(puzzle);
  if (!board.hasDuels()) return text;
  return text +
         "\n\nDuelling Regions: Every edge between two regions is a border, and has a duel. On each side, "
         "take the run: "
         "the cells in a straight line away from the border, up to the next border or the rim. The run with "
         "the larger "
         "sum wins. If the losing run has X cells, the winner's cell at the border gets X points and the "
         "loser's cell at "
         "the border gets -X. Equal sums tie, for no points.\n\nAn arrow marks a border and points at the "
         "loser. A "
         "diamond marks a border with a tie. Not all arrows and diamonds are given. A small score in a "
         "cell's lower "
         "right corner is the sum of its points over its borders.";
}

}  // namespace dueldoku::sudokupad
