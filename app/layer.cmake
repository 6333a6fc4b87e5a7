find_package(Threads REQUIRED)

# The HTTP server is a folder of its own, so that only one unit compiles Boost.Beast.
dueldoku_layer(app FOLDERS app/commands app/http
  PUBLIC dueldoku_techniques dueldoku_formats dueldoku_setter dueldoku_teach dueldoku_web
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads Boost::headers)
# Without this, Boost 1.74 uses std::result_of, which libc++ does not have in C++20.
target_compile_definitions(dueldoku_app PRIVATE BOOST_ASIO_HAS_STD_INVOKE_RESULT)
