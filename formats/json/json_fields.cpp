#include "dueldoku/formats/json/json_fields.hpp"

#include <fmt/format.h>

#include "dueldoku/engine/input_error.hpp"

namespace dueldoku::json_fields {
namespace {

/// No difficulty, effort or count comes near this.
constexpr double kLargestFigure = 1e7;

}  // namespace

void wrongType(const char* key, std::string_view expected) {
  throw InputError(fmt::format("\"{}\" must be {}", key, expected));
}

const Json* find(const Json& object, const char* key, bool required) {
  if (!object.is_object()) throw InputError("expected a JSON object");
  const auto found = object.find(key);
  if (found != object.end() && !found->is_null()) return &*found;
  if (required) throw InputError(fmt::format("\"{}\" is missing", key));
  return nullptr;
}

std::string textAt(const Json& object, const char* key, bool required) {
  const Json* value = find(object, key, required);
  if (value != nullptr && !value->is_string()) wrongType(key, "text");
  return value == nullptr ? "" : value->get<std::string>();
}

double numberAt(const Json& object, const char* key, double otherwise) {
  const Json* value = find(object, key, false);
  if (value == nullptr) return otherwise;
  if (!value->is_number() || value->get<double>() < 0 || value->get<double>() > kLargestFigure)
    wrongType(key, "a number from 0 up, of a sane size");
  return value->get<double>();
}

bool flagAt(const Json& object, const char* key) {
  const Json* value = find(object, key, false);
  if (value != nullptr && !value->is_boolean()) wrongType(key, "true or false");
  return value != nullptr && value->get<bool>();
}

const Json& listAt(const Json& object, const char* key, bool required) {
  static const Json kEmpty = Json::array();
  const Json* value = find(object, key, required);
  if (value != nullptr && !value->is_array()) wrongType(key, "a list");
  return value == nullptr ? kEmpty : *value;
}

std::vector<std::string> textsAt(const Json& object, const char* key) {
  std::vector<std::string> texts;
  for (const Json& each : listAt(object, key, true)) {
    if (!each.is_string()) wrongType(key, "a list of texts");
    texts.push_back(each.get<std::string>());
  }
  return texts;
}

}  // namespace dueldoku::json_fields
