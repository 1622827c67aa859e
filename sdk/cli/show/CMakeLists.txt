oddswright_cli_library(show oddswright_base oddswright_proto PRIVATE ICU::uc)
