oddswright_library(stats PUBLIC oddswright_math PRIVATE $<BUILD_INTERFACE:Boost::headers>)
