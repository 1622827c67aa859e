oddswright_library(
  embedded
  PUBLIC oddswright_client
  PRIVATE oddswright_probability_handlers oddswright_simulation_handlers
          oddswright_roadmap_handlers oddswright_wire)
oddswright_optimise_lightly(oddswright_embedded)
oddswright_publish(oddswright_embedded AS embedded)
