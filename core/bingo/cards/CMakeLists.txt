oddswright_library(bingo_cards PUBLIC oddswright_bingo oddswright_math oddswright_random
                   oddswright_stats PRIVATE absl::flat_hash_set absl::flat_hash_map)
