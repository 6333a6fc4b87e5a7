cmake_minimum_required(VERSION 3.22)
project(dueldoku VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(DUELDOKU_TESTS "Build the tests" OFF)
option(DUELDOKU_WERROR "Treat compiler warnings on the source as errors" OFF)
option(DUELDOKU_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

find_package(fmt REQUIRED)
find_package(range-v3 REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)

dueldoku_layer(engine FOLDERS engine PRIVATE fmt::fmt)
dueldoku_layer(exact FOLDERS engine/exact PUBLIC dueldoku_engine PRIVATE ${CADICAL_LIBRARY})
target_include_directories(dueldoku_exact SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
dueldoku_layer(techniques
  FOLDERS techniques techniques/digits techniques/regions techniques/duels techniques/scores techniques/lookahead
  PUBLIC dueldoku_engine)
dueldoku_layer(formats FOLDERS formats
  PUBLIC dueldoku_engine PRIVATE fmt::fmt range-v3::range-v3 nlohmann_json::nlohmann_json)
dueldoku_layer(explain FOLDERS explain explain/path explain/words explain/pictures explain/pages
  PUBLIC dueldoku_engine
  PRIVATE dueldoku_exact dueldoku_formats fmt::fmt range-v3::range-v3 Boost::headers nlohmann_json::nlohmann_json)
dueldoku_embed(dueldoku_explain explain/messages explain/pages/assets)
dueldoku_layer(setter FOLDERS setter
  PUBLIC dueldoku_exact dueldoku_explain PRIVATE dueldoku_formats fmt::fmt nlohmann_json::nlohmann_json)
dueldoku_layer(app FOLDERS app/commands
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter PRIVATE fmt::fmt)

add_executable(dueldoku app/main.cpp)
target_link_libraries(dueldoku PRIVATE dueldoku_app CLI11::CLI11)
target_compile_definitions(dueldoku PRIVATE DUELDOKU_VERSION="${PROJECT_VERSION}")
dueldoku_warnings(dueldoku)

if(DUELDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
