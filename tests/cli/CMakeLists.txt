# oddswright_cli_test(name libraries...) is a test that runs the real command line.
function(oddswright_cli_test name)
  oddswright_test(${name} ${ARGN})
  add_dependencies(${name}_test oddswright)
endfunction()

oddswright_add_subdirectories()
