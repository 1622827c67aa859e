oddswright_library(baccarat_simulation PUBLIC oddswright_baccarat oddswright_random
                   oddswright_simulation oddswright_stats)
