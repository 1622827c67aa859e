oddswright_library(base FOLDERS . OPTIMISE 2 LINK PUBLIC absl::status absl::statusor fmt::fmt
                                                  PRIVATE absl::cord)
target_compile_definitions(oddswright_base PRIVATE ODDSWRIGHT_VERSION="${PROJECT_VERSION}")
