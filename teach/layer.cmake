add_library(dueldoku_teach INTERFACE)
