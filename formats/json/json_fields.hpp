// The fields of a JSON object, by type. Each throws `InputError`, naming the key, if it has another type.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace dueldoku::json_fields {

using Json = nlohmann::ordered_json;

[[noreturn]] void wrongType(const char* key, std::string_view expected);
/// Null if it is missing or null.
const Json* find(const Json& object, const char* key, bool required);
std::string textAt(const Json& object, const char* key, bool required = false);
double numberAt(const Json& object, const char* key, double otherwise);
bool flagAt(const Json& object, const char* key);
const Json& listAt(const Json& object, const char* key, bool required = false);
std::vector<std::string> textsAt(const Json& object, const char* key);

}  // namespace dueldoku::json_fields
