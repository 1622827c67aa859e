oddswright_test(io oddswright_io ICU::uc rapidcheck)
