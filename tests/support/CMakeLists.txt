file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(oddswright_test_support STATIC ${sources})
target_link_libraries(oddswright_test_support PUBLIC oddswright_simulation GTest::gmock
                                                     nlohmann_json::nlohmann_json)
target_compile_definitions(oddswright_test_support
                           PRIVATE ODDSWRIGHT_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
oddswright_optimise_lightly(oddswright_test_support)
