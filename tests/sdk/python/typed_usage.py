"""What a user's type checker must accept, and with each `ignore` what it must refuse."""

from fractions import Fraction
from typing import assert_type

import oddswright


def use(client: oddswright.Client) -> None:
    odds = client.calculate_baccarat_odds(shoes=[{"decks": 6}, 8], bets=["tie"])
    assert_type(odds.shoes[0].deals, int)
    assert_type(client.calculate_removal_effects().results[0].effects, list[Fraction])
    assert_type(client.calculate_removal_effects().results[0].correlation, float | None)
    client.calculate_baccarat_odds(bets=odds.bets)
    with client.watch_table() as table:
        assert_type(table, oddswright.TableSession)
        assert_type(table.add_hand("banker").pending_ties, int)

    client.calculate_baccarat_odds(deck=1)  # type: ignore[call-arg]
    client.calculate_pairs_odds(rules={"copy": 4})  # type: ignore[arg-type]
    print(odds.shoes[0].banker.way)  # type: ignore[union-attr]
    print(odds.bets[0].lines[0].when.margin)  # type: ignore[union-attr]
