"""Tries each limit of docs/limits.md at its value and just past it, under caps on memory and time.

The caps make it a check for .ci/full, and no part of tests/run.
Usage: limits_test.py FOLDER_OF_PROGRAMS
"""

import contextlib
import http.client
import itertools
import json
import resource
import shlex
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

PROGRAMS = Path(sys.argv.pop(1)).resolve()
MEMORY_CAP = 2 << 30
STACK_CAP = 1 << 20  # Each thread's stack counts as memory, used or not.

# In seconds of CPU time. A file is refused once it has been read as far as the limit.
TO_ANSWER = 120
TO_REFUSE = 1
TO_READ_AND_REFUSE = 10


class Limits(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_capped(self, arguments, seconds=TO_ANSWER):
        def cap():
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
            resource.setrlimit(resource.RLIMIT_STACK, (STACK_CAP, STACK_CAP))
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

        arguments, _, typed = arguments.partition(" <<< ")
        command = [PROGRAMS / "oddswright", *shlex.split(arguments)]
        pipes = {"input": typed, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        return subprocess.run(command, cwd=self.folder, preexec_fn=cap, text=True, **pipes)

    def straddle(self, below, above, words, seconds=TO_REFUSE):
        """`below` and `above` give arguments, and are called in turn, so they may share a file."""
        answer = self.run_capped(below())
        self.assertEqual(answer.returncode, 0, answer.stderr)
        refusal = self.run_capped(above(), seconds)
        self.assertEqual(refusal.returncode, 2, refusal.stderr)
        self.assertIn(words, refusal.stderr.replace(",", ""))

    def check(self, limit, arguments, seconds=TO_REFUSE):
        """`arguments` has {} for the number, or is a function of it."""
        of = arguments.format if isinstance(arguments, str) else arguments
        with self.subTest(limit=limit, arguments=arguments):
            self.straddle(lambda: of(limit), lambda: of(limit + 1), str(limit), seconds)

    def file(self, content):
        text = content if isinstance(content, str) else json.dumps(content)
        (self.folder / "input").write_text(text)
        return "input"

    def card_file(self, count):
        """One more than can be generated at once has a card of another set at its end."""
        self.run_capped(f"bingo cards --count {count - 1} --seed 1 --output cards.csv")
        self.run_capped("bingo cards --count 1 --seed 2 --output last.csv")
        last = (self.folder / "last.csv").read_text().splitlines()[1].partition(",")[2]
        with (self.folder / "cards.csv").open("a") as cards:
            cards.write(f"{count},{last}\n")
        return "cards.csv"

    @contextlib.contextmanager
    def server(self, *flags, program="oddswright-server"):
        listen = ["--listen=127.0.0.1:0", "--metrics-listen=none"]
        command = [PROGRAMS / program, *listen, *flags]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
            try:
                yield json.loads(process.stderr.readline())["listen"]
            finally:
                process.terminate()

    def gateways_refusal(self, path, body, *flags):
        """Empty if it is answered."""
        with (
            self.server(*flags, program="oddswright-web") as address,
            contextlib.closing(http.client.HTTPConnection(address)) as client,
        ):
            client.request("POST", path, body)
            answer = client.getresponse()
            return "" if answer.status == 200 else json.load(answer)["message"]

    def test_numbers_in_flags(self):
        self.check(10**7, "bingo odds --cards {}")
        self.check(10**6, "bingo cards --count {}")
        self.check(10**5, "bingo simulate --cards {} --trials 100")
        self.check(10**9, "bingo cards --count 1000 --design fair --steps {}")
        self.check(24, "baccarat odds --bet all --decks {}")
        self.check(24, "baccarat simulate --bet all --trials 1000 --decks {}")
        self.check(10**6, "baccarat session --hands {} --trials 2")
        self.check(10**13, "pairs simulate --trials {} --seed 1 --shard 999999/1000000")
        self.check(10**6, "pairs simulate --trials 1e9 --seed 1 --shard 0/{}")
        self.check(1024, "pairs simulate --threads {}")
        self.check(30, "baccarat roads BBP --rows {}")

    def test_lengths_of_lists(self):
        line = {"when": {"winner": "tie"}, "pays": "8:1"}
        self.check(100, lambda n: "baccarat odds" + " --bet perfect-pair" * n)
        self.check(100, lambda n: f"baccarat odds --bet-file {self.file({'lines': [line] * n})}")
        self.check(10**4, lambda n: f"baccarat odds --request {self.file({'shoes': [{}] * n})}")
        self.check(10**4, lambda n: "baccarat roads " + ("BBP" * n)[:n])
        self.check(1000, lambda n: "pairs odds" + " --quantile 0.5" * n)
        self.check(100, lambda n: "bingo odds --cards 50" + " --prize 1" * n)
        self.check(8, lambda n: f"bingo room {self.card_file(2)} --calls 1" + " --pattern line" * n)

    def test_programmes(self):
        def price(command, prizes, games=1, flags="--cards 6"):
            night = {"balls": 30, "price": "1", "prizes": prizes, "games": [{}] * games}
            return f"bingo {command} --programme {self.file(night)} {flags}"

        def picture(cells):
            marks = f"{cells:09b}".replace("0", ".").replace("1", "X")
            return {"pattern": f"{marks[:3]}/{marks[3:6]}/{marks[6:]}"}

        simulate = "simulate --trials 2"
        self.check(100, lambda n: price("odds", [{}] * n))
        self.check(32, lambda n: price("odds", [picture(i + 1) for i in range(n)]))
        self.check(10, lambda n: price("odds", [{"place": n}]))
        self.check(3, lambda n: price("odds", [{"toGo": n}]))
        self.check(50, lambda n: price("odds", [{}], games=n))
        self.check(100, lambda n: price("odds", [{}], flags=f"--room-sizes 1-{n}:1"))
        self.straddle(
            lambda: price(simulate, [{}] * 100, games=20),
            lambda: price(simulate, [{}] * 100, games=21),
            "2000",
        )
        self.straddle(
            lambda: price(simulate, [{}], games=10, flags="--cards 100000"),
            lambda: price(simulate, [{}], games=11, flags="--cards 100000"),
            "1000000",
        )
        ten = [picture(i + 1) for i in range(10)]
        self.check(50_000, lambda n: price(simulate, ten, flags=f"--cards {n}"))

    def test_counts_and_exact_edges(self):
        def listing(flag):
            count = "baccarat count --trials 1000"
            return lambda n: f"{count} {flag} {','.join(str(11 + i) for i in range(n))}"

        def on_banker(command, times, **when):
            bet = {"lines": [{"when": {"winner": "banker", **when}, "pays": "1:1"}]}
            return lambda: (
                f"baccarat {command} --trials 100" + f" --bet-file {self.file(bet)}" * times
            )

        self.check(8, listing("--cuts"))
        self.check(40, listing("--triggers"))
        suited = {"player": {"suitedPair": True}}
        mixed = on_banker("count", 1, among=[{"sameSuit": False}])
        self.straddle(on_banker("count", 1, **suited), mixed, "too many cards")
        few, many = (on_banker("simulate --exact-edges", n, **suited) for n in (30, 100))
        self.straddle(few, many, "too many hands", TO_READ_AND_REFUSE)

    def test_conditions(self):
        def line(**when):
            return {"when": when, "pays": "1:1"}

        def ask(command, *bets):
            bets = [{"lines": lines} for lines in bets]
            return f"baccarat {command} --bet-file {self.file(bets)}"

        def nested(depth):
            return {"not": nested(depth - 1)} if depth else {"winner": "tie"}

        def in_hundreds(count):
            return ([tie] * min(100, count - start) for start in range(0, count, 100))

        tie, nine = line(winner="tie"), line(among=[{"ranks": ["9"], "count": [1]}])
        self.check(8, lambda n: ask("odds", [line(**nested(n - 1))]))
        self.check(300, lambda n: ask("odds", [line(anyOf=[{"winner": "tie"}] * n)]))
        self.check(20, lambda n: ask("odds", *[[nine]] * n))
        self.check(500, lambda n: ask("odds", *[[nine] * 50] * 4, [nine] + [tie] * (n - 402)))
        self.check(600, lambda n: ask("risk --hands 10", [nine], *in_hundreds(n - 2)))

    def test_different_payouts(self):
        def by_digit(side, key, unit=1):
            pays = [{"when": {side: {key: [d]}}, "pays": f"{(d + 1) * unit}:1"} for d in range(10)]
            return {"lines": pays}

        def on_pairs(key, unit):
            sides = [("player", unit), ("banker", 3 * unit)]
            return [{"lines": [{"when": {s: {key: True}}, "pays": f"{u}:1"}]} for s, u in sides]

        def ask(command, bets):
            return lambda: f"baccarat {command} --bet-file {self.file(bets)}"

        play, ten = "simulate --perfect-play --trials 10", by_digit("player", "totals")
        self.straddle(ask(play, [ten] * 20), ask(play, [ten] * 21), "200", TO_READ_AND_REFUSE)

        # Each of the 3,394 outcomes pays differently, and then each kind of pair too.
        digits = itertools.product(["player", "banker"], ["twoCardTotals", "thirdCards"])
        paired = [by_digit(*each, 12**i) for i, each in enumerate(digits)]
        paired += on_pairs("pair", 3 * 12**4)
        suited = paired + on_pairs("suitedPair", 30 * 12**4)
        self.straddle(ask("risk --hands 1", paired), ask("risk --hands 1", suited), "10000")

    def test_ways_to_win_with_cards_to_go(self):
        def blocks(at_least):  # Of 16, there are 8,008 ways to choose six, and 11,440 for seven.
            pattern = {"shapes": [{"picture": "XX/XX", "anywhere": True}], "atLeast": at_least}
            game = {"cards": 2, "prizes": [{"pattern": pattern, "toGo": 1}]}
            return f"bingo simulate --trials 2 --programme {self.file(game)}"

        self.straddle(lambda: blocks(6), lambda: blocks(7), "10000")

    def test_shapes_in_a_pattern(self):
        def arguments(count):
            corners = itertools.islice(itertools.combinations(range(25), 5), count)
            cells = ("".join("X" if i in marked else "." for i in range(25)) for marked in corners)
            pictures = ("/".join(each[i : i + 5] for i in range(0, 25, 5)) for each in cells)
            pattern = self.file("\n\n".join(pictures))
            return f"bingo odds --no-free-cell --pattern-file {pattern}"

        self.check(10**4, arguments)

    def test_cards_in_a_file(self):
        for limit, command in [
            (10**6, "bingo audit {}"),
            (10**6, "bingo room {} --calls 1,16,31"),
            (10**5, "bingo simulate --card-file {} --trials 100"),
        ]:
            self.check(limit, lambda n, c=command: c.format(self.card_file(n)), TO_READ_AND_REFUSE)

    def test_the_hall(self):
        room = f"bingo room {self.card_file(1002)} --calls 1"
        patterns = ["line", "row", "column", "diagonal", "corners", "x", "plus", "frame", "kite"]

        def prizes(count):
            game = {"prizes": [{"pattern": name} for name in patterns[:count]]}
            return f"{room} --programme {self.file(game)}"

        self.check(8, prizes)
        self.check(24, "bingo cards --format html --per-sheet {}")
        self.check(10**15, "bingo cards --first-id {}")
        for limit, flag in [(60, "--title"), (30, "--date"), (16, "--series")]:
            self.check(limit, lambda n, f=flag: f"bingo cards --format html {f} {'福' * n}")
        self.check(100_000, lambda n: "bingo room cards.csv <<< sold " + "1," * n)
        voids = [f"--void {card}" for card in range(1, 1002)]
        self.check(1000, lambda n: " ".join([room, *voids[:n]]), TO_READ_AND_REFUSE)

    def test_winners_that_are_listed(self):
        def answer(arguments):
            command = [PROGRAMS / "oddswright", *arguments.split(), "--json"]
            return subprocess.check_output(command, cwd=self.folder, stderr=subprocess.DEVNULL)

        for cards in (50_000, 50_001):
            same = "".join(f"{id},1,11,21,2,12,22,3,13,23\n" for id in range(101, 101 + cards))
            room = f"bingo room {self.file(same)} --pattern line --calls 1,2,3"
            (won,) = json.loads(answer(room).splitlines()[-1])["state"]["results"]
            self.assertEqual((won["winnerCount"], len(won["winners"])), (cards, 50_000))

        # One cell wins, so a tenth of the cards do: 90,000 or 110,000, give or take 300.
        for cards, unlisted in [(900_000, 0), (1_100_000, 1)]:
            room = f"bingo odds --balls 30 --pattern X../.../... --cards {cards}"
            counts = json.loads(answer(room))["room"]["winnerCounts"]
            self.assertLessEqual(len(counts["chances"]), 100_000)
            self.assertAlmostEqual(counts["more"], unlisted)

    def test_hands_in_a_log(self):
        def log(hands):
            shoe = "BPPBTBBP" * 10
            return self.file(f"{shoe}\n" * (hands // 80) + shoe[: hands % 80])

        self.check(10**7, lambda n: f"baccarat audit {log(n)}", TO_READ_AND_REFUSE)
        self.check(10**7, lambda n: f"baccarat signals {log(n)}", TO_READ_AND_REFUSE)

    def test_payouts_and_design(self):
        def lab(count):
            return self.file({"bets": [{"name": "tie"}] * count, "includeLabFigures": True})

        jackpot = {"lines": [{"when": {"winner": "tie"}, "pays": "meter"}]}
        self.check(10**8, lambda n: f"baccarat odds --bet-file {self.file(jackpot)} --meter {n}")
        self.check(50, "baccarat design --bet jackpot-baccarat --edge 5% --tables {}")
        self.check(8, lambda n: f"baccarat odds --request {lab(n)}")

    def test_bytes_in_a_name(self):
        def named(size):
            return self.file({"name": "x" * size, "lines": [{"pays": "1:1"}]})

        self.check(256, lambda n: f"baccarat odds --bet-file {named(n)}")

    def test_the_risk_of_the_house(self):
        self.check(10**10, "baccarat risk --stake banker=100 --stake lucky-nines=1 --hands {}")
        self.check(20, lambda n: "baccarat risk --hands 100" + " --bet dragon-bonus-player" * n)
        self.check(20, lambda n: "baccarat risk --quantile " + ",".join(["0.1"] * n))
        stakes = "baccarat risk --hands 3 --stake player=1 --stake player-pair="
        self.straddle(lambda: stakes + "45000000000", lambda: stakes + "46000000000", "5e+11")

    def test_states_of_pairs(self):
        rules = "pairs odds --copies 6 --opening 13 --bonus-repeats --numbers "
        self.straddle(lambda: rules + "13", lambda: rules + "14", "3000000")

    def test_steps_of_the_tray(self):
        self.straddle(lambda: "tray odds --bags 100", lambda: "tray odds --bags 200", "5e+10", 2)

    def test_bundles_and_orders_of_the_tray(self):
        self.check(20, lambda n: "tray odds --line 0 --bags " + ",".join(["5"] * n))
        self.check(100_000, "tray odds --line 0 --orders {}")

    def test_bytes_in_a_request(self):
        """No request within the other limits is easily 64 MiB, so this lowers it."""
        with self.server("--limit-message-bytes=5000") as address:
            roads = f"baccarat roads --server {address} "  # A hand takes four bytes.
            self.straddle(lambda: roads + "B" * 1248, lambda: roads + "B" * 1251, "5000")

    def test_seconds_of_a_gateways_job(self):
        slow = "BPB\n" + "# x\n" * 15_000_000  # About six seconds.
        self.assertEqual(self.gateways_refusal("/read/shoes", slow), "")
        refusal = self.gateways_refusal("/read/shoes", slow, "--job-seconds=1")
        self.assertIn("--job-seconds, which is 1", refusal)

    def test_memory_of_a_gateways_job(self):
        def refusal(shoes, body_bytes):
            odds = json.dumps({"shoes": [{}] * shoes})  # Each takes about 1,000 bytes.
            page = "/report/CalculateBaccaratOddsResponse"
            return self.gateways_refusal(page, odds, f"--max-body-bytes={body_bytes}")

        self.assertEqual(refusal(200_000, 4 << 20), "")
        self.assertIn("256 MiB of memory", refusal(350_000, 4 << 20))
        self.assertEqual(refusal(350_000, 16 << 20), "")
        # So many run out of memory while they are parsed, and not after.
        self.assertIn("512 MiB of memory", refusal(4_000_000, 16 << 20))

    def test_bytes_in_a_file(self):
        request = "pairs odds --request "
        size = 256 << 20
        self.straddle(
            lambda: request + self.file("{}".ljust(size - 1) + "\n"),
            lambda: request + self.file("{}".ljust(size + 1) + "\n"),
            str(size),
            TO_READ_AND_REFUSE,
        )

    def test_bytes_in_a_workbook(self):
        def unpacking_to(size):
            parts = {
                "workbook.xml": '<workbook><sheet name="log" id="a"/></workbook>',
                "_rels/workbook.xml.rels": '<Relationship Id="a" Target="log.xml"/>',
            }
            start, end = "<sheet><row><c><t>BBP</t></c></row>", "</sheet>"
            blocks, rest = divmod(size - len("".join([*parts.values(), start, end])), 1 << 20)
            path = self.folder / "log.xlsx"
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
                for name, xml in parts.items():
                    book.writestr(f"xl/{name}", xml)
                with book.open("xl/log.xml", "w") as sheet:
                    sheet.write(start.encode())
                    sheet.writelines([b"<x/>".ljust(1 << 20)] * blocks)
                    sheet.write(end.rjust(rest + len(end)).encode())
            return "baccarat audit log.xlsx"

        self.check(512 << 20, unpacking_to)

    def test_depth_of_a_file(self):
        self.check(64, lambda n: "read history " + self.file("[" * n + '"B"' + "]" * n))

    def test_hands_on_one_line(self):
        line = "BPPBTBBP" * (1 << 21)
        self.check(10**7, lambda n: f"baccarat audit {self.file(line[:n])}", TO_ANSWER)

    def test_pieces_of_the_tray(self):
        def order(count):
            rules = {"bags": 9, "pair": 2, "line": 0, "clear": 0, "wish": 0}  # It never ends.
            game = {"experiment": {"tray": {"rules": rules}}, "trayPieces": {"opened": [1] * count}}
            return f"tray replay --request {self.file(game)}"

        self.check(60_000, order)


if __name__ == "__main__":
    unittest.main()
