find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)

dueldoku_layer(app FOLDERS app/commands
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter dueldoku_teach
  PRIVATE fmt::fmt Threads::Threads PkgConfig::HTTPLIB)
