oddswright_cli_library(page oddswright_cli_show PRIVATE Oddswright::io)
