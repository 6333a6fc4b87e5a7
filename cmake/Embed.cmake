# dueldoku_embed(TARGET FUNCTION HEADER FOLDER...) builds the files of those folders into the target, so that the
# program needs nothing beside it. dueldoku::FUNCTION(), declared in HEADER, lists them. A FOLDER may be one file.
function(dueldoku_embed target function header)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
  set(entries "")
  foreach(folder ${ARGN})
    file(GLOB names CONFIGURE_DEPENDS LIST_DIRECTORIES false RELATIVE ${root} ${root}/${folder} ${root}/${folder}/*)
    foreach(name ${names})
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${name})
      file(READ ${root}/${name} content)
      string(APPEND entries "      {\"${name}\", R\"embedded(${content})embedded\"},\n")
    endforeach()
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/generated/${function}.cpp)
  file(WRITE ${source}.new "#include \"dueldoku/${header}\"

const std::map<std::string_view, std::string_view>& dueldoku::${function}() {
  static const std::map<std::string_view, std::string_view> files{
${entries}  };
  return files;
}
")
  file(COPY_FILE ${source}.new ${source} ONLY_IF_DIFFERENT)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
