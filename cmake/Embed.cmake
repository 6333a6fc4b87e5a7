# dueldoku_embed(TARGET FOLDER...) builds the files of those folders into the target, where
# embeddedFiles() lists them, so that the program needs nothing beside it.
function(dueldoku_embed target)
  set(entries "")
  foreach(folder ${ARGN})
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*)
    foreach(name ${names})
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name})
      file(READ ${PROJECT_SOURCE_DIR}/${name} content)
      string(APPEND entries "      {\"${name}\", R\"embedded(${content})embedded\"},\n")
    endforeach()
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/generated/embedded.cpp)
  file(WRITE ${source}.new "#include \"dueldoku/explain/embedded.hpp\"

const std::map<std::string_view, std::string_view>& dueldoku::embeddedFiles() {
  static const std::map<std::string_view, std::string_view> files{
${entries}  };
  return files;
}
")
  file(COPY_FILE ${source}.new ${source} ONLY_IF_DIFFERENT)
  target_sources(${target} PRIVATE ${source})
endfunction()
