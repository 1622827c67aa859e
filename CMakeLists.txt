cmake_minimum_required(VERSION 3.25)
project(
  Oddswright
  VERSION 1.1.0
  DESCRIPTION "Exact odds and fast simulation for bingo, baccarat and pairs"
  LANGUAGES C CXX)

include(CMakeDependentOption)
option(ODDSWRIGHT_CLIENT_ONLY "Build only the remote client, which needs just gRPC and fmt" OFF)
cmake_dependent_option(ODDSWRIGHT_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL}
                       "NOT ODDSWRIGHT_CLIENT_ONLY" OFF)
option(ODDSWRIGHT_CONSOLE "Put the console in oddswright-web, which takes Node to build" OFF)
option(ODDSWRIGHT_UNITY "Compile several files at a time, which halves a cold build" ON)
option(ODDSWRIGHT_WERROR "Treat warnings in the source as errors" OFF)
set(ODDSWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

include(cmake/toolchain.cmake)
include(cmake/sanitizers.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_subdirectory(base)
add_subdirectory(proto)
if(NOT ODDSWRIGHT_CLIENT_ONLY)
  add_subdirectory(core)
endif()
add_subdirectory(services)
add_subdirectory(sdk)
if(NOT ODDSWRIGHT_CLIENT_ONLY)
  add_subdirectory(web)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  # Another project builds only what it links.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
elseif(NOT ODDSWRIGHT_CLIENT_ONLY)
  include(cmake/install.cmake)
  include(cmake/packages.cmake)
endif()

if(ODDSWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
