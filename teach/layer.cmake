dueldoku_layer(teach FOLDERS teach teach/hints teach/learn teach/requests
  PUBLIC dueldoku_setter PRIVATE dueldoku_formats dueldoku_techniques fmt::fmt nlohmann_json::nlohmann_json)
dueldoku_embed(dueldoku_teach teachingFiles teach/embedded.hpp
  teach/messages teach/lessons teach/practice teach/page corpus/course)

add_executable(dueldoku_find_practice EXCLUDE_FROM_ALL
  teach/tools/chaos_clues.cpp teach/tools/find_practice.cpp teach/tools/practice_walk.cpp)
target_link_libraries(dueldoku_find_practice PRIVATE dueldoku_app fmt::fmt)
dueldoku_warnings(dueldoku_find_practice)
