oddswright_program(oddswright-tour tour.cc Oddswright::client)
