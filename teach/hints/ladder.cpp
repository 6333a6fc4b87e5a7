#include "dueldoku/teach/hints/ladder.hpp"

#include <algorithm>

#include "dueldoku/explain/words/fact_words.hpp"
#include "dueldoku/explain/words/symbols.hpp"
#include "dueldoku/teach/hints/place.hpp"
#include "dueldoku/teach/hints/veil.hpp"
#include "dueldoku/teach/learn/lessons.hpp"

namespace dueldoku {
namespace {

/// More places than this are no longer somewhere to look.
constexpr std::size_t kMostPlaces = 3;

class Ladder {
 public:
  Ladder(const Hint& hint, const Tutor& tutor)
      : hint_(hint), tutor_(tutor), grid_(hint.puzzle.board.grid()) {}

  Rung at(int level) && {
    if (hint_.judgement.verdict == Judgement::Verdict::Unknown) add(say::message("hint.unchecked"));
    if (hint_.kind == Hint::Kind::Mistake) {
      addMistakes();
    } else if (hint_.kind != Hint::Kind::Move) {
      add(say::message(hint_.path.outOfWork ? "hint.out-of-work"
                                            : std::string("hint.").append(nameOf(hint_.kind))));
    } else if (level == kTopLevel) {
      rung_.steps = hint_.path.steps;
      listTechniques();
    } else {
      addPlaces();
      if (level >= kIdeaLevel) addIdeas();
      if (level >= kArgumentLevel) rung_.steps = veiled(hint_.path, tutor_);
    }
    return std::move(rung_);
  }

 private:
  std::string prose(const Phrase& phrase) const {
    return tutor_.language.prose(phrase, contextOf(hint_.puzzle));
  }
  void add(const Phrase& sentence) { rung_.sentences.push_back(prose(sentence)); }

  /// Mark by mark, as the player made them.
  Phrase sayMarks(const Facts& marks) const {
    Phrase list = say::allOf();
    for (const Fact& mark : marks) list.add(say::message("hint.mark").with("fact", sayFact(mark, grid_)));
    return list;
  }

  void addMistakes() {
    const Facts& mistakes = hint_.judgement.mistakes;
    const char* key = mistakes.size() == 1 ? "hint.mistake" : "hint.mistakes";
    add(say::message(hint_.judgement.verdict == Judgement::Verdict::Incompatible ? "hint.incompatible" : key)
            .with("marks", sayMarks(mistakes)));
    for (const Fact& mark : mistakes) {
      for (const Cell cell : mark.mentions()) rung_.area.push_back(cell);
    }
    if (hint_.suspects.empty()) return;
    rung_.steps = hint_.path.steps;
    add(say::message(rung_.steps.empty() ? "hint.no-why" : "hint.why")
            .with("marks", sayMarks(hint_.suspects)));
  }

  void addPlaces() {
    const State state(hint_.path.puzzle);
    const Steps& steps = hint_.path.steps;
    std::vector<std::string> named;
    std::vector<Phrase> places;
    for (const Step& step : steps) {
      const Place place = placeOf(step, tutor_.technique(step.technique).sites, hint_.puzzle, state);
      std::string words = prose(place.words);
      if (named.size() == kMostPlaces || std::find(named.begin(), named.end(), words) != named.end())
        continue;
      named.push_back(std::move(words));
      places.push_back(place.words);
      rung_.area.insert(rung_.area.end(), place.cells.begin(), place.cells.end());
    }
    Phrase sentences = say::sentences({say::message("hint.look").with("place", places.front())});
    if (places.size() > 1)
      sentences.add(say::message("hint.then").with("places", say::allOf({places.begin() + 1, places.end()})));
    if (steps.size() > 1)
      sentences.add(say::message("hint.length").with("count", static_cast<int>(steps.size())));
    add(sentences);
  }

  void listTechniques() {
    std::vector<std::string>& names = rung_.techniques;
    for (const Step& step : hint_.path.steps) {
      if (std::find(names.begin(), names.end(), step.technique) == names.end())
        names.push_back(step.technique);
    }
  }

  void addIdeas() {
    listTechniques();
    for (const std::string& name : rung_.techniques) {
      Phrase sentences =
          say::sentences({say::message(name == rung_.techniques.front() ? "hint.idea" : "hint.next-idea")
                              .with("technique", tutor_.language.titleOf(name))});
      if (const std::optional<Lesson> lesson = lessonOn(name, tutor_.language))
        sentences.add(say::text(lesson->idea));
      add(sentences);
    }
  }

  const Hint& hint_;
  const Tutor& tutor_;
  const Grid& grid_;
  Rung rung_;
};

}  // namespace

Rung rungOf(const Hint& hint, int level, const Tutor& tutor) {
  Rung rung = Ladder(hint, tutor).at(level);
  std::sort(rung.area.begin(), rung.area.end());
  rung.area.erase(std::unique(rung.area.begin(), rung.area.end()), rung.area.end());
  return rung;
}

}  // namespace dueldoku
