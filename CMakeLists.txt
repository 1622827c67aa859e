cmake_minimum_required(VERSION 3.25)
project(
  Oddswright
  VERSION 1.0.0
  DESCRIPTION "Exact odds and fast simulation for bingo, baccarat and pairs"
  LANGUAGES C CXX)

option(ODDSWRIGHT_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(ODDSWRIGHT_WERROR "Treat warnings in the source as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

oddswright_add_subdirectories(base proto core services sdk)

if(ODDSWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
