find_package(pugixml REQUIRED)

dueldoku_layer(formats FOLDERS formats formats/duel formats/grid formats/json formats/pasted formats/sudokupad ${clue_links}
  PUBLIC dueldoku_engine PRIVATE dueldoku_clues fmt::fmt range-v3::range-v3 Boost::headers nlohmann_json::nlohmann_json pugixml::pugixml)
dueldoku_embed(dueldoku_formats clueWordFiles formats/sudokupad/clue_words.hpp ${clue_words})

# Never built here, as scripts/fuzz builds them with clang. This tells clang-tidy how the fuzz targets compile.
if(DUELDOKU_TESTS)
  add_library(dueldoku_fuzz_targets OBJECT EXCLUDE_FROM_ALL fuzz/targets.cpp)
  target_link_libraries(dueldoku_fuzz_targets PRIVATE dueldoku_explain dueldoku_formats)
endif()
