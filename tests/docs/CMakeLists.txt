find_program(PYTHON python3 REQUIRED)
add_test(NAME docs COMMAND ${PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/examples_test.py
                           ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set_tests_properties(docs PROPERTIES TIMEOUT 900)
