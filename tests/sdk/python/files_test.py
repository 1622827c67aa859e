"""Files give what they give on the command line."""

import contextlib
import warnings

from google.protobuf.json_format import Parse
from processes import run
from support import EXAMPLES, WithClient, answer_of

import oddswright


class Files(WithClient):
    def assert_as_the_command_line(self, record, *arguments):
        answer = answer_of(record)
        self.assertEqual(answer, Parse(run("oddswright", *arguments, "--json"), type(answer)()))

    def test_cards(self):
        path = EXAMPLES / "hall-cards.txt"
        audit = self.client.audit_bingo_cards(oddswright.read_cards(path), include_similarity=True)
        self.assert_as_the_command_line(audit, "bingo", "audit", path)

    def test_a_programme(self):
        path = EXAMPLES / "bingo-night.json"
        priced = self.client.price_bingo_programme(games=oddswright.read_programme(path))
        self.assert_as_the_command_line(priced, "bingo", "odds", "--programme", path)

    def test_a_pattern_and_a_bet(self):
        path = EXAMPLES / "line-or-corners.txt"
        odds = self.client.calculate_bingo_odds(pattern=oddswright.read_pattern(path))
        self.assert_as_the_command_line(odds, "bingo", "odds", "--pattern-file", path)
        path = EXAMPLES / "tiger-pair.json"
        odds = self.client.calculate_baccarat_odds(
            bets=oddswright.read_bets(path), include_sheets=True
        )
        self.assert_as_the_command_line(odds, "baccarat", "odds", "--bet-file", path)

    def test_a_log_of_several_chunks_serves_twice(self):
        path = self.folder / "long.txt"
        path.write_text((EXAMPLES / "baccarat-shoes.txt").read_text() * 4)
        log = oddswright.read_history(path)
        self.assertGreater(len(log), 1)
        self.assert_as_the_command_line(self.client.audit_history(log), "baccarat", "audit", path)
        signals = self.client.evaluate_road_signals(log)
        self.assert_as_the_command_line(signals, "baccarat", "signals", path)

    def test_a_log_with_real_stakes(self):
        path = EXAMPLES / "baccarat-payouts.csv"
        log = oddswright.read_history(path, bet=["banker", "dragon-7"])
        audit = self.client.audit_history(log, settings={"bets": ["banker", "dragon-7"]})
        self.assertTrue(audit.running_returns[1].real_stakes)
        flags = ["--bet=banker", "--bet=dragon-7"]
        self.assert_as_the_command_line(audit, "baccarat", "audit", path, *flags)

    def test_options_reach_the_reader_and_its_notes_come_back(self):
        self.enterContext(contextlib.chdir(self.folder))
        (self.folder / "-桌 1.csv").write_bytes("结果,天气\n庄,晴\n闲,雨\n闲,晴\n".encode("gbk"))
        with self.assertWarnsRegex(oddswright.Note, "天气"):
            (shoe,) = oddswright.read_shoes("-桌 1.csv", encoding="GBK", newest_first=True)
        self.assertEqual([hand.winner for hand in shoe], ["player", "player", "banker"])

    def test_a_column_may_be_chosen_and_a_clean_file_draws_no_warning(self):
        path = self.folder / "guesses.csv"
        path.write_text("Predicted,Actual\nB,P\nP,B\n")
        with self.assertWarnsRegex(oddswright.Note, "Predicted"):
            (shoe,) = oddswright.read_shoes(path, column={"result": "Actual"})
        self.assertEqual([hand.winner for hand in shoe], ["player", "banker"])
        with warnings.catch_warnings(action="error"):
            self.assertEqual(oddswright.read_cards(EXAMPLES / "bingo-club.csv").format.balls, 75)

    def test_a_bad_file_or_option_is_named(self):
        path = self.folder / "bad.txt"
        path.write_text("BBP\nBPB\nBXP\n")
        for arguments, options, problem in [
            (path, {}, "bad.txt, line 3"),
            (self.folder / "missing.txt", {}, "missing.txt"),
            (path, {"newest": True}, "--newest"),
        ]:
            with self.subTest(problem), self.assertRaisesRegex(oddswright.InvalidArgument, problem):
                oddswright.read_history(arguments, **options)
