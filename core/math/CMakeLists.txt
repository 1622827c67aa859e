oddswright_library(math PUBLIC oddswright_base PkgConfig::GMPXX)
