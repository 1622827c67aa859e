oddswright_library(io PUBLIC oddswright_api
                   PRIVATE oddswright_base ICU::uc ${CSV_LIBRARY} nlohmann_json::nlohmann_json)
add_library(Oddswright::io ALIAS oddswright_io)
