dueldoku_layer(teach FOLDERS teach teach/hints teach/learn
  PUBLIC dueldoku_setter PRIVATE dueldoku_formats dueldoku_techniques fmt::fmt nlohmann_json::nlohmann_json)
dueldoku_embed(dueldoku_teach teachingFiles teach/embedded.hpp
  teach/messages teach/lessons teach/practice teach/assets corpus/course ${clue_lessons} ${clue_practice})
