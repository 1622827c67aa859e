oddswright_test(client Oddswright::client)
