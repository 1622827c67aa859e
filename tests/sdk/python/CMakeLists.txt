# Only .ci/clients builds it.
add_executable(sdk_answers EXCLUDE_FROM_ALL sdk_answers.cc)
target_include_directories(sdk_answers PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(sdk_answers PRIVATE oddswright_embedded oddswright_io)
oddswright_optimise(sdk_answers 0)
