oddswright_test(bingo_simulation_services oddswright_probability_handlers
                oddswright_simulation_handlers)
