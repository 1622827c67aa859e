find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)

# oddswright_test(name libraries...) builds the current folder as the program <name>_test.
function(oddswright_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE oddswright_test_support GTest::gmock_main ${ARGN})
  # Tests take far longer to optimise than to run; a file with a heavy brute-force twin says so.
  target_compile_options(${name}_test PRIVATE $<$<CONFIG:Release>:-O0>)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

function(oddswright_optimise_tests)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endfunction()

# oddswright_benchmark(name libraries...) builds <name>_benchmark.cc, only when asked to.
function(oddswright_benchmark name)
  add_executable(${name}_benchmark EXCLUDE_FROM_ALL ${name}_benchmark.cc)
  target_link_libraries(${name}_benchmark PRIVATE benchmark::benchmark_main ${ARGN})
  add_dependencies(benchmarks ${name}_benchmark)
endfunction()
add_custom_target(benchmarks)

oddswright_add_subdirectories()
