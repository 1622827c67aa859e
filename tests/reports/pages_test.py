"""Makes every kind of --html page, and loads each in Chromium at a desk's width and two phones'.

Usage: pages_test.py FOLDER_OF_PROGRAMS [FOLDER_FOR_SCREENSHOTS]
"""

import csv
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

HERE = Path(__file__).resolve().parent
PROGRAMS = Path(sys.argv[1]).resolve()
SCREENSHOTS = Path(sys.argv[2]) if len(sys.argv) > 2 else None
WIDTHS = (1000, 390, 360)

LONG_NAME = "中文 庄闲" + "W" * 70
AWKWARD = ["<script>x()</script>", "</title></svg><b>", "\"'&amp;<img src=x>", LONG_NAME]
TAGS = """html head meta title style body header main footer h1 h2 p dl dt dd code div span table
    thead tbody tr th td figure figcaption ul li svg g line path rect circle polyline text tspan
    wbr"""
LINKING_ATTRIBUTES = {"href", "xlink:href", "src", "srcset", "action", "data", "poster"}

CALLS = ["The winning call", "A win by each call"]
PRIZE_CALLS = "The call that decides each prize"
RETURNS = "The return by the size of the room"
GAME = ["The cards that each step drew", "The game after each step"]
ROUNDS = ["The tray after each deal"]
ROADS = ["Bead plate", "Big road", "Big eye boy", "Small road", "Cockroach pig", "Ask roads"]
COUNT = "--tags=0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4"
SEEDED = "--seed 1 --trials 2000"

# By name: the command, and the titles of the figures that its page must have.
PAGES = {
    "bingo-card": ("bingo odds --pattern XX/XX --anywhere", ["The shapes", *CALLS]),
    "bingo-room": ("bingo odds --cards 500 --mine 6 --prize 100@15 --price 0.5", CALLS),
    "bingo-house": ("bingo odds --balls 90 --pattern full-house --cards 60 --prize 9000@35", CALLS),
    "bingo-fractions": ("bingo odds --pattern coverall --fractions", CALLS),
    "bingo-random": (f"bingo simulate --cards 500 {SEEDED}", CALLS),
    "bingo-given": (
        f"bingo simulate --card-file awkward.csv {SEEDED}",
        ["Prize shares by card", "Prize shares by owner", *CALLS],
    ),
    "bingo-many": (
        "bingo simulate --card-file many.csv --all --seed 1 --trials 200000",
        ["Prize shares by card", *CALLS],
    ),
    "bingo-sets": (
        f"bingo simulate --card-file many.csv --card-file '<b>.csv' {SEEDED}",
        ["Prize shares by card", *CALLS],
    ),
    "bingo-replay": (
        "bingo simulate --card-file awkward.csv --seed 1 --replay 0",
        ["The winning cards"],
    ),
    "bingo-night": (
        "bingo odds --programme examples/bingo-night.json --room-sizes 100-400:50",
        [*[PRIZE_CALLS] * 3, RETURNS],
    ),
    "bingo-programme": (
        f"bingo simulate --programme examples/ninety-ball.json --room-sizes 300,900 {SEEDED}",
        [PRIZE_CALLS, RETURNS],
    ),
    "roads": ("baccarat roads --file examples/baccarat-hands.csv", ROADS),
    "bets": (
        "baccarat odds --bet-file awkward.json --totals",
        ["House edge of each bet", *[f"{name}: what each line contributes" for name in AWKWARD]],
    ),
    "shoes": (
        "baccarat odds --shoe 5,3,0,7,2,6,4,9,1,3,5,0,8 --shoe 1,0,0,1,0,1,1,0,0,1,0,0,1",
        ["House edge in each shoe"],
    ),
    "removal": (
        "baccarat removal --bet banker --bet dragon-7",
        ["banker: effects of removal", "dragon-7: effects of removal"],
    ),
    "counting": (
        f"baccarat simulate --bet-file awkward.json {COUNT} {SEEDED}",
        ["What the strategy wins with each bet", "Return on each bet, placed on every hand"],
    ),
    "shoe-replay": (
        "baccarat simulate --seed 1 --replay 0",
        ["Each bet's result through the shoe"],
    ),
    "count": (
        f"baccarat count --bet dragon-7 --perfect-play {SEEDED}",
        ["What a counter wins", "What he wins for his risk", "What moving the cut card saves"],
    ),
    "count-replay": (
        "baccarat count --bet player-pair --seed 1 --replay 0",
        ["The bet's edge through the shoe"],
    ),
    "risk": ("baccarat risk --stake banker-ez=10 --stake dragon-7=1 --hands 1000", []),
    "sessions": (f"baccarat session --staking paroli {SEEDED}", ["How the sessions ended"]),
    "systems": (
        f"baccarat session --compare {SEEDED}",
        ["Profit of a session", "Loss per unit staked"],
    ),
    "session-replay": (
        "baccarat session --staking martingale --seed 1 --replay 0",
        ["The session, hand by hand"],
    ),
    "pairs-odds": (
        "pairs odds --price 30 --card-cost 1.2",
        ["Score in one game", "Cards drawn in one game"],
    ),
    "pairs-games": (f"pairs simulate {SEEDED} --output run.json", ["Scores of the games", *GAME]),
    "pairs-replay": ("pairs replay --seed 1 --trial 5", GAME),
    "tray-odds": (
        "tray odds --line 0 --bags 5,10 --price 15,29 --bag-cost 1.2 --orders 500 --rule-worth",
        ["Bags received in one game"] * 2,
    ),
    "tray-games": (f"tray simulate --line 0 {SEEDED}", ["Bags received in the games"]),
    "tray-replay": ("tray replay --seed 1 --hidden-chance 1/9", ROUNDS),
    "tray-order": ("tray replay --bags 4 --wish-colour 金 --opened '红 金 红 <b> 蓝 H'", ROUNDS),
    "merge": ("merge run.json", ["Scores of the games", *GAME]),
}


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = cls.enterClassContext(Chromium())
        cls.write_inputs()
        for name, (command, _) in PAGES.items():
            cls.oddswright(f"{command} --html {name}.html")

    @classmethod
    def oddswright(cls, arguments):
        return subprocess.check_output(
            f"oddswright {arguments}",
            shell=True,
            cwd=cls.folder,
            env={"PATH": f"{PROGRAMS}:{os.environ['PATH']}"},
            text=True,
        )

    @classmethod
    def write_inputs(cls):
        (cls.folder / "examples").symlink_to(HERE.parents[1] / "docs" / "examples")
        cls.oddswright("bingo cards --count 300 --seed 1 --output many.csv")
        cls.oddswright("bingo cards --count 50 --design balanced --seed 1 --output '<b>.csv'")
        header, *cards = csv.reader(cls.oddswright("bingo cards --count 4 --seed 1").splitlines())
        with open(cls.folder / "awkward.csv", "w", encoding="utf-8") as file:
            rows = [[text, text, *card[1:]] for text, card in zip(AWKWARD, cards, strict=True)]
            csv.writer(file).writerows([["id", "owner", *header[1:]], *rows])
        bets = []
        for text, preset in zip(AWKWARD, ["banker", "tie", "dragon-7", "panda-8"], strict=True):
            bets.append({**json.loads(cls.oddswright(f"presets {preset}")), "name": text})
            bets[-1]["lines"][0]["name"] = text
        (cls.folder / "awkward.json").write_text(json.dumps(bets))

    def survey(self):
        return self.browser.evaluate((HERE / "survey.js").read_text())

    def check_figure(self, figure):
        self.assertGreater(figure["marks"], 0)
        self.assertTrue(figure["legend"])
        self.assertEqual(figure["shapes"], len(figure["legend"]), "told apart by colour alone")
        if figure["chart"]:
            self.assertEqual(len(figure["axes"]), 2)
            self.assertGreaterEqual(figure["ticks"], 2)
            self.assertFalse(figure["crowded"], "its ticks overlap")

    def check_table(self, table):
        self.assertTrue(table["heading"])
        for column in table["columns"]:
            text = "\n".join(cell for cell in column if not re.match(r"1 in \d", cell))
            self.assertNotRegex(text, r"\de[-+]\d")
            for unit in (r"%", r"(?![\d%])"):
                decimals = {len(digits) for digits in re.findall(r"\d\.(\d+)" + unit, text)}
                self.assertLessEqual(len(decimals), 1, f"two styles of number in {column}")

    def check_self_contained(self, page, path):
        self.assertEqual(self.browser.requests(), [path.as_uri()])
        self.assertEqual(self.browser.complaints(), [])
        self.assertEqual(set(page["tags"]) - set(TAGS.split()), set())
        self.assertEqual(set(page["attributes"]) & LINKING_ATTRIBUTES, set())
        self.assertNotRegex(page["styles"], r"url\(|@import")

    def test_each_page_is_whole_and_stands_alone(self):
        for name, (_, titles) in PAGES.items():
            path = self.folder / f"{name}.html"
            self.browser.open(path)
            for width in WIDTHS:
                self.browser.resize(width)
                page = self.survey()
                if SCREENSHOTS:
                    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
                    (SCREENSHOTS / f"{name}-{width}.png").write_bytes(self.browser.screenshot())
                with self.subTest(page=name, width=width):
                    self.check_self_contained(page, path)
                    self.assertEqual(page["heading"], [page["title"]])
                    self.assertLessEqual({"Command", "Version"}, set(page["inputs"]))
                    self.assertLessEqual(page["width"], width)
                    self.assertEqual(page["first"], "answer")
                    if width < WIDTHS[0]:
                        self.assertEqual(page["cut"], [])
                    for table in page["tables"]:
                        self.check_table(table)
                    self.assertEqual([figure["title"] for figure in page["figures"]], titles)
                for figure in page["figures"]:
                    with self.subTest(page=name, width=width, figure=figure["title"]):
                        self.check_figure(figure)

    def test_a_laboratorys_sheet_keeps_its_figures_whole_on_a_phone(self):
        self.oddswright("baccarat odds --bet lucky-nines --lab-hands 1000 --lab-sheet sheet.html")
        self.browser.open(self.folder / "sheet.html")
        self.browser.resize(WIDTHS[-1])
        page = self.survey()
        self.assertIn("4,998,398,275,503,360", page["cells"])
        self.assertEqual(page["cut"], [])

    def test_users_text_reads_as_they_wrote_it(self):
        self.browser.resize(WIDTHS[0])
        for name, texts in [
            ("bingo-given", AWKWARD),
            ("bingo-sets", ["<b>.csv"]),
            ("tray-order", ["<b>"]),
            ("bets", AWKWARD),
            ("counting", AWKWARD),
        ]:
            self.browser.open(self.folder / f"{name}.html")
            page = self.survey()
            for text in texts:
                with self.subTest(page=name, text=text):
                    self.assertIn(text, "\n".join(page["cells"]))
                    self.assertIn(text[:12], page["figures"][0]["text"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
