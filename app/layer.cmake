find_package(Threads REQUIRED)

dueldoku_layer(app FOLDERS app/commands
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter dueldoku_teach PRIVATE fmt::fmt Threads::Threads)
