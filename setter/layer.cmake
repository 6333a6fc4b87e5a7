dueldoku_layer(setter FOLDERS setter setter/generate
  PUBLIC dueldoku_exact dueldoku_explain PRIVATE dueldoku_formats fmt::fmt nlohmann_json::nlohmann_json)
