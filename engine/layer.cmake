find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

dueldoku_layer(engine FOLDERS engine engine/state engine/propagate engine/probe engine/proof
  PRIVATE fmt::fmt)
dueldoku_layer(exact FOLDERS engine/exact PUBLIC dueldoku_engine PRIVATE ${CADICAL_LIBRARY})
target_include_directories(dueldoku_exact SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
