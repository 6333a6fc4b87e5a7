# dueldoku_layer(NAME FOLDERS ... [PUBLIC ...] [PRIVATE ...]) makes the library dueldoku_NAME of those folders.
# Its headers are linked into an include tree of its own, as dueldoku/FOLDER/FILE, so a layer that includes
# a header of one that it does not depend on fails to build.

if(DUELDOKU_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

function(dueldoku_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                                           $<$<BOOL:${DUELDOKU_WERROR}>:-Werror>)
  # GCC takes the sources that a unit includes for headers.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

function(dueldoku_layer name)
  cmake_parse_arguments(LAYER "" "" "FOLDERS;PUBLIC;PRIVATE" ${ARGN})
  set(tree ${PROJECT_BINARY_DIR}/include/${name})
  file(REMOVE_RECURSE ${tree})
  add_library(dueldoku_${name} STATIC)
  set_target_properties(dueldoku_${name} PROPERTIES UNITY_BUILD ${DUELDOKU_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder ${LAYER_FOLDERS})
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.hpp)
    target_sources(dueldoku_${name} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    file(MAKE_DIRECTORY ${tree}/dueldoku/${folder})
    foreach(header ${headers})
      file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${header} ${tree}/dueldoku/${header} SYMBOLIC)
    endforeach()
  endforeach()
  target_include_directories(dueldoku_${name} PUBLIC ${tree})
  target_link_libraries(dueldoku_${name} PUBLIC ${LAYER_PUBLIC} PRIVATE ${LAYER_PRIVATE})
  dueldoku_warnings(dueldoku_${name})
endfunction()
