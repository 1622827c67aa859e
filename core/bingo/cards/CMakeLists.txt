oddswright_library(bingo_cards PUBLIC oddswright_bingo oddswright_math oddswright_random
                   oddswright_stats absl::flat_hash_map absl::flat_hash_set)
