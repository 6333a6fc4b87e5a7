# The libraries, for the build that scripts/site makes with Emscripten. Those that are only headers are the system's
# own, and the others are compiled from their sources.
cmake_minimum_required(VERSION 3.24)

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# The rest of /usr/include must stay out of sight, as it is for another C library.
set(headers ${PROJECT_BINARY_DIR}/system-headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder boost concepts meta nlohmann range std)
  file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(library Boost::headers nlohmann_json::nlohmann_json range-v3::range-v3)
  add_library(${library} INTERFACE IMPORTED)
endforeach()
# Boost 1.74 derives from std::unary_function.
add_compile_definitions(_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)

add_library(fmt STATIC ${DUELDOKU_FMT_SOURCE}/src/format.cc)
target_include_directories(fmt SYSTEM PUBLIC ${DUELDOKU_FMT_SOURCE}/include)
add_library(fmt::fmt ALIAS fmt)

add_library(pugixml STATIC ${DUELDOKU_PUGIXML_SOURCE}/src/pugixml.cpp)
target_include_directories(pugixml SYSTEM PUBLIC ${DUELDOKU_PUGIXML_SOURCE}/src)
add_library(pugixml::pugixml ALIAS pugixml)

file(GLOB sources ${DUELDOKU_CADICAL_SOURCE}/src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(cadical|mobical|ccadical|ipasir)\\.cpp$")
add_library(cadical STATIC ${sources})
target_compile_definitions(cadical PRIVATE NBUILD QUIET NUNLOCKED)
target_compile_options(cadical PRIVATE -w)
set_target_properties(cadical PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# These two repeat names of other files.
set_source_files_properties(${DUELDOKU_CADICAL_SOURCE}/src/compact.cpp ${DUELDOKU_CADICAL_SOURCE}/src/lookahead.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set(CADICAL_INCLUDE_DIR ${DUELDOKU_CADICAL_SOURCE}/src)
set(CADICAL_LIBRARY cadical)

# With these files, the layers' own find_package calls take the targets above.
foreach(package boost fmt nlohmann_json pugixml range-v3)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}-config.cmake)
endforeach()
