file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(oddswright_test_support STATIC ${sources})
target_link_libraries(oddswright_test_support PUBLIC oddswright_simulation GTest::gmock
                                                     nlohmann_json::nlohmann_json)
set_source_files_properties(files.cc PROPERTIES COMPILE_DEFINITIONS
                                                ODDSWRIGHT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
set_source_files_properties(
  process.cc PROPERTIES COMPILE_DEFINITIONS
                        ODDSWRIGHT_PROGRAMS_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
oddswright_optimise_lightly(oddswright_test_support)
