# The core and its tests alone, for .ci/arm. They need no gRPC or protobuf, and so cross-compile.

cmake_minimum_required(VERSION 3.25)
project(OddswrightOnArm VERSION 0 LANGUAGES CXX)
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(tests ${PROJECT_SOURCE_DIR}/tests)
set(CMAKE_CXX_STANDARD 20)
set(ODDSWRIGHT_UNITY ON)
include(${PROJECT_SOURCE_DIR}/cmake/targets.cmake)

foreach(package absl fmt GTest hwy rapidcheck)
  find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(GMPXX REQUIRED IMPORTED_TARGET gmpxx)
# Libraries that are only headers are the host's.
add_library(Boost::headers INTERFACE IMPORTED)

add_subdirectory(${PROJECT_SOURCE_DIR}/base base)
add_subdirectory(${PROJECT_SOURCE_DIR}/core core)

add_executable(core_test ${tests}/support/experiment_battery.cc ${tests}/support/files.cc)
oddswright_sources_in(sources ${tests}/core/**)
oddswright_add_unit(core_test core ${sources})
oddswright_optimise(core_test 1)  # Emulated, they take longer to run than to optimise.
target_compile_definitions(core_test PRIVATE ODDSWRIGHT_TESTS_DIR="${tests}" ODDSWRIGHT_PROGRAMS_DIR="")
target_link_libraries(core_test PRIVATE oddswright_core GTest::gmock_main rapidcheck rapidcheck_gtest)
