"""Holds the programs to every earlier release. Usage: compatibility_test.py FOLDER_OF_PROGRAMS"""

import json
import math
import sys
import unittest
from pathlib import Path

from release import cases, names, output_of

PROGRAMS = Path(sys.argv.pop(1)).resolve()
RELEASES = sorted(path.parent for path in Path(__file__).resolve().parent.glob("*/cases.txt"))

# The clock, opaque bytes, and sentences for people.
MAY_CHANGE = {"timing", "checkpoint", "problem", "description", "cause", "notExact"}


def parsed(text, suffix):
    if suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()]
    return json.loads(text) if suffix == ".json" else text


def differences(stored, now, path=""):
    """Where `now` lacks or contradicts `stored`. It may have more fields."""
    if isinstance(stored, dict) and isinstance(now, dict):
        for key in stored.keys() - MAY_CHANGE:
            yield from differences(stored[key], now.get(key), f"{path}.{key}")
    elif isinstance(stored, list) and isinstance(now, list) and len(stored) == len(now):
        for index, pair in enumerate(zip(stored, now, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif stored != now and not differ_by_rounding(stored, now):
        yield f"{path} was {stored!r}, and is {now!r}"


def differ_by_rounding(stored, now):
    """As another maths library may."""
    both = (stored, now)
    return all(isinstance(x, float) for x in both) and math.isclose(*both, abs_tol=1e-15)


class Compatibility(unittest.TestCase):
    def setUp(self):
        self.assertTrue(RELEASES)

    def test_flags_and_metrics_keep_their_names(self):
        now = names(PROGRAMS)
        for release in RELEASES:
            self.assertEqual(set((release / "names.txt").read_text().splitlines()) - now, set())

    def test_commands_and_stored_files_give_what_they_gave(self):
        for release in RELEASES:
            for result, command in cases(release):
                with self.subTest(release=release.name, command=command):
                    stored = parsed(result.read_text(), result.suffix)
                    now = parsed(output_of(PROGRAMS, command, release), result.suffix)
                    self.assertEqual(list(differences(stored, now)), [])


if __name__ == "__main__":
    unittest.main()
