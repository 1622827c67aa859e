oddswright_test(io oddswright_io)
