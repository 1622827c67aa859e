"""Go and Node, by the commands of docs/api.md. .ci/clients runs these."""

import json
import os
import re
import shutil
import unittest

from processes import ROOT, CommandError, Server, oddswright, run, scratch_folder, untimed

ODDS = "ProbabilityService/CalculateBaccaratOdds"


def documented_commands(heading):
    page = (ROOT / "docs/api.md").read_text()
    commands = re.search(rf"^### {heading}\n.*?^```sh\n(.*?)^```", page, re.S | re.M)[1]
    return commands.replace("/usr/share/oddswright/proto", str(ROOT / "proto"))


class Go(unittest.TestCase):
    def test_a_module_whose_proto_imports_ours_builds_and_gets_a_large_answer(self):
        module = scratch_folder(self.enterContext)
        shutil.copytree(ROOT / "tests/clients/go", module, dirs_exist_ok=True)
        # Debian's libraries stand in for downloads. Before 1.14, a module needs no list of them.
        (module / "go.mod").write_text("module example.com/mine\n\ngo 1.13\n")
        (module / "vendor").symlink_to("/usr/share/gocode/src")
        run("bash", "-ec", documented_commands("Go"), cwd=module)
        run(
            "go",
            "build",
            "-mod=vendor",
            "-o",
            "main",
            cwd=module,
            env=os.environ | {"GOPROXY": "off"},
        )
        with Server("oddswright-probability") as server:
            printed = run(module / "main", server.address)
        self.assertEqual(printed, "114753351728/10847218479825 true\n")


class Node(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server("oddswright-server"))
        cls.folder = scratch_folder(cls.enterClassContext)
        shutil.copytree(ROOT / "sdk/examples/node", cls.folder, dirs_exist_ok=True)
        commands = documented_commands("Node").replace("127.0.0.1:50051", cls.server.address)
        cls.documented = run("bash", "-ec", commands, cwd=cls.folder)

    def call(self, name, *requests):
        command = ["node", "client.js", "api.binpb", self.server.address, name]
        printed = run(*command, *map(json.dumps, requests), cwd=self.folder)
        return [json.loads(line) for line in printed.splitlines()]

    def test_it_gets_the_sdks_answers(self):
        (shoe,) = json.loads(self.documented.splitlines()[-1])["shoes"]
        (expected,) = oddswright("baccarat", "odds", "--decks", "1")["shoes"]
        self.assertEqual(shoe["banker"], expected["banker"])

        request = {"experiment": {"pairs": {}}, "seed": str(2**64 - 1), "trials": 1000}
        *_, result = self.call("SimulationService/RunSimulation", request)
        expected = oddswright("pairs", "simulate", "--seed", request["seed"], "--trials", "1000")
        self.assertEqual(untimed(result), expected)

    def test_it_takes_an_answer_of_over_four_mebibytes(self):
        (odds,) = self.call(ODDS, {"shoes": [{}] * 1000, "includeTotals": True})
        self.assertEqual(len(odds["shoes"]), 1000)

    def test_it_refuses_what_proto_loader_would_drop(self):
        for request, problem in [
            ({"shoes": [{"deck": 1}]}, '"deck" is unknown'),
            ({"bets": [{"lines": [{"when": {"winner": "BANKER"}, "pays": {"win": 1}}]}]}, "BANKER"),
            ({"shoes": [{"decks": 1.5}]}, "decks"),
            ({"shoes": [{"decks": 25}]}, r"INVALID_ARGUMENT: shoes\[0\].decks"),
        ]:
            with (
                self.subTest(problem),
                self.assertRaisesRegex(CommandError, f"with 1:\n.*{problem}"),
            ):
                self.call(ODDS, request)
