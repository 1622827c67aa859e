"""Runs the docs' console examples, and the example in each command's --help.

In a console block, "$ " starts a command and the lines after it are what it prints, standard error
included. A line of "..." stands for any lines. Usage: examples_test.py FOLDER_OF_PROGRAMS
"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(sys.argv.pop(1)).resolve()
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PROGRESS = re.compile(r"^ *\d+%  .*/s  .* left\n", re.M)  # Only a slow machine prints any.


def examples(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.S | re.M):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, output = re.match(r"((?:[^\n]*\\\n)*[^\n]*)\n(.*)", example, re.S).groups()
            yield command, output


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def lines_of(text):
    return [line.rstrip() for line in text.strip("\n").splitlines()]


def matches(expected, actual):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else re.escape(line) + "\n" for line in lines_of(expected)
    )
    return re.fullmatch(pattern, "".join(line + "\n" for line in lines_of(actual))) is not None


class Examples(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "docs").symlink_to(ROOT / "docs")
        (self.folder / "run").symlink_to(PROGRAMS / "oddswright")

    def shell(self, command):
        return subprocess.run(
            ["bash", "-ec", command],
            cwd=self.folder,
            env={"PATH": f"{PROGRAMS}:{os.environ['PATH']}", "TMPDIR": str(self.folder)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )

    def test_the_docs_show_what_commands_print(self):
        for page in PAGES:
            for command, expected in examples(page):
                with self.subTest(page=page.name, command=command):
                    actual = PROGRESS.sub("", self.shell(command).stdout)
                    self.assertTrue(matches(expected, actual), "it printed:\n" + actual)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(page=page.name, link=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_every_command_has_an_example_that_works(self):
        commands = ["oddswright"]
        for command in commands:
            help_text = self.shell(command + " --help").stdout
            usage, _, example = help_text.partition("\nExample:\n")
            subcommands = usage.partition("\nSubcommands:\n")[2]
            commands += [f"{command} {name}" for name in re.findall(r"^  (\S+)", subcommands, re.M)]
            with self.subTest(command=command):
                self.assertIn(command, example)
                result = self.shell(example)
                self.assertEqual(result.returncode, 0, result.stdout)
        self.assertIn("oddswright pairs replay", commands)


if __name__ == "__main__":
    unittest.main()
