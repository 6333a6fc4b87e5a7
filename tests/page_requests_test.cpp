// What the page is told of a pasted text, a marked grid, a draft and an exercise's answer.
#include <nlohmann/json.hpp>

#include "catch.hpp"
#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/setter/solve_path.hpp"
#include "dueldoku/setter/standstill.hpp"
#include "dueldoku/teach/hints/progress.hpp"
#include "dueldoku/teach/hints/standing.hpp"
#include "dueldoku/teach/learn/exercise.hpp"
#include "dueldoku/teach/learn/marker.hpp"
#include "dueldoku/teach/reader_words.hpp"
#include "dueldoku/web/requests/requests.hpp"
#include "teaching_support.hpp"

namespace dueldoku::test {
namespace {

nlohmann::json replyOn(const nlohmann::json& request) {
  return nlohmann::json::parse(replyTo(request.dump()));
}

/// The one error, fault or note.
std::string remarkOnReading(const std::string& text, const char* language) {
  const nlohmann::json reply = replyOn({{"ask", "read"}, {"text", text}, {"lang", language}});
  if (reply.contains("error")) return reply["error"];
  return reply[reply["faults"].empty() ? "notes" : "faults"].at(0);
}

Puzzle withMarks(Puzzle puzzle, const std::string& marks) {
  puzzle.marks = factsOf(marks, puzzle.board);
  return puzzle;
}

/// Each digit, border, join or struck candidate that the technique finds, as a player would mark it.
Facts markableFindings(const Practice& practice, Marker& marker) {
  const State state(practice.path.puzzle);
  Moves moves = marker.findings();
  moves.insert(moves.end(), practice.moves.begin(), practice.moves.end());
  Facts findings;
  for (const Move& move : moves) {
    Facts facts = progressOf(state, move.concludes);
    std::ranges::copy_if(move.concludes, std::back_inserter(facts), [&](const Fact& fact) {
      return fact.kind == Fact::Kind::Digit && !state.knows(fact);
    });
    std::ranges::copy_if(facts, std::back_inserter(findings),
                         [&](const Fact& fact) { return std::ranges::count(findings, fact) == 0; });
  }
  return findings;
}

void checkChoices(const Practice& practice, const Exercise& exercise) {
  for (int index = 0; index < static_cast<int>(exercise.claims.size()); ++index) {
    INFO(exercise.choices[index]);
    const Solution solution = tutor().solutionsOf(practice.path.puzzle).examples.at(0);
    const Fact& claim = exercise.claims[index];
    CHECK(solution.satisfies(claim) == (index == exercise.rightChoice));
    // Nobody would pick what the grid already rules out.
    CHECK_FALSE(State(practice.path.puzzle).knows(claim.denial()));
  }
}

}  // namespace

TEST_CASE("the readers' common errors and notes reach the German page in German, with no file name",
          "[teach]") {
  const std::string chaos = "rules: chaos\nsize: 4\n";
  const std::string duels = "rules: duelling-regions\nsize: 4\n";
  const std::vector<std::string> texts{"",
                                       "hello",
                                       "rules: chaos",
                                       "rules: kaos\nsize: 4",
                                       "rules: chaos\nsize: big",
                                       "rules: chaos\nsize: 12",
                                       "rules: classic\nsize: 5",
                                       "rules: classic\nsize: 16",
                                       chaos + "size: 4",
                                       chaos + "arows: r1c1>r1c2",
                                       chaos + "givens r1c1=1",
                                       chaos + "givens: r5c1=1",
                                       chaos + "givens: r1c1=7",
                                       chaos + "givens: r1c1=1 r1c1=2",
                                       chaos + "arrows: r1c1>r1c2",
                                       chaos + "solution: 1234",
                                       chaos + "regions: AABB AABB CCDD CCDD",
                                       duels + "arrows: r1c1>r3c3",
                                       duels + "arrows: r1c1=2",
                                       duels + "scores: r1c1=1 r1c1=2",
                                       duels + "arrows: r1c1>r1c2\nties: r1c1<>r1c2",
                                       "rules: jigsaw\nsize: 4\nregions: AAAB AABB CCDD CCDD",
                                       "rules: jigsaw\nsize: 4\nregions: ABBA ABBA CCDD CCDD",
                                       std::string(79, '.') + "1",
                                       "https://sudokupad.app/abc123",
                                       "https://sudokupad.app/sclN4IglgJiBcIQrg",
                                       "https://example.org/puzzle",
                                       "https://swaroopg92.github.io/penpa-edit/#m=solve&p=abc",
                                       R"({"a":1})"};
  for (const std::string& text : texts) {
    const std::string english = remarkOnReading(text, "en");
    const std::string german = remarkOnReading(text, "de");
    INFO(english << " / " << german << " (teach/messages/reader.en.json must have the reader's own words)");
    CHECK_FALSE(contains(german, "Englisch"));
    CHECK(german != english);
    CHECK_FALSE(contains(english, "the text:"));
  }
  CHECK(remarkOnReading(chaos + "givens: r5c1=1", "en") == "Line 3: \"r5c1=1\": r5c1 is off the 4x4 grid.");
  const std::string link =
      replyOn({{"ask", "export"}, {"puzzle", writeDuel(corpus("direct-4x4").front())}})["link"];
  CHECK(remarkOnReading(link, "de") == "Gelesen als duelling-regions, 4x4, mit 3 Pfeilen und 3 Punktzahlen.");
}

TEST_CASE("a reader's message that no catalogue has keeps its English cause", "[teach]") {
  CHECK(inReadersWords("f:2:7: something new, and odd (--flag mends it)", "f", true,
                       withTeachingWords(Language::builtIn("de"))) ==
        "Zeile 2: Meldung beim Lesen, nur auf Englisch: something new, and odd.");
}

TEST_CASE("a link with a drawing that is not understood can be read without it", "[teach]") {
  const std::string rows = "[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";
  nlohmann::json request{
      {"ask", "read"},
      {"text", R"({"size":4,"thermometer":[{"lines":[["R1C1","R1C2"]]}],"grid":)" + rows + "}"}};
  CHECK(replyOn(request)["canIgnore"] == true);
  CHECK_FALSE(contains(replyOn(request)["faults"].at(0), "--"));
  request["ignoreUnknown"] = true;
  CHECK(replyOn(request)["puzzles"].size() == 1);
}

TEST_CASE("the page asks what a link's shapes mean, one at a time, and tests the answers", "[teach]") {
  nlohmann::json request{
      {"ask", "read"},
      {"lang", "de"},
      {"text",
       "{ce:[[,,,],[,,,],[,,,],[,,,]],u:[{ct:[1.5,1.5],w:0.8,h:0.8,c1:#0}],solution:'3412213412434321'}"}};
  const nlohmann::json question = replyOn(request)["question"];
  CHECK(question["text"] == "Was bedeuten die Quadrate?");
  CHECK(contains(question["svg"], "frame"));
  CHECK(question["choices"].at(1)["read"] == "squares=beside");
  request["read"] = "squares=beside";
  CHECK(replyOn(request)["question"]["choices"].at(0)["read"] == "grid=chaos");
  request["read"] = "squares=beside,grid=chaos";
  const nlohmann::json reply = replyOn(request);
  CHECK((reply["puzzles"].size() == 1 && !reply.contains("question")));
  CHECK(contains(reply["notes"].at(1), "Die Quadrate (1) wurden als beside gelesen: die Ziffer"));
  // The 1 in r2c2 would have no neighbour in its region.
  CHECK(contains(reply["notes"].back(), "Die Lösung im Link verletzt"));
}

TEST_CASE("breaches are found in a part of a grid, and a grid that is only unfinished has none", "[teach]") {
  const Puzzle blank = puzzleOf(4, "", "chaos");
  const Breaches none = breachesIn(withMarks(blank, "r1c1=1 r2c2=1 r1c1|r1c2 r3c3~r3c4"));
  CHECK((none.repeats.empty() && none.misfits.empty() && none.strayBorders.empty()));
  CHECK(breachesIn(withMarks(blank, "r1c1=1 r2c2=1 r1c1~r1c2 r1c2~r2c2")).repeats == CellSet{0, 5});
  CHECK(breachesIn(withMarks(blank, "r1c1~r1c2 r1c2~r1c3 r1c3~r1c4 r1c4~r2c4")).misfits ==
        std::vector{CellSet{0, 1, 2, 3, 7}});
  CHECK(breachesIn(withMarks(blank, "r1c1~r1c2 r1c2~r2c2 r2c2~r2c1 r1c1|r2c1")).strayBorders.size() == 1);
}

TEST_CASE("a draft's givens and arrows count as drawn in its solution", "[teach]") {
  const Puzzle puzzle = corpus("direct-4x4").front();
  nlohmann::json marks = replyOn(
      {{"ask", "read"}, {"text", writeDuel(puzzle)}, {"withSolution", true}})["puzzles"][0]["solution"];
  for (const char* given : {"r1c1=3", "r1c2|r1c3"}) marks.erase(std::find(marks.begin(), marks.end(), given));
  nlohmann::json request{
      {"ask", "true-clues"}, {"puzzle", "rules: duelling-regions\nsize: 4"}, {"marks", marks}};
  CHECK(replyOn(request)["standing"] == "open");
  request["clues"] = {"r1c1=3", "r1c2>r1c3"};
  CHECK(replyOn(request)["standing"] == "solved");
}

TEST_CASE("a draft's path names each clue once, and the ideas so far need only the clues named so far",
          "[teach]") {
  for (const Puzzle& puzzle :
       {corpus("direct-6x6").at(0), corpus("direct-6x6").at(1), corpus("tricky-6x6").at(1)}) {
    const SolvePath path = solvePathOf(puzzle, catalogue(), english());
    INFO(puzzle.title);
    REQUIRE_FALSE(path.walk.ideas.empty());
    State state(puzzle.board);
    std::size_t named = path.unused.size();
    for (std::size_t index = 0; index < path.walk.ideas.size(); ++index) {
      const Idea& idea = path.walk.ideas[index];
      state.apply(path.firstUsed[index]);
      named += path.firstUsed[index].size();
      for (int step = idea.first - 1; step < idea.last; ++step) {
        CHECK(state.knows(path.walk.steps[step].because));
        state.apply(path.walk.steps[step].concludes);
      }
    }
    CHECK(named == puzzle.clues.size());
    CHECK(path.firstUsed.front().size() < puzzle.clues.size());
  }
  CHECK(textOf(solvePathOf(puzzleOf(9, "r1c1>r1c2 r5c5=5"), catalogue(), english()).unused,
               Grid::ofSize(9)) == "r5c5=5");
}

TEST_CASE("each clue offered at a stall is true, and takes logic further", "[teach]") {
  Puzzle draft = corpus("direct-6x6").front();
  const Solution solution{6, draft.statedDigits, draft.statedRegions};
  draft.clues.resize(draft.clues.size() / 2);
  const auto headway = [](const Puzzle& puzzle) {
    const State end = tutor().solveDirectly(puzzle).end;
    return placedDigits(end) + decidedEdges(end);
  };
  const std::vector<Opener> openers = openersOf(draft, solution, catalogue());
  for (const Fact::Kind kind : {Fact::Kind::Beats, Fact::Kind::Tie, Fact::Kind::Score})
    CHECK(std::ranges::any_of(openers, [&](const Opener& each) { return each.clue.kind == kind; }));
  for (const Opener& opener : openers) {
    Puzzle more = draft;
    more.clues.push_back(opener.clue);
    CHECK(solution.satisfies(opener.clue));
    CHECK(opener.digits + opener.edges > 0);
    CHECK(headway(more) >= headway(draft) + opener.digits + opener.edges);
  }
  const nlohmann::json untrue{{"ask", "openers"}, {"puzzle", writeDuel(draft)}};
  CHECK(contains(replyOn(untrue)["error"], "must be a solution"));
}

TEST_CASE("a broken draft gets its verdict alone, then suspects, then a conflict among them", "[teach]") {
  nlohmann::json request{{"ask", "check"}, {"puzzle", writeDuel(corpus("no-solution").front())}};
  CHECK_FALSE(replyOn(request)["conflict"].empty());
  request["conflictLater"] = true;
  CHECK(replyOn(request)["solutions"] == "none");
  CHECK(replyOn(request)["conflict"].empty());
  request["ask"] = "suspects";
  const nlohmann::json suspects = replyOn(request)["suspects"];
  REQUIRE_FALSE(suspects.empty());
  request["ask"] = "conflict";
  for (const nlohmann::json& each : suspects) request["suspects"].push_back(each["fact"]);
  const nlohmann::json conflict = replyOn(request)["conflict"];
  REQUIRE_FALSE(conflict.empty());
  for (const nlohmann::json& each : conflict) CHECK(std::count(suspects.begin(), suspects.end(), each) == 1);
}

TEST_CASE("a last solution that breaks the rules changes no verdict", "[teach]") {
  for (const std::string& regions :
       {std::string(49, 'A'), std::string("ABCDEFGHIJKLMNOPQRSTUVWXYZ").append(23, 'A')}) {
    const nlohmann::json reply = replyOn({{"ask", "check"},
                                          {"puzzle", writeDuel(puzzleOf(7, "r1c1>r1c2"))},
                                          {"digits", std::string(49, '1')},
                                          {"regions", regions}});
    CHECK((reply.value("solutions", "") == "many" || !contains(reply.at("error"), "internal")));
  }
}

TEST_CASE("the page's generator says in German why it cannot finish a draft", "[teach]") {
  nlohmann::json request{{"ask", "generate"},
                         {"lang", "de"},
                         {"puzzle", writeDuel(puzzleOf(5, "r1c1>r1c2 r3c3<>r4c3"))},
                         {"mostClues", 1}};
  CHECK(replyOn(request)["refusal"] ==
        "Der Entwurf hat schon 2 Hinweise, das Rätsel darf aber höchstens 1 haben.");
  request["marks"] = {"r1c1|r2c1"};
  CHECK(contains(replyOn(request)["refusal"], "einhalten: r1c1>r1c2 r1c1|r2c1"));
}

TEST_CASE("the showcase has few clues and no givens, needs no what-if, and its tiles hide the solutions",
          "[teach]") {
  const std::vector<Puzzle> puzzles = corpus("showcase");
  REQUIRE(puzzles.size() == 10);
  for (const Puzzle& puzzle : puzzles) {
    INFO(puzzle.title);
    CHECK(puzzle.clues.size() <= (puzzle.board.size == 6 ? 10U : 32U));
    CHECK(std::ranges::none_of(puzzle.clues, &Fact::places));
    const Outcome outcome = tutor().solveDirectly(puzzle);
    REQUIRE(outcome.status == Status::Solved);
    CHECK(agreesWithStated(outcome.end.solution(), puzzle));
  }
  const nlohmann::json tiles = replyOn({{"ask", "showcase"}})["puzzles"];
  CHECK(tiles.size() == puzzles.size());
  for (const nlohmann::json& tile : tiles) CHECK_FALSE(contains(tile["text"], "solution"));
}

TEST_CASE("a what-if exercise takes every true join, however long its what-if", "[teach]") {
  const Practice practice = practiceOf("what-if", 1, tutor());
  const Solution solution = tutor().solutionsOf(practice.puzzle).examples.at(0);
  const State state(practice.path.puzzle);
  Marker marker(practice, tutor());
  int open = 0;
  int taken = 0;
  for (const auto [near, far] : solution.grid().edges()) {
    if (solution.isBorder({near, far}) || state.joined(near, far)) continue;
    ++open;
    taken += marker.grade({Fact::joined(near, far)}).kind == Grade::Kind::Right ? 1 : 0;
  }
  CHECK(taken == open);
  CHECK(open > 1);
}

TEST_CASE("in every exercise the technique's findings are right, and a wrong answer is refuted",
          "[slow][teach]") {
  for (const Technique& technique : catalogue()) {
    for (int number = 1; number < kPositionsPerLesson; ++number) {
      INFO(technique.name << " " << number);
      const std::optional<Practice> found =
          practiceFrom(storedPositions(technique.name).at(number), technique, tutor());
      // The test of the practice positions reports one that no longer works.
      if (!found) continue;
      const Practice& practice = *found;
      const Exercise exercise = exerciseOf(practice, tutor());
      checkChoices(practice, exercise);
      if (!exercise.choices.empty()) continue;
      Marker marker(practice, tutor());
      const Facts findings = markableFindings(practice, marker);
      REQUIRE_FALSE(findings.empty());
      for (const Fact& finding : findings) {
        CHECK(marker.grade({finding}).kind == Grade::Kind::Right);
        CHECK(marker.grade({finding.denial()}).kind == Grade::Kind::Wrong);
      }
      if (technique.lookAhead) continue;
      const Steps reason = whyWrong(practice, {findings.front().denial()}, tutor()).path.steps;
      CHECK((!reason.empty() && isContradiction(reason.back().concludes)));
    }
  }
}

}  // namespace dueldoku::test
