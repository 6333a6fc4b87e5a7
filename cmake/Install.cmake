# The program with its manual and completions, one library of the layers behind api/, and a .deb of both.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_library(dueldoku_library STATIC)
foreach(layer engine exact clues patterns rating techniques formats explain api)
  target_sources(dueldoku_library PRIVATE $<TARGET_OBJECTS:dueldoku_${layer}>)
endforeach()
set_target_properties(dueldoku_library PROPERTIES OUTPUT_NAME dueldoku EXPORT_NAME dueldoku LINKER_LANGUAGE CXX)
target_compile_features(dueldoku_library PUBLIC cxx_std_20)
target_include_directories(dueldoku_library INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(dueldoku_library PRIVATE fmt::fmt pugixml::pugixml)

install(TARGETS dueldoku)
install(TARGETS dueldoku_library EXPORT dueldokuTargets)
foreach(header
    api/dueldoku explain/words/language techniques/catalogue
    engine/clash engine/explanation engine/fact engine/footprint engine/grid engine/input_error engine/notes engine/phrase engine/puzzle
    engine/small_set engine/solution engine/step engine/technique engine/view engine/walkthrough)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/dueldoku/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dueldoku)
install(EXPORT dueldokuTargets NAMESPACE dueldoku:: DESTINATION ${package_folder})
configure_package_config_file(cmake/dueldokuConfig.cmake.in dueldokuConfig.cmake INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(dueldokuConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/dueldokuConfig.cmake ${PROJECT_BINARY_DIR}/dueldokuConfigVersion.cmake
  DESTINATION ${package_folder})

add_custom_command(TARGET dueldoku POST_BUILD
  COMMAND dueldoku usage --as man -o ${PROJECT_BINARY_DIR}/dueldoku.1
  COMMAND dueldoku usage --as bash -o ${PROJECT_BINARY_DIR}/dueldoku.bash)
install(FILES ${PROJECT_BINARY_DIR}/dueldoku.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/dueldoku.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME dueldoku)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY corpus DESTINATION ${CMAKE_INSTALL_DATADIR}/dueldoku)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dueldoku developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Solves Duelling Regions and other Sudoku as people do, and explains how")
set(CPACK_PACKAGE_DESCRIPTION "It writes walkthroughs, grades, checks and generates puzzles, and teaches their logic.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "librsvg2-bin, libfmt-dev, libpugixml-dev, libcadical-dev")
include(CPack)
