add_executable(dueldoku_find_practice EXCLUDE_FROM_ALL
  tools/chaos_clues.cpp tools/find_practice.cpp tools/practice_walk.cpp)
target_link_libraries(dueldoku_find_practice PRIVATE dueldoku_app dueldoku_clues fmt::fmt)
dueldoku_warnings(dueldoku_find_practice)
