oddswright_benchmark(bingo_cards oddswright_probability_handlers oddswright_simulation_handlers
                     oddswright_io)
