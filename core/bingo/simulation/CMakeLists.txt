oddswright_library(bingo_simulation PUBLIC oddswright_bingo_odds oddswright_simulation
                   PRIVATE oddswright_bingo_cards absl::inlined_vector)
