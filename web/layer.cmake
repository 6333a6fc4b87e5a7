dueldoku_layer(web FOLDERS web/requests
  PUBLIC dueldoku_teach PRIVATE dueldoku_formats dueldoku_techniques fmt::fmt Boost::headers nlohmann_json::nlohmann_json)
dueldoku_embed(dueldoku_web pageFiles web/requests/page_files.hpp web/page)
dueldoku_embed(dueldoku_web galleryFiles web/requests/page_files.hpp web/gallery corpus/showcase.duel)
