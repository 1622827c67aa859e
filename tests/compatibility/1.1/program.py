"""A program written against release 1.1's Python package and its HTTP. It must keep passing,
unchanged, with the package installed and the programs on the PATH."""

import json
import subprocess
import tempfile
import unittest
import urllib.error
import urllib.request
from fractions import Fraction
from pathlib import Path

import oddswright

INPUTS = Path(__file__).with_name("inputs")
RESULTS = Path(__file__).with_name("results")


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.client = cls.enterClassContext(oddswright.local(cores=1))

    def test_odds(self):
        self.assertEqual(self.client.calculate_bingo_odds().one_card.mean.numerator, 8491934)
        bets = ["banker", *oddswright.read_bets(INPUTS / "insurance.json")]
        (shoe,) = self.client.calculate_baccarat_odds(shoes=[8], bets=bets, timeout=60).shoes
        self.assertEqual(shoe.bets[0].house_edge, Fraction(114753351728, 10847218479825))
        self.assertEqual(list(oddswright.frame(shoe.bets)["name"]), ["banker", "Insurance"])
        self.assertEqual(oddswright.to_message(shoe.bets[0]).name, "banker")
        games = oddswright.read_programme(INPUTS / "bingo-night.json")
        self.assertEqual(
            self.client.price_bingo_programme(games=games).result.night.payout.sales, 800
        )

    def test_errors(self):
        with self.assertRaises(oddswright.InvalidArgument) as caught:
            self.client.calculate_tray_odds({"rules": {"colours": 1}})
        self.assertEqual(caught.exception.field, "rules.colours")
        with self.assertRaises(oddswright.Error):
            oddswright.read_pattern(INPUTS / "guesses.csv")

    def test_stored_runs(self):
        stored = oddswright.load_run(RESULTS / "box.json")
        run = self.client.run_simulation(checkpoint=stored.checkpoint, trials=3e3, progress=False)
        self.assertEqual((run.stop_reason, run.completed_trials), ("all_trials", 3000))
        saved = Path(self.enterContext(tempfile.TemporaryDirectory())) / "run.json"
        oddswright.save_run(run, saved)
        self.assertEqual(self.client.merge_simulations([oddswright.load_run(saved)]).seed, 7)

    def test_files_and_live_sessions(self):
        with self.assertWarns(oddswright.Note):
            (shoe,) = oddswright.read_shoes(INPUTS / "guesses.csv", column={"result": "Actual"})
        with self.client.watch_table() as table:
            for hand in shoe:
                table.add_hand(hand)
            self.assertEqual(table.board.big_road.columns, 2)
        log = oddswright.read_history(INPUTS / "baccarat-payouts.csv", bet=["banker"])
        audit = self.client.audit_history(log, settings={"bets": ["banker"]})
        self.assertEqual(audit.running_returns[0].mispaid_hands, 1)
        tickets = oddswright.read_cards(RESULTS / "tickets.csv")
        self.assertEqual(self.client.audit_bingo_cards(tickets).valid_cards, 12)


class Http(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        command = ["oddswright-web", "--listen=127.0.0.1:0", "--metrics-listen=none"]
        gateway = cls.enterClassContext(subprocess.Popen(command, stderr=subprocess.PIPE))
        cls.addClassCleanup(gateway.terminate)
        cls.address = json.loads(gateway.stderr.readline())["listen"]

    def post(self, path, body):
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(f"http://{self.address}{path}", body, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return answer.read()

    def test_a_call_and_its_report(self):
        path = "/oddswright.v1.ProbabilityService/CalculateBaccaratOdds"
        odds = self.post(path, b"{}")
        self.assertEqual(json.loads(odds)["shoes"][0]["tie"]["ways"], "475627426473216")
        self.assertIn(b"<html", self.post("/report/CalculateBaccaratOddsResponse", odds))
        with self.assertRaises(urllib.error.HTTPError) as caught:
            self.post(path, b'{"shoes": [{"decks": 80}]}')
        self.assertEqual(json.load(caught.exception)["code"], "invalid_argument")

    def test_a_file(self):
        log = (INPUTS / "guesses.csv").read_bytes()
        read = json.loads(self.post("/read/shoes?name=a.csv&column=result%3DActual", log))
        self.assertLessEqual({"messages", "summary", "notes"}, read.keys())
        self.assertEqual(len(read["messages"]), 1)


if __name__ == "__main__":
    unittest.main()
