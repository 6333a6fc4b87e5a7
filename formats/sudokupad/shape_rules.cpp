#include "dueldoku/formats/sudokupad/shape_rules.hpp"

#include <algorithm>

#include "dueldoku/clues/cages/cage.hpp"
#include "dueldoku/clues/counts/tally.hpp"
#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku::sudokupad {
namespace {

/// Words that hold a sentence together, and say nothing of its rule.
constexpr std::string_view kGlue =
    "a an the and of in on to with within from that this those these it its is are be must as by for any "
    "each "
    "every which if then there nb note also s digit digits number numbers cell cells cell's ";
constexpr std::string_view kCounting =
    "count counts indicates indicate gives give shows show equals equal total how many same own belong "
    "belongs "
    "region including includes include itself up ";
constexpr std::string_view kLooking =
    "arrow arrows arrow's direction directions indicated all combined together see sees seen visible can "
    "unbroken uninterrupted until reaches border borders ";

/// Whether the sentence has one of each group of `needed` words, and otherwise only `allowed` ones.
bool fits(const Sentence& sentence, std::initializer_list<std::string_view> needed,
          const std::string& allowed) {
  std::string all = std::string(kGlue) + allowed;
  for (const std::string_view group : needed) all.append(" ").append(group);
  const Vocabulary vocabulary(all);
  return std::ranges::all_of(needed, [&](std::string_view group) { return sentence.says(group); }) &&
         std::ranges::all_of(sentence.words, [&](const std::string& word) { return vocabulary.has(word); });
}

/// What the setter calls the shape in "a digit in a circle", which may be a name of their own such as "sun".
std::string frameNamedIn(const Sentence& sentence) {
  if (sentence.says("circled")) return "circle";
  const std::vector<std::string>& words = sentence.words;
  for (std::size_t at = 0; at + 3 < words.size(); ++at) {
    if (Vocabulary("digit digits number").has(words[at]) && Vocabulary("in on").has(words[at + 1]))
      return Vocabulary("a an the each").has(words[at + 2]) ? words[at + 3] : words[at + 2];
  }
  return "";
}

/// The kind that the sentence gives to a circle or square.
const ClueKind* countIn(const Sentence& sentence, const std::string& frame) {
  const std::string words = std::string(kCounting) + "circled " + frame + " " + frame + "s ";
  constexpr std::string_view kItself = "including includes";
  if (fits(sentence, {"region", kItself, "3x3 surrounding"},
           words + "square area centered centred nine 9 eight 8"))
    return &kAround;
  if (fits(sentence, {"region", kItself, "orthogonal orthogonally", "adjacent neighbo*"}, words + "four 4"))
    return &kBeside;
  if (fits(sentence, {"region", kItself, "see sees seen visible", "row", "column"},
           words + "can combined together until reaches border borders"))
    return &kSight;
  return nullptr;
}

/// As in "Region borders block the view".
bool saysViewIsBlocked(const Sentence& sentence) {
  return fits(
      sentence, {"block blocks obstruct obstructs", "vision view sight", "region regions border borders"},
      "different other line immediately therefore prevent further along path contributing count arrow "
      "arrow's direction");
}

const ClueKind* sightIn(const Sentence& sentence, bool viewIsBlocked) {
  const std::string words = std::string(kCounting).append(kLooking);
  if (fits(sentence, {"region", "arrow", "direction", "next", "n x", "exactly only"}, "same circle"))
    return &kSightAhead;
  if (!viewIsBlocked && !sentence.says("see sees seen visible unbroken uninterrupted")) return nullptr;
  if (fits(sentence, {"region", "arrow arrows", "excluding", "itself"}, words)) return &kSightAhead;
  return fits(sentence, {"region", "arrow arrows", "including includes", "itself"}, words) ? &kSight
                                                                                           : nullptr;
}

void readCounts(std::vector<Sentence>& sentences, Meanings& meanings) {
  const bool viewIsBlocked = std::ranges::any_of(sentences, saysViewIsBlocked);
  for (Sentence& sentence : sentences) {
    const std::string frame = frameNamedIn(sentence);
    Shape shape = Shape::Arrows;
    const ClueKind* kind = sightIn(sentence, viewIsBlocked);
    if (kind == nullptr && !frame.empty() && !Vocabulary("cell cells cage cages").has(frame)) {
      shape = frame.starts_with("square") ? Shape::Squares : Shape::Circles;
      kind = countIn(sentence, frame);
    }
    if (kind != nullptr && meanings.kinds.emplace(shape, kind).second) sentence.understood = true;
  }
  const bool anySight = std::ranges::any_of(
      meanings.kinds, [](const auto& each) { return each.second->form == ClueKind::Form::CellAndBearings; });
  for (Sentence& sentence : sentences) sentence.understood |= anySight && saysViewIsBlocked(sentence);
}

/// A cage needs both its sum and the word that its digits differ, which a setter may give in separate
/// sentences.
void readCages(std::vector<Sentence>& sentences, Meanings& meanings) {
  constexpr std::string_view kCages = "cage cages";
  const std::string words =
      "killer cage's sum sums add up total totals value small clue given shown show their indicated top "
      "upper left "
      "corner standard normal rules apply";
  std::vector<Sentence*> used;
  bool sums = false;
  bool differ = false;
  bool inOneRegion = false;
  for (Sentence& sentence : sentences) {
    const bool noRepeat =
        fits(sentence, {kCages, "not cannot can't don't without", "repeat repeats repeating"},
             words + " do may can");
    const bool plain = fits(sentence, {kCages, "sum sums add total killer"}, words);
    const bool inside =
        fits(sentence, {kCages, "contained lies lie", "one single", "region"}, "entirely fully");
    if (noRepeat || plain || inside) used.push_back(&sentence);
    sums = sums || plain || (noRepeat && sentence.says("sum sums add total"));
    differ = differ || noRepeat || inside || (plain && sentence.says("killer"));
    inOneRegion = inOneRegion || inside;
  }
  if (!sums || !differ || !meanings.kinds.emplace(Shape::Cages, &kCage).second) return;
  meanings.cagesInOneRegion = inOneRegion;
  for (Sentence* sentence : used) sentence->understood = true;
}

}  // namespace

void readShapeRules(std::vector<Sentence>& sentences, Meanings& meanings) {
  for (const ClueKind* kind : kindsInLinks()) {
    const auto own = std::ranges::find(sentences, ruleOf(*kind), &Sentence::text);
    if (own != sentences.end() && meanings.kinds.emplace(shapeOf(*kind), kind).second) own->understood = true;
  }
  readCounts(sentences, meanings);
  readCages(sentences, meanings);
}

bool isOverruled(const Sentence& sentence, const Meanings& chosen) {
  return std::ranges::any_of(chosen.kinds, [&](const auto& each) {
    const std::string_view plural = nameOf(each.first);
    return sentence.says(std::string(plural.substr(0, plural.size() - 1)) + "*");
  });
}

}  // namespace dueldoku::sudokupad
