oddswright_test(bingo_odds_sdk Oddswright::client Oddswright::embedded Oddswright::io
                oddswright_bingo_cards)
oddswright_optimise_tests(naive_room.cc)
