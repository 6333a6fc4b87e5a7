# The fuzzer, which scripts/fuzz builds and runs. It compiles the parsers and what they call, and nothing else.
cmake_minimum_required(VERSION 3.22)
project(dueldoku_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
get_filename_component(root ${PROJECT_SOURCE_DIR} DIRECTORY)

find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/formats/*.cpp)
file(GLOB rules CONFIGURE_DEPENDS ${root}/clues/*.cpp ${root}/clues/*/*.cpp)
list(APPEND sources ${rules})
foreach(source engine/fact engine/grid engine/complaints engine/phrase engine/puzzle
               engine/walkthrough engine/clue_kind engine/solution
               explain/words/language explain/words/symbols)
  list(APPEND sources ${root}/${source}.cpp)
endforeach()
foreach(folder clues engine explain formats)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/dueldoku)
  file(CREATE_LINK ${root}/${folder} ${PROJECT_BINARY_DIR}/include/dueldoku/${folder} SYMBOLIC)
endforeach()

add_executable(fuzzer targets.cpp ${sources})
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_include_directories(fuzzer PRIVATE ${PROJECT_BINARY_DIR}/include)
target_link_libraries(fuzzer PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(fuzzer PRIVATE ${sanitizers} -D_GLIBCXX_ASSERTIONS -O1)
target_link_options(fuzzer PRIVATE ${sanitizers})
