"""Requests are strict, and answers are plain Python."""

import dataclasses
import math
import pickle
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy
from support import WithClient

import oddswright
from oddswright import messages
from oddswright._records import decode
from oddswright.v1.baccarat_odds_pb2 import BaccaratChance, CalculateBaccaratOddsRequest

BANKER_EDGE = Fraction(114753351728, 10847218479825)  # Of eight decks, as published.


class Requests(WithClient):
    def test_every_form_asks_the_same(self):
        ask = self.client.calculate_baccarat_odds
        expected = ask(shoes=[{"decks": 6}], include_sheets=True)
        self.assertEqual(expected.shoes[0].cards, 312)
        for answer in [
            ask({"shoes": [{"decks": 6}], "includeSheets": True}),
            ask({"shoes": [{"decks": 1}], "include_sheets": True}, shoes=[6.0]),
            ask(shoes=numpy.array([6]), include_sheets=numpy.True_, table=None),
            ask(shoes=[expected.shoes[0].shoe], bets=expected.bets, include_sheets=True),
            ask(CalculateBaccaratOddsRequest(shoes=[{"decks": 6}], include_sheets=True)),
        ]:
            self.assertEqual(answer, expected)

    def test_a_preset_may_be_changed_and_sent(self):
        (tie,) = self.client.list_presets(name="tie").baccarat_bets
        tie.lines[0].pays.win = 9
        (shoe,) = self.client.calculate_baccarat_odds(bets=[tie]).shoes
        self.assertEqual(shoe.bets[0].house_edge, 1 - 10 * shoe.tie.chance)

    def test_a_record_needs_only_the_fields_that_it_sets(self):
        tie = messages.BaccaratBet(name="tie", pays=messages.Odds(win=9, stake=1))
        (shoe,) = self.client.calculate_baccarat_odds(bets=[tie]).shoes
        self.assertEqual(shoe.bets[0].house_edge, 1 - 10 * shoe.tie.chance)

    def test_no_field_of_a_record_is_given_by_its_position(self):
        with self.assertRaises(TypeError):
            messages.Odds(9, 1)

    def test_only_what_is_meant_to_be_public_has_a_plain_name(self):
        plain = {name for name in dir(oddswright) if not name.startswith("_")}
        self.assertEqual(plain - set(oddswright.__all__), {"inputs", "internal", "messages", "v1"})

    def test_amounts_are_exact(self):
        for cost in [0.1, "0.10", Decimal("0.1"), Fraction(1, 10), numpy.float64(0.1)]:
            odds = self.client.calculate_pairs_odds(pricing={"fixed_cost": cost})
            self.assertEqual(odds.profit.break_even_price, Fraction(1, 10))

    def test_what_would_be_dropped_or_bent_is_refused_with_its_field(self):
        def line(**fields):
            return {"bets": [{"lines": [fields]}]}

        for request, field in [
            ({"shoe": []}, "shoe"),
            ({"shoes": [{"deck": 1}]}, "shoes[0].deck"),
            ({"shoes": [{"deck": None}]}, "shoes[0].deck"),
            ({"shoes": [1.5]}, "shoes[0].decks"),
            ({"shoes": [True]}, "shoes[0].decks"),
            ({"shoes": [math.nan]}, "shoes[0].decks"),
            ({"shoes": [None]}, "shoes[0]"),
            ({"shoes": [{"counts": [4, 2**32 + 4]}]}, "shoes[0].counts[1]"),
            ({"shoes": {"decks": 6}}, "shoes"),
            ({"shoes": [messages.Odds(win=1)]}, "shoes[0]"),
            ({"bets": "tie"}, "bets"),
            ({"bets": ["\ud800"]}, "bets[0].name"),
            ({"include_sheets": "no"}, "include_sheets"),
            ({"include_sheets": True, "includeSheets": False}, "includeSheets"),
            (line(when={"winner": "dealer"}), "bets[0].lines[0].when.winner"),
            (line(when={"winner": 1}), "bets[0].lines[0].when.winner"),
            (line(pays=0.95), "bets[0].lines[0].pays.win"),
            (line(pays=1, push=True), "bets[0].lines[0].push"),
            ({"shoes": [25]}, "shoes[0].decks"),  # By the server.
        ]:
            with self.subTest(request), self.assertRaises(oddswright.InvalidArgument) as caught:
                self.client.calculate_baccarat_odds(request)
            self.assertEqual(caught.exception.field, field)
        with self.assertRaisesRegex(TypeError, "deck"):
            self.client.calculate_baccarat_odds(deck=1)
        with self.assertRaisesRegex(ValueError, "^seed: "):
            self.client.generate_bingo_cards(seed=float(2**60 + 1))


class Answers(WithClient):
    def test_fractions_integers_words_and_none(self):
        odds = self.client.calculate_baccarat_odds()
        (shoe,) = odds.shoes
        self.assertEqual(shoe.bets[0].house_edge, BANKER_EDGE)
        self.assertEqual(shoe.banker.ways + shoe.player.ways + shoe.tie.ways, math.perm(416, 6))
        self.assertEqual([line.when.winner for line in odds.bets[0].lines], ["banker", "tie"])
        self.assertIsNone(shoe.bets[0].sheet)
        self.assertEqual(pickle.loads(pickle.dumps(odds)), odds)
        self.assertEqual(dataclasses.asdict(odds)["shoes"][0]["bets"][0]["house_edge"], BANKER_EDGE)

    def test_zero_is_not_absent_nor_absent_zero(self):
        odds = self.client.calculate_pairs_odds(rules={"luck_cards": 0})
        self.assertEqual((odds.rules.luck_cards, odds.luck_chance), (0, 0))
        room = {"format": 90, "cards": 6}
        run = self.client.run_simulation(experiment={"bingo": room}, trials=50, seed=1)
        self.assertIsNone(run.bingo.winning_call.mean.exact)
        self.assertIsNone(run.pairs)

    def test_a_fraction_may_have_any_number_of_digits(self):
        message = BaccaratChance(chance={"numerator": "1", "denominator": "1" + "0" * 5000})
        self.assertEqual(decode(message).chance, Fraction(1, 10**5000))
        self.assertEqual(oddswright.to_message(decode(message)), message)

    def test_an_error_crosses_processes(self):
        with self.assertRaises(oddswright.InvalidArgument) as caught:
            self.client.calculate_pairs_odds(rules={"copies": 0})
        error = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((error.code, error.field), ("INVALID_ARGUMENT", "rules.copies"))
        self.assertEqual(str(error), "rules.copies: 0 is out of range; it must be 1 to 100")

    def test_an_answer_and_a_checkpoint_may_pass_four_mebibytes(self):
        cards = self.client.generate_bingo_cards(count=9000, seed=1).cards
        cards.ids = cards.owners = [f"{number:0250}" for number in range(9000)]
        room = {"given_cards": cards, "include_standings": True}
        run = self.client.run_simulation(experiment={"bingo": room}, trials=20, seed=1)
        self.assertGreater(len(run.checkpoint), 4 << 20)
        self.assertEqual(self.client.merge_simulations([run]).bingo, run.bingo)
        self.assertLess(len(repr(run)), 200_000)


class Frames(WithClient):
    def test_counts_add_up_and_a_score_of_zero_is_kept(self):
        run = self.client.run_simulation(experiment={"pairs": {}}, trials=5000, seed=1)
        scores = oddswright.frame(run.pairs.score.points)
        self.assertEqual((scores["count"].sum(), scores["value"][0]), (5000, 0))
        self.assertEqual(str(scores["count"].dtype), "int64")
        self.assertAlmostEqual(scores["chance.exact"].sum(), 1)

    def test_exact_numbers_are_floats_unless_asked_for(self):
        bets = self.client.calculate_baccarat_odds().shoes[0].bets
        self.assertEqual(oddswright.frame(bets)["house_edge"].dtype, float)
        self.assertEqual(oddswright.frame(bets, exact=True)["house_edge"][0], BANKER_EDGE)

    def test_absent_is_missing_and_integers_stay_whole(self):
        pairs = {"pairs": {}}
        seeded = self.client.replay_trial(experiment=pairs, seed=2**64 - 1)
        dealt = self.client.replay_trial(experiment=pairs, pairs_deck={"cards": seeded.pairs.drawn})
        seeds = oddswright.frame([seeded, dealt])["seed"]
        self.assertEqual((int(seeds[0]), list(seeds.isna())), (2**64 - 1, [False, True]))

    def test_an_empty_table_has_its_columns(self):
        audit = self.client.audit_bingo_cards(cards=self.client.generate_bingo_cards(seed=1).cards)
        self.assertEqual(list(oddswright.frame(audit.invalid.findings)["card.id"]), [])

    def test_nothing_else_needs_pandas(self):
        program = (
            "import sys; sys.modules['pandas'] = None; import oddswright; oddswright.frame([])"
        )
        done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
        self.assertIn("ImportError: frame() needs pandas", done.stderr)
