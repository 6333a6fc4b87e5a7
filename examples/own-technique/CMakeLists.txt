cmake_minimum_required(VERSION 3.22)
project(own-technique LANGUAGES CXX)

find_package(dueldoku REQUIRED)
add_executable(own-technique own_technique.cpp)
target_link_libraries(own-technique PRIVATE dueldoku::dueldoku)
