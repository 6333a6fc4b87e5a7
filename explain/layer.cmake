dueldoku_layer(explain FOLDERS explain explain/plan explain/words explain/pictures explain/pages
  PUBLIC dueldoku_engine dueldoku_rating
  PRIVATE dueldoku_exact dueldoku_formats fmt::fmt range-v3::range-v3 Boost::headers nlohmann_json::nlohmann_json)
dueldoku_embed(dueldoku_explain embeddedFiles explain/embedded.hpp explain/messages ${clue_words} explain/pages/assets)
