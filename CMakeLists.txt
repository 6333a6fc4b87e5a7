cmake_minimum_required(VERSION 3.22)
# At -O3, GCC 12 warns falsely about its own strings, so only the layers that gain from it have it.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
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
option(DUELDOKU_UNITY "Compile each folder as one unit: far quicker from scratch, and slower after a small edit" ON)
option(DUELDOKU_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

include(cmake/Layers.cmake)
include(cmake/Embed.cmake)
if(EMSCRIPTEN)
  include(cmake/WebAssembly.cmake)
endif()

find_package(fmt REQUIRED)
find_package(range-v3 REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(nlohmann_json REQUIRED)

foreach(folder engine clues rating techniques formats explain api setter teach web)
  include(${folder}/layer.cmake)
endforeach()
foreach(layer engine patterns rating techniques explain)
  target_compile_options(dueldoku_${layer} PRIVATE $<$<CONFIG:Release>:-O3>)
endforeach()

if(EMSCRIPTEN)
  include(web/site/site.cmake)
  return()
endif()

find_package(CLI11 REQUIRED)
include(app/layer.cmake)
include(tools/layer.cmake)
add_executable(dueldoku app/main.cpp)
target_link_libraries(dueldoku PRIVATE dueldoku_app CLI11::CLI11)
target_compile_definitions(dueldoku PRIVATE DUELDOKU_VERSION="${PROJECT_VERSION}")
dueldoku_warnings(dueldoku)
# A walkthrough makes millions of small allocations, and is a tenth quicker with mimalloc. The sanitizers bring their own.
find_package(mimalloc CONFIG QUIET)
if(TARGET mimalloc AND NOT DUELDOKU_SANITIZE)
  target_link_libraries(dueldoku PRIVATE mimalloc)
endif()

add_executable(dueldoku_fit_effort EXCLUDE_FROM_ALL bench/fit_effort.cpp)
target_link_libraries(dueldoku_fit_effort PRIVATE dueldoku_app fmt::fmt)

include(cmake/Install.cmake)

if(DUELDOKU_TESTS)
  # tests/install.sh builds the example against the installed library. This tells clang-tidy how it compiles.
  add_library(dueldoku_example OBJECT EXCLUDE_FROM_ALL examples/own-technique/own_technique.cpp)
  target_link_libraries(dueldoku_example PRIVATE dueldoku_api)
  enable_testing()
  add_subdirectory(tests)
endif()

# Optimising under the sanitizers doubles the time to compile, which only the solving code wins back in the tests.
if(DUELDOKU_SANITIZE AND DUELDOKU_TESTS)
  foreach(target dueldoku dueldoku_app dueldoku_web dueldoku_teach dueldoku_setter dueldoku_tests)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
  set_source_files_properties(tests/enumerator.cpp DIRECTORY tests PROPERTIES COMPILE_OPTIONS -O1)
endif()
