find_package(pugixml REQUIRED)

dueldoku_layer(formats FOLDERS formats
  PUBLIC dueldoku_engine PRIVATE fmt::fmt range-v3::range-v3 nlohmann_json::nlohmann_json pugixml::pugixml)
