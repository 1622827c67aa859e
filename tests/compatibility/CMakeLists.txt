# Each release leaves a folder here, which is never changed afterwards.

add_test(NAME compatibility COMMAND ${PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/compatibility_test.py
                                    ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */program.cc)
foreach(program IN LISTS programs)
  cmake_path(GET program PARENT_PATH release)
  add_executable(program_of_${release} ${program})
  target_link_libraries(program_of_${release} PRIVATE Oddswright::embedded Oddswright::io
                                                      Oddswright::proto)
  oddswright_optimise(program_of_${release} 0)
  add_test(NAME compatibility_program_${release} COMMAND program_of_${release})
endforeach()
