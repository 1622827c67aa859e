oddswright_cli_library(command oddswright_cli_page Oddswright::client Oddswright::io
                       PRIVATE Oddswright::embedded CLI11::CLI11)
