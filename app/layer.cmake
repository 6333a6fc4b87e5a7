find_package(Threads REQUIRED)
# Debian's cpp-httplib is known only to pkg-config.
find_package(httplib CONFIG QUIET)
if(NOT TARGET httplib::httplib)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::HTTPLIB)
endif()

dueldoku_layer(app FOLDERS app/commands
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter dueldoku_teach dueldoku_web
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads httplib::httplib)
