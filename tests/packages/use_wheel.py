"""Prices a bet, simulates with progress and follows a table, with only the package's own needs."""

from fractions import Fraction

import oddswright

with oddswright.local() as client:
    (shoe,) = client.calculate_baccarat_odds(bets=["banker"]).shoes
    assert shoe.bets[0].house_edge == Fraction(114753351728, 10847218479825)

    run = client.run_simulation(experiment={"pairs": {}}, trials=20_000_000, seed=1, progress=True)
    assert sum(point.count for point in run.pairs.score.points) == 20_000_000

    with client.watch_table() as table:
        for winner in ("banker", "banker", "tie", "player"):
            table.add_hand(winner)
        assert [cell.ties for cell in table.board.big_road.cells] == [0, 1, 0]

print(f"oddswright {oddswright.__version__} works from {oddswright.__path__[0]}")
