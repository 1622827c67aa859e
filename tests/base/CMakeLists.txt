oddswright_test(base oddswright_base)
