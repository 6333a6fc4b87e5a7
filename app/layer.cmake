find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)

dueldoku_layer(app FOLDERS app/commands
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter dueldoku_teach
  PRIVATE fmt::fmt Threads::Threads PkgConfig::HTTPLIB)
# The HTTP library's header is large, and brings in many of the system's names.
set_source_files_properties(app/commands/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
