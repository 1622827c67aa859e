oddswright_test(math oddswright_math)
