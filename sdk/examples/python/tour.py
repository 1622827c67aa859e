# %% [markdown]
# # A tour of the `oddswright` package
#
# Run it from the repository's root, or cell by cell in an editor or in Jupyter. It needs pandas,
# and Oddswright's programs on PATH.

# %%
import oddswright

client = oddswright.local()

# %% [markdown]
# ## Bingo
#
# How long does a line take, for one card and in a room of 200?

# %%
odds = client.calculate_bingo_odds(pattern="line", cards=200)
print(f"One card: {odds.one_card.mean} calls. The room: {odds.room.mean_calls:.2f}.")
print(oddswright.frame(odds.room.calls).set_index("call").loc[10:14, ["chance", "at_most"]])

# %% [markdown]
# Are a club's own cards equally good?

# %%
club = oddswright.read_cards("docs/examples/bingo-club.csv")
games = client.run_simulation(
    experiment={
        "bingo": {"format": club.format, "given_cards": club.cards, "include_standings": True}
    },
    trials=200_000,
    seed=1,
)
print(oddswright.frame(games.bingo.card_standings)[["id", "owner", "wins", "prize_share.value"]])
print("Verdict:", games.bingo.fairness.verdict)

# %% [markdown]
# ## Baccarat
#
# The edges of two presets, and of a tie that pays 9 to 1.

# %%
(shoe,) = client.calculate_baccarat_odds(
    bets=["banker", "dragon-7", {"name": "tie", "pays": 9}]
).shoes
print(oddswright.frame(shoe.bets, exact=True)[["name", "house_edge"]])

# %% [markdown]
# What is wrong in a table's log, and how did the odds move as its last shoe was dealt?

# %%
log = "docs/examples/baccarat-hands.csv"
audit = client.audit_history(oddswright.read_history(log))
print(oddswright.frame(audit.faults)[["line", "kind"]])

with client.watch_table() as table:
    table.start_shoe(shoe={"decks": 8}, bets=["dragon-7"])
    updates = [table.add_hand(hand) for hand in oddswright.read_shoes(log)[-1]]
edges = [update.next_hand.bets[0].house_edge for update in updates]
print(f"The edge on dragon-7 ran from {float(min(edges)):.1%} to {float(max(edges)):.1%}.")
print(f"The big road has {table.board.big_road.columns} columns.")

# %% [markdown]
# ## Pairs
#
# What must a game cost if each card costs the seller 0.30? Does a simulation agree on the score?

# %%
game = client.calculate_pairs_odds(pricing={"card_cost": "0.30"})
print(f"It breaks even at {float(game.profit.break_even_price):.2f}.")

played = client.run_simulation(experiment={"pairs": {}}, precision={"half_width": 0.002}, seed=1)
mean = played.pairs.score.mean
print(f"{played.completed_trials:,} games: {mean.value:.6f}, and exactly {mean.exact:.6f}.")

# %% [markdown]
# ## The tray
#
# How many bags does each bundle really hand over, and what must it cost if a bag costs 0.50?

# %%
tray = client.calculate_tray_odds(bundles=[9, 18, 27], pricing={"bag_cost": "0.50"})
print(oddswright.frame(tray.bundles)[["bought", "received.mean", "profit.break_even_price"]])

# %%
client.close()
