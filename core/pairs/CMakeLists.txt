oddswright_library(pairs PUBLIC oddswright_simulation PRIVATE absl::flat_hash_map
                                                              absl::inlined_vector)
