oddswright_library(bingo PUBLIC oddswright_base)

oddswright_add_subdirectories()
