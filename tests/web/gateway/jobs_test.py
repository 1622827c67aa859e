"""Files and reports, against the command line's."""

import html
import json
import re
import subprocess
import unittest
from urllib.parse import urlencode

from processes import ROOT, oddswright, run, scratch_folder
from support import CARDS, JSON, ODDS, ROADS, Gateway, field_of

EXAMPLES = ROOT / "docs/examples"
SAVED = ROOT / "tests/sdk/cli/saved_files"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
BODY_LIMIT = 4_000_000


def substance_of(page):
    """Its tables and figures. Its sentences may name the command line's flags."""
    parts = re.findall("<table>.*?</table>|<svg.*?</svg>", page, re.S)
    assert parts
    return parts


class WithGateway(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.gateway = cls.enterClassContext(Gateway(f"--max-body-bytes={BODY_LIMIT}"))


class Files(WithGateway):
    def expect_the_command_lines_reading(self, kind, file, **options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        flags = [f"--{name}={value}".rstrip("=") for name, value in options.items()]
        command = ["oddswright", "read", kind, file.name, *flags]
        done = subprocess.run(command, cwd=file.parent, capture_output=True, text=True)
        query = urlencode({"name": file.name} | options)
        answer = self.gateway.ask(f"/read/{kind}?{query}", file.read_bytes()).json()
        if done.returncode != 0:
            return self.assertEqual(f"oddswright: {answer['message']}\n", done.stderr)
        self.assertEqual(answer["messages"], list(map(json.loads, done.stdout.splitlines())))
        said = "; ".join([answer["summary"], *answer["notes"]])
        self.assertEqual(said and f"oddswright: {file.name}: read {said}\n", done.stderr)

    def test_every_kind_is_read_with_every_flag_of_the_command(self):
        kinds = run("oddswright", "read", "--help").partition("Subcommands:")[2]
        for kind in (kinds := re.findall(r"^  (\w+)  ", kinds, re.M)):
            with self.subTest(kind=kind):
                usage = run("oddswright", "read", kind, "--help")
                self.expect_the_command_lines_reading(kind, ROOT / usage.split()[-1])
                own = re.findall(r"^  --([\w-]+)", usage.partition("every command")[0], re.M)
                refusal = self.gateway.ask(f"/read/{kind}?nonsense", b"").json()["message"]
                self.assertCountEqual(
                    refusal.partition("those are ")[2].split(", "),
                    [*own, "name", "column", "encoding", "worksheet"],
                )
        self.assertIn("programme", kinds)

    def test_files_as_people_save_them_give_the_command_lines_result_or_error(self):
        for file in SAVED.iterdir():
            kind = "cards" if re.search("card|cell|id|grid|ticket|number", file.name) else "history"
            with self.subTest(file=file.name):
                self.expect_the_command_lines_reading(kind, file)

    def test_options_do_what_the_flags_do(self):
        for kind, file, options in [
            ("history", SAVED / "guess-and-result.csv", {"column": "result=2"}),
            ("history", SAVED / "half-entered-row.csv", {"keep_bad_rows": ""}),
            ("history", SAVED / "results.xlsx", {"worksheet": "no such sheet"}),
            ("shoes", EXAMPLES / "baccarat-shoes.txt", {"newest_first": "", "one_shoe": ""}),
            ("shoes", EXAMPLES / "baccarat-shoes.txt", {"codes": "B=P,P=B,T=T"}),
            ("shoes", SAVED / "korean.csv", {"encoding": "Big5"}),
            ("cards", EXAMPLES / "hall-cards.txt", {"balls": "90", "ticket_columns": "1-10"}),
            ("cards", EXAMPLES / "bingo-room.csv", {"no_free_cell": ""}),
        ]:
            with self.subTest(options=options):
                self.expect_the_command_lines_reading(kind, file, **options)

    def test_mistakes_are_named(self):
        for path, status, words in [
            ("/read/poems", 404, "those are cards, "),
            ("/read/cards?balls=many", 400, 'balls: "many" is not a whole number'),
            ("/read/cards?free-cell&no-free-cell", 400, "given twice"),
            ("/read/shoes?shoes=up", 400, "is not across or down"),
            ("/read/shoes?name=100%", 400, "%25"),
            ("/read/shoes?" + "&" * 99 + "last", 400, '"last" is not an option'),
            ("/read/shoes?" + "&" * 100, 400, "the limit is 100"),
        ]:
            with self.subTest(path=path):
                answer = self.gateway.ask(path, b"BPB")
                self.assertEqual(answer.status, status)
                self.assertIn(words, answer.json()["message"])

    def test_a_small_file_cannot_make_a_huge_answer(self):
        answer = self.gateway.ask("/read/shoes", (b"BP" * 40 + b"\n") * 10_000)
        self.assertIn(f"--max-body-bytes, which is {BODY_LIMIT}", answer.json()["message"])


class Reports(WithGateway):
    def page(self, name, response, query=""):
        answer = self.gateway.call(f"/report/{name}?{query}", response)
        self.assertEqual(answer.status, 200, answer.body)
        self.assertEqual(answer.headers["Content-Type"], "text/html; charset=utf-8")
        self.assertIn("default-src 'none'", answer.headers["Content-Security-Policy"])
        return answer.body.decode()

    def test_a_page_is_the_command_lines(self):
        file = scratch_folder(self.enterContext) / "page.html"
        for name, command in [
            ("CalculateBaccaratOddsResponse", "baccarat odds --bet dragon-7"),
            ("PriceBingoProgrammeResponse", f"bingo odds --programme {EXAMPLES}/ninety-ball.json"),
            ("DesignBaccaratBetResponse", "baccarat design --bet lucky-6 --edge 10%"),
            ("CalculatePairsOddsResponse", "pairs odds"),
            ("CalculateTrayOddsResponse", "tray odds --line 0"),
            ("AnalyzeRoadmapResponse", "baccarat roads BBPTPPB"),
            ("RunSimulationResponse", "tray simulate --seed 1 --trials 1000"),
            ("ReplayTrialResponse", "pairs replay --seed 1 --trial 3"),
        ]:
            with self.subTest(command=command):
                response = oddswright(*command.split(), "--html", file)
                self.assertEqual(
                    substance_of(self.page(name, response)), substance_of(file.read_text())
                )

    def test_answers_that_the_command_line_only_prints_have_pages_too(self):
        for name, command in [
            ("CalculateBaccaratRiskResponse", "baccarat risk --stake banker=100 --hands 1000"),
            ("AuditHistoryResponse", f"baccarat audit {EXAMPLES}/baccarat-hands.csv"),
        ]:
            with self.subTest(command=command):
                page = html.unescape(self.page(name, oddswright(*command.split())))
                printed = run("oddswright", *command.split())
                for figure in (figures := re.findall(r"\d+\.\d+", printed)):
                    self.assertIn(figure, page)
                self.assertTrue(figures)

    def test_cards_are_a_page_to_print(self):
        (cards,), _ = self.gateway.stream(CARDS, {"count": 6, "seed": 1})
        file = scratch_folder(self.enterContext) / "cards.html"
        for choices in [
            {},
            {"title": "<Ann's> 宾果", "date": "1 May", "series": "A", "per-sheet": 2},
        ]:
            flags = [f"--{name}={value}" for name, value in choices.items()]
            run("oddswright", "bingo", "cards", "--count=6", "--seed=1", "--output", file, *flags)
            page = self.page("GenerateBingoCardsResponse", cards, urlencode(choices))
            self.assertEqual(page, file.read_text())

    def test_a_kind_picks_among_a_responses_pages(self):
        wanted = dict.fromkeys(["includeSheets", "includeDescriptions", "includeLabFigures"], True)
        request = {"shoes": [{"decks": 6}, {"decks": 8}], "bets": [{"name": "dragon-7"}]}
        odds = self.gateway.call(ODDS, request | wanted).json()
        file = scratch_folder(self.enterContext) / "sheet.html"
        run(
            "oddswright", "baccarat", "odds", "--bet=dragon-7", "--lab-hands=0", "--lab-sheet", file
        )
        page = self.page("CalculateBaccaratOddsResponse", odds, "kind=lab-sheet")
        self.assertEqual(substance_of(page), substance_of(file.read_text()))

    def test_a_form_gives_the_same_page_and_text_stays_text(self):
        bet = {"name": "<b>100% + 好", "lines": [{"when": {"winner": "tie"}, "pays": 8}]}
        odds = self.gateway.call(ODDS, {"bets": [bet]}).json()
        form = urlencode({"response": json.dumps(odds), "token": ""})
        page = self.gateway.ask("/report/CalculateBaccaratOddsResponse", form, FORM).body.decode()
        self.assertEqual(page, self.page("CalculateBaccaratOddsResponse", odds))
        self.assertIn("<b>100% + 好", html.unescape(page))
        self.assertNotIn("<b>100", page)

    def test_mistakes_are_named(self):
        roads = self.gateway.call(ROADS, {"results": "BPB"}).json()
        for query, field in [("kind=poster", "kind"), ("colour=red", "colour")]:
            answer = self.gateway.call(f"/report/AnalyzeRoadmapResponse?{query}", roads)
            self.assertEqual((answer.status, field_of(answer.json())), (400, field))

    def test_no_response_however_incomplete_harms_the_gateway(self):
        missing = self.gateway.call("/report/Poem", {})
        self.assertEqual(missing.status, 404)
        names = missing.json()["message"].partition("these do: ")[2].split(", ")
        self.assertIn("RunSimulationResponse", names)
        for name in names:
            with self.subTest(name=name):
                self.assertIn(self.gateway.ask(f"/report/{name}", "{}", JSON).status, [200, 400])
        lopsided = self.gateway.call(ODDS, {}).json()
        lopsided["shoes"][0]["bets"] *= 50
        del lopsided["bets"]
        answer = self.gateway.call("/report/CalculateBaccaratOddsResponse", lopsided)
        self.assertIn(answer.status, [200, 400])
        self.assertEqual(self.gateway.call(ODDS, {}).status, 200)
