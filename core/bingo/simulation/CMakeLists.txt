oddswright_library(bingo_simulation PUBLIC oddswright_bingo oddswright_simulation
                   PRIVATE oddswright_bingo_cards absl::inlined_vector)
