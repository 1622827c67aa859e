# The command line is built on the public SDK alone.
function(oddswright_cli_library name)
  oddswright_library(cli_${name} PUBLIC ${ARGN})
  oddswright_optimise_lightly(oddswright_cli_${name})
endfunction()

oddswright_add_subdirectories()

oddswright_cli_library(commands oddswright_cli_bingo oddswright_cli_baccarat oddswright_cli_roads
                       oddswright_cli_pairs)
oddswright_program(oddswright main.cc oddswright_cli_commands)
