// A rating as one line of text or CSV.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "dueldoku/engine/walkthrough.hpp"

namespace dueldoku {

/// The figures first; the last three say why.
inline constexpr std::array<const char*, 9> kRatingFields{
    "rating", "effort", "stars", "ep", "ed", "minutes", "hardest", "bottlenecks", "techniques"};
inline constexpr std::size_t kRatingFigures = 6;

using RatingFields = std::vector<std::string>;

/// Whether one of the fields needs more than the rating alone.
bool needsEffort(const RatingFields& fields);

// Each ends with a line end. `status` stands in for a rating that is missing.
std::string ratingAsText(const std::string& title, std::string_view status,
                         const std::optional<Rating>& rating, const RatingFields& fields);
std::string ratingAsCsv(const std::string& title, std::string_view status,
                        const std::optional<Rating>& rating, const RatingFields& fields);
std::string ratingCsvHeader(const RatingFields& fields);

}  // namespace dueldoku
