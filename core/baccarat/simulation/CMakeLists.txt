oddswright_library(baccarat_simulation PUBLIC oddswright_baccarat oddswright_baccarat_odds
                   oddswright_random oddswright_simulation oddswright_stats)
