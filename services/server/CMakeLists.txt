oddswright_program(oddswright-server main.cc oddswright_probability_grpc oddswright_simulation_grpc
                   oddswright_roadmap_grpc)
