// Sight lines and counts in links: small arrows, and circles or squares round a digit.
#include "dueldoku/clues/counts/tally.hpp"
#include "dueldoku/clues/folders.hpp"
#include "dueldoku/formats/sudokupad/link_style.hpp"

namespace dueldoku::clues::counts {
namespace {

using sudokupad::Mark, sudokupad::Meaning, sudokupad::RuleFinder, sudokupad::Sentence, sudokupad::Sentences,
    sudokupad::Shape, sudokupad::Vocabulary;

constexpr std::string_view kCounting =
    "count counts indicates indicate gives give shows show equals equal total how many same own belong "
    "belongs region including includes include itself up ";
constexpr std::string_view kLooking =
    "arrow arrows arrow's direction directions indicated all combined together see sees seen visible can "
    "unbroken uninterrupted until reaches border borders ";

Meaning tallyMeaning(const ClueKind& kind, std::vector<Shape> shapes) {
  const auto clues = [&kind](const Mark& mark, const Grid& /*grid*/) {
    // A circle or square that is a sight line looks north, east, south and west.
    constexpr Values kStraightBearings{0, 2, 4, 6};
    Fact clue{
        .kind = Fact::Kind::Clue, .a = mark.cells.front(), .cells = {mark.cells.front()}, .clueKind = &kind};
    if (kind.form == ClueKind::Form::CellAndBearings)
      clue.values = mark.sketch.arrows.empty() ? kStraightBearings : mark.sketch.arrows;
    return Facts{clue};
  };
  return {kind.name, std::move(shapes), clues, &kind};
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
  const std::string seeing = words + "can combined together until reaches border borders first";
  constexpr std::string_view kSees = "see sees seen visible";
  if (fits(sentence, {"region", kItself, kSees, "row horizontally", "column vertically"}, seeing))
    return &kSight;
  return nullptr;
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

void findTallyRules(RuleFinder& rules) {
  // As in "Region borders block the view".
  const Sentences blocking =
      rules.find({"block blocks obstruct obstructs", "vision view sight", "region regions border borders"},
                 "different other line immediately therefore prevent along path contributing count arrow "
                 "arrow's direction");
  for (const Sentence& sentence : rules.sentences()) {
    const std::string frame = frameNamedIn(sentence);
    Shape shape = Shape::Arrows;
    const ClueKind* kind = sightIn(sentence, !blocking.empty());
    if (kind == nullptr && !frame.empty() && !Vocabulary("cell cells cage cages").has(frame)) {
      shape = frame.starts_with("square") ? Shape::Squares : Shape::Circles;
      kind = countIn(sentence, frame);
    }
    if (kind == nullptr) continue;
    const bool looks = kind->form == ClueKind::Form::CellAndBearings;
    rules.adopt(shape, kind->name, {{&sentence}, looks ? blocking : Sentences()});
  }
}

}  // namespace

sudokupad::LinkStyle linkStyle() {
  return {{tallyMeaning(kAround, {Shape::Circles, Shape::Squares}),
           tallyMeaning(kBeside, {Shape::Circles, Shape::Squares}),
           tallyMeaning(kSight, {Shape::Circles, Shape::Squares, Shape::Arrows}),
           tallyMeaning(kSightAhead, {Shape::Arrows})},
          findTallyRules};
}

}  // namespace dueldoku::clues::counts
