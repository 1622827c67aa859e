oddswright_library(stats PUBLIC oddswright_math PRIVATE Boost::headers)
