#include <algorithm>
#include <nlohmann/json.hpp>

#include "dueldoku/formats/duel/duel_file.hpp"
#include "dueldoku/formats/json/walkthrough_fields.hpp"
#include "dueldoku/formats/json/walkthrough_json.hpp"
#include "dueldoku/formats/notation.hpp"
#include "dueldoku/formats/rating_lines.hpp"

namespace dueldoku {
namespace {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no control character in a title reaches a terminal.
std::string oneLine(const Json& json) { return json.dump(-1, ' ', true, Json::error_handler_t::replace); }

Json factList(const Facts& facts, const Grid& grid) {
  Json list = Json::array();
  for (const Fact& fact : facts) list.push_back(writeFact(fact, grid));
  return list;
}

Json markJson(const Mark& mark, const Grid& grid) {
  Json json;
  json["role"] = kRoleNames.at(static_cast<std::size_t>(mark.role));
  for (const Cell cell : mark.cells) json["cells"].push_back(grid.name(cell));
  if (!mark.label.empty()) json["label"] = mark.label;
  if (!mark.digits.empty()) json["digits"] = writeDigits(mark.digits);
  return json;
}

Json stepList(const Steps& steps, const Grid& grid);

Json stepJson(const Step& step, const Grid& grid) {
  const Wording& wording = step.wording;
  Json json;
  json["technique"] = step.technique;
  json["difficulty"] = onScale(step.difficulty);
  json["text"] = wording.text;
  json["because"] = factList(step.because, grid);
  json["concludes"] = factList(step.concludes, grid);
  if (step.combinations > 1) json["combinations"] = step.combinations;
  if (step.assumesUnique) json["assumes_unique"] = true;
  if (step.under > 0) json["under"] = step.under;
  if (!step.note.empty()) json["note"] = step.note;
  if (!wording.result.empty()) json["result"] = wording.result;
  if (!wording.observations.empty()) json["observations"] = wording.observations;
  if (!wording.brief.empty()) json["brief"] = {{"text", wording.brief}, {"for", checksumOf(wording.text)}};
  for (const auto& [letter, cell] : wording.names) json["names"][letter] = grid.name(cell);
  for (const Mark& mark : step.witness) json["witness"].push_back(markJson(mark, grid));
  for (const Case& each : step.cases) {
    json["cases"].push_back({{"suppose", writeFact(each.suppose, grid)},
                             {"text", each.text},
                             {"steps", stepList(each.steps, grid)}});
  }
  return json;
}

Json stepList(const Steps& steps, const Grid& grid) {
  Json list = Json::array();
  for (const Step& step : steps) list.push_back(stepJson(step, grid));
  return list;
}

void addRating(const Rating& rating, Json& json) {
  json["rating"] = onScale(rating.hardest);
  if (rating.approximate) json["approximate"] = true;
  json["effort"] = rating.effort;
  json["stars"] = rating.stars;
  if (rating.opening) {
    json["ep"] = onScale(rating.opening->untilDigit);
    json["ed"] = onScale(rating.opening->firstStep);
  }
  if (rating.minutes) json["minutes"] = *rating.minutes;
  if (!rating.report) return;
  json["hardest"] = rating.report->hardestStep;
  json["bottlenecks"] = Json::array();
  for (const Rating::Bottleneck& each : rating.report->bottlenecks) {
    json["bottlenecks"].push_back({{"technique", each.technique},
                                   {"difficulty", onScale(each.difficulty)},
                                   {"moves", each.moves},
                                   {"open_cells", each.openCells}});
  }
  json["techniques"] = rating.report->techniques;
}

Json summary(const Walkthrough& walk) {
  Json json;
  json["format"] = kWalkthroughFormat;
  json["title"] = walk.puzzle.title;
  json["rules"] = nameOf(walk.puzzle.board.rules);
  json["size"] = walk.puzzle.board.size;
  json["status"] = nameOf(walk.status);
  if (walk.outOfWork) json["out_of_work"] = true;
  if (walk.solution) {
    json["solution"] = writeDigits(walk.solution->digits);
    json["regions"] = writeRegions(walk.solution->regions);
  }
  if (walk.rating) addRating(*walk.rating, json);
  return json;
}

}  // namespace

std::string writeWalkthrough(const Walkthrough& walk, const std::string& code) {
  const Grid& grid = walk.puzzle.board.grid();
  Json json = summary(walk);
  if (walk.answer) json["answer"] = writeFact(*walk.answer, grid);
  if (!code.empty()) json["code"] = code;
  json["lang"] = walk.language;
  if (!walk.puzzle.looks.symbols.empty()) json["symbols"] = walk.puzzle.looks.symbols;
  json["puzzle"] = writeDuel(walk.puzzle);
  for (const Idea& idea : walk.ideas) {
    json["ideas"].push_back({{"title", idea.title},
                             {"first", idea.first},
                             {"last", idea.last},
                             {"look", idea.look},
                             {"result", idea.result}});
  }
  json["steps"] = stepList(walk.steps, grid);
  return oneLine(json);
}

std::string writeRating(const Walkthrough& walk, const std::vector<std::string>& fields) {
  Json json = summary(walk);
  for (const char* field : kRatingFields) {
    if (std::find(fields.begin(), fields.end(), field) == fields.end()) json.erase(field);
  }
  return oneLine(json);
}

std::string writeError(const std::string& title, const std::string& error) {
  return oneLine({{"format", kWalkthroughFormat}, {"title", title}, {"status", "error"}, {"error", error}});
}

}  // namespace dueldoku
