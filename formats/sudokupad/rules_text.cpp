#include "dueldoku/formats/sudokupad/rules_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "dueldoku/formats/lookalikes.hpp"
#include "dueldoku/formats/plain_text.hpp"
#include "dueldoku/formats/puzzle_parts.hpp"

namespace dueldoku::sudokupad {
namespace {

/// An outline cannot show which pieces make up one region, so our links say it in a sentence that starts so.
constexpr std::string_view kPiecesRemark = "One region is made of the pieces at";

/// Words to look for. One that ends in "*" stands for all that start so.
class Vocabulary {
 public:
  explicit Vocabulary(std::string_view words) : words_(wordsOf(words)) {}

  bool has(std::string_view word) const {
    return std::any_of(words_.begin(), words_.end(), [&](std::string_view each) {
      return each.ends_with('*') ? word.starts_with(each.substr(0, each.size() - 1)) : word == each;
    });
  }
  bool meets(const std::vector<std::string>& sentence) const {
    return std::any_of(sentence.begin(), sentence.end(), [&](const std::string& word) { return has(word); });
  }

 private:
  std::vector<std::string_view> words_;
};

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
      "chaos construction divide* partition* split orthogonal* connected contiguous consisting consists size "
      "determin* "
      "deduc* discover* find* found solver you your part their some given drawn line lines border separate* "
      "teile unterteile zerlege zusammenhängend* verbunden* bestimm* größe"};
  Vocabulary negation{"not no never cannot can't don't doesn't without nicht kein* ohne"};
  Vocabulary repetition{"repeat* repetition* twice duplicate* wiederhol* doppelt"};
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

std::vector<std::string> wordsIn(std::string_view sentence) {
  std::string plain;
  for (std::string_view rest = sentence; !rest.empty();) {
    const char32_t code = takeUtf8(rest);
    const char like = lookalikeOf(code);
    // Letters of any script are kept; emoji and bullets are not words.
    if (like == kNoLookalike && code >= U'À' &&
        (code < U'\u2000' || (code >= U'\u3040' && code < U'\uFE00'))) {
      appendUtf8(plain, code);
    } else {
      plain += isLetter(like) || isDigit(like) || like == '\'' ? like : ' ';
    }
  }
  const std::string lower = lowerCase(plain);
  std::vector<std::string> words;
  for (const std::string_view word : wordsOf(lower)) {
    // An apostrophe belongs to a word only inside it.
    const std::size_t first = word.find_first_not_of('\'');
    if (first != std::string_view::npos)
      words.emplace_back(word.substr(first, word.find_last_not_of('\'') + 1 - first));
  }
  return words;
}

std::vector<std::string> sentencesOf(std::string_view text) {
  std::vector<std::string> sentences(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("i.e.") || rest.starts_with("e.g.")) {
      sentences.back().append(rest.substr(0, 4));
      at += 3;
    } else if (rest.size() > 1 && rest[0] == '\n' && rest[1] >= 'a' && rest[1] <= 'z') {
      sentences.back() += ' ';
    } else if (rest.starts_with("\\n") || isOneOf(text[at], ".!?\n")) {
      if (rest.starts_with("\\n")) ++at;
      if (!sentences.back().empty()) sentences.emplace_back();
    } else {
      sentences.back() += text[at];
    }
  }
  return sentences;
}

/// The bounds of the digits, the size in words, and the measures of the grid or a box.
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
  // "Digits may repeat" and "normal rules do not apply" have no strange word.
  if (words.negation.meets(sentence) != words.repetition.meets(sentence)) return false;
  return std::all_of(sentence.begin(), sentence.end(), [&](const std::string& word) {
    return words.plain.has(word) || words.chaos.has(word) || words.negation.has(word) ||
           words.repetition.has(word) || statesSize(word, sentence, size);
  });
}

/// Setters word the duels in many ways, so one word in four may be new to us.
bool isDuelRule(const std::vector<std::string>& sentence, int size) {
  const Vocabularies& words = vocabularies();
  if (!words.duelTopic.meets(sentence) || words.otherVariants.meets(sentence) ||
      words.repetition.meets(sentence))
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

}  // namespace

RulesText readRulesText(std::string_view text, int size) {
  constexpr std::size_t kLongestRules = 50'000;
  if (text.size() > kLongestRules) return {.isEmpty = false, .strangeSentences = {std::string(text)}};
  const std::vector<std::string> all = wordsIn(text);
  const auto says = [&](std::string_view words) { return Vocabulary(words).meets(all); };
  RulesText rules{.isEmpty = all.empty()};
  const bool regions = says("region* gebiet*");
  rules.saysDuels = regions && (says("duel*") || (says("loser* losing") && says("border*")));
  rules.saysChaos = says("chaos") || (regions && says("determin* deduc* discover* find* found bestimm*"));
  rules.saysDivided = regions && says("divide* partition* split teile unterteile zerlege");
  rules.saysBoxes = says("box boxes normal* standard* classic usual regular üblich*");
  for (const std::string& sentence : sentencesOf(text)) {
    const std::vector<std::string> words = wordsIn(sentence);
    const bool numbering = words.size() == 1 && holdsOnly(words.front(), "0123456789");
    if (trimmed(sentence).starts_with(kPiecesRemark)) continue;
    if (!numbering && !isPlainRule(words, size) && !(rules.saysDuels && isDuelRule(words, size)))
      rules.strangeSentences.emplace_back(trimmed(sentence));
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
    return text;
  }
  std::string text = fmt::format(
      "Chaos Construction: Divide the grid into {0} regions of {0} orthogonally connected cells. Place the "
      "digits 1 to "
      "{0} once each in every row, column and region.",
      board.size);
  if (std::any_of(puzzle.clues.begin(), puzzle.clues.end(),
                  [&](const Fact& clue) { return isBorder(clue, board.grid()); }))
    text += " Some region borders are given as thick lines.";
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
