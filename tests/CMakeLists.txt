find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
find_program(PYTHON python3 REQUIRED)

add_library(oddswright_test_support STATIC)
oddswright_add_folders(oddswright_test_support support)
oddswright_optimise(oddswright_test_support 1)
target_link_libraries(oddswright_test_support PUBLIC oddswright_core GTest::gmock rapidcheck
                                                     rapidcheck_gtest nlohmann_json::nlohmann_json)
target_compile_definitions(
  oddswright_test_support PRIVATE ODDSWRIGHT_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}"
                                  ODDSWRIGHT_PROGRAMS_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# oddswright_test(name FOLDERS folders... [LINK libraries...] [RUNS programs...]) makes <name>_test,
# as one unit.
function(oddswright_test name)
  cmake_parse_arguments(arg "" "" "FOLDERS;LINK;RUNS" ${ARGN})
  add_executable(${name}_test)
  oddswright_sources_in(sources ${arg_FOLDERS})
  oddswright_add_unit(${name}_test ${name} ${sources})
  target_link_libraries(${name}_test PRIVATE oddswright_test_support GTest::gmock_main ${arg_LINK})
  # Tests take far longer to optimise than to run.
  oddswright_optimise(${name}_test 0)
  add_dependencies(${name}_test oddswright_test_support ${arg_RUNS})
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

set(servers oddswright-server oddswright-probability oddswright-simulation oddswright-roadmap)

oddswright_test(core FOLDERS base core/**)
oddswright_test(services FOLDERS services/** LINK oddswright_runtime)
oddswright_test(sdk FOLDERS sdk/src/**
                LINK oddswright_embedded oddswright_handlers oddswright_io ICU::uc)
oddswright_test(cli FOLDERS sdk/cli/** sdk/report LINK oddswright_report RUNS oddswright)
oddswright_test(e2e FOLDERS e2e conformance
                LINK oddswright_embedded oddswright_stubs oddswright_descriptors
                RUNS oddswright oddswright-tour ${servers})

# The brute-force twins that are too slow without it.
set_source_files_properties(
  core/bingo/odds/brute_force_test.cc core/pairs/written_rules.cc sdk/src/client/naive_room.cc
  services/roadmap/logs.cc
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(follow_table EXCLUDE_FROM_ALL operations/follow_table.cc)
target_link_libraries(follow_table PRIVATE oddswright_client)
oddswright_optimise(follow_table 0)

add_test(NAME docs COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/docs/examples_test.py
                           ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(docs PROPERTIES TIMEOUT 900)

add_test(NAME gateway COMMAND ${PYTHON} -B -m unittest discover --pattern *_test.py
                              --start-directory ${CMAKE_CURRENT_SOURCE_DIR}/web/gateway)
set_tests_properties(
  gateway PROPERTIES TIMEOUT 900 ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/operations
                     ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_subdirectory(benchmarks)
add_subdirectory(compatibility)
add_subdirectory(fuzz)
add_subdirectory(sdk/python)
