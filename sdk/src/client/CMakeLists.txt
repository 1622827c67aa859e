oddswright_library(client PUBLIC oddswright_api PRIVATE oddswright_stubs oddswright_wire absl::cord)
oddswright_optimise_lightly(oddswright_client)
add_library(Oddswright::client ALIAS oddswright_client)
