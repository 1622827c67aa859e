oddswright_test(bingo oddswright_bingo)

oddswright_add_subdirectories()
