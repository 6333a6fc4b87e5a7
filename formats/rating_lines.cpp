#include "dueldoku/formats/rating_lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dueldoku/formats/plain_text.hpp"

namespace dueldoku {
namespace {

std::string inTenths(Difficulty difficulty) {
  return std::to_string(difficulty / 10).append({'.', static_cast<char>('0' + difficulty % 10)});
}

std::string reportField(const Rating::Report& report, std::string_view field) {
  if (field == "hardest") return report.hardestStep;
  std::string list;
  const auto add = [&](const std::string& item) { list.append(list.empty() ? "" : "; ").append(item); };
  if (field == "bottlenecks") {
    for (const Rating::Bottleneck& each : report.bottlenecks)
      add(fmt::format("{} {} with {} cells open", each.technique, inTenths(each.difficulty), each.openCells));
  } else {
    for (const auto& [technique, moves] : report.techniques) add(fmt::format("{} x{}", technique, moves));
  }
  return list;
}

/// Empty if this rating has no such field.
std::string fieldOf(const Rating& rating, std::string_view field) {
  if (field == "rating") return inTenths(rating.hardest);
  if (field == "effort") return fmt::format("{:.1f}", rating.effort);
  if (field == "stars") return std::to_string(rating.stars);
  if (field == "ep") return rating.opening ? inTenths(rating.opening->untilDigit) : "";
  if (field == "ed") return rating.opening ? inTenths(rating.opening->firstStep) : "";
  if (field == "minutes") return rating.minutes ? fmt::format("{:.1f}", *rating.minutes) : "";
  return rating.report ? reportField(*rating.report, field) : "";
}

/// Quoted, and with an apostrophe before what a spreadsheet would run as a formula.
std::string csvText(const std::string& text) {
  const std::string shown = printable(text);
  const std::string_view start = trimmed(shown).substr(0, 1);
  std::string cell = start.find_first_of("=+-@") == std::string_view::npos ? "\"" : "\"'";
  for (const char each : shown) cell.append(each == '"' ? 2 : 1, each);
  return cell + "\"";
}

}  // namespace

bool needsEffort(const RatingFields& fields) {
  return std::any_of(fields.begin(), fields.end(), [](std::string_view field) {
    return field != "rating" && field != "stars" && field != "ep" && field != "ed";
  });
}

std::string ratingAsText(const std::string& title, std::string_view status,
                         const std::optional<Rating>& rating, const RatingFields& fields) {
  std::string line = printable(title).append(":");
  if (!rating) return line.append(" ").append(status).append("\n");
  for (const std::string& field : fields) {
    const std::string value = fieldOf(*rating, field);
    if (value.empty()) continue;
    line.append(line.ends_with(':') ? " " : ", ").append(field).append(" ").append(value);
    if (field == "rating" && rating->approximate) line.append(" (approximate)");
  }
  return line.append("\n");
}

std::string ratingAsCsv(const std::string& title, std::string_view status,
                        const std::optional<Rating>& rating, const RatingFields& fields) {
  std::string line =
      csvText(title).append(",").append(rating && rating->approximate ? "approximate" : status);
  for (const std::string& field : fields) line.append(",").append(rating ? fieldOf(*rating, field) : "");
  return line.append("\n");
}

std::string ratingCsvHeader(const RatingFields& fields) {
  std::string header = "title,status";
  for (const std::string& field : fields) header.append(",").append(field);
  return header.append("\n");
}

}  // namespace dueldoku
