oddswright_library(simulation PUBLIC oddswright_math oddswright_random oddswright_stats
                                     Threads::Threads)
