"""Clients that use nothing of the SDK get its answers."""

import json
import re
import unittest
from fractions import Fraction

from processes import ROOT, CommandError, Server, oddswright, run, scratch_folder, untimed
from stubs import connect

# isort: split
import client
from google.protobuf.json_format import MessageToDict, ParseDict

from oddswright.v1.baccarat_odds_pb2 import CalculateBaccaratOddsResponse
from oddswright.v1.roadmap_pb2 import AnalyzeRoadmapResponse
from oddswright.v1.simulation_pb2 import RunSimulationRequest, RunSimulationResponse

PAIRS = ["pairs", "simulate", "--seed", "1", "--trials"]


def parsed(result, kind=RunSimulationResponse):
    """As a message, since writers of JSON differ in their names for fields, and over defaults."""
    return ParseDict(untimed(result), kind())


class Clients(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server("oddswright-server"))

    def grpcurl(self, method, request):
        """The last response, with the method found by reflection."""
        flags = ["-plaintext", "-d", json.dumps(request)]
        output = run("grpcurl", *flags, self.server.address, "oddswright.v1." + method)
        return json.loads(re.split(r"^(?=\{)", output, flags=re.M)[-1])

    def test_grpcurl_gets_the_sdks_answers(self):
        roads = self.grpcurl("RoadmapService/AnalyzeRoadmap", {"results": "BBPTPPB"})
        expected = oddswright("baccarat", "roads", "BBPTPPB")
        self.assertEqual(
            parsed(roads, AnalyzeRoadmapResponse).big_road,
            parsed(expected, AnalyzeRoadmapResponse).big_road,
        )

        odds = self.grpcurl("ProbabilityService/CalculateBaccaratOdds", {"includeSheets": True})
        self.assertEqual(
            parsed(odds, CalculateBaccaratOddsResponse),
            parsed(oddswright("baccarat", "odds"), CalculateBaccaratOddsResponse),
        )

        request = {"experiment": {"pairs": {}}, "seed": 1, "trials": 100_000}
        result = self.grpcurl("SimulationService/RunSimulation", request)
        self.assertEqual(parsed(result), parsed(oddswright(*PAIRS, "100000")))

    def test_grpcurl_is_told_the_field_at_fault(self):
        with self.assertRaisesRegex(CommandError, r"InvalidArgument\s+Message: rules.copies: 0"):
            self.grpcurl("ProbabilityService/CalculatePairsOdds", {"rules": {"copies": 0}})

    def test_python_gets_the_sdks_odds(self):
        (shoe,) = oddswright("baccarat", "odds", "--decks", "6")["shoes"]
        edges = {
            bet["name"]: Fraction("{numerator}/{denominator}".format(**bet["houseEdge"]))
            for bet in shoe["bets"]
        }
        with connect(self.server.address) as channel:
            self.assertEqual(client.house_edges(channel, decks=6), edges)

    def test_python_follows_a_simulation_past_the_loss_of_its_server(self):
        servers = [self.enterContext(Server("oddswright-simulation")) for _ in range(2)]
        request = RunSimulationRequest(experiment={"pairs": {}}, seed=1, trials=100_000_000)
        with connect("ipv4:" + ",".join(server.address for server in servers)) as channel:
            snapshots = client.follow(channel, request)
            next(snapshots)
            kept, lost = sorted(servers, key=lambda server: server.metric("oddswright_streams"))
            lost.kill()
            *_, result = snapshots
        self.assertGreater(kept.metric("oddswright_trials_total"), 0)
        self.assertEqual(parsed(MessageToDict(result)), parsed(oddswright(*PAIRS, "1e8")))

    def test_the_docs_examples_print_what_they_show(self):
        folder = scratch_folder(self.enterContext)
        for name in ["proto", "sdk"]:
            (folder / name).symlink_to(ROOT / name)
        page = (ROOT / "docs/api.md").read_text()
        # A block of commands, then a block of output.
        examples = re.findall(r"^```sh\n([^`]*)```\n\n```text\n([^`]*)```", page, re.M)
        self.assertEqual(len(examples), 2)
        for commands, shown in examples:
            self.assertIn("127.0.0.1:50051", commands)
            commands = commands.replace("127.0.0.1:50051", self.server.address)
            printed = run("bash", "-ec", commands, cwd=folder)
            self.assertRegex(printed, re.escape(shown).replace(re.escape("...\n"), r"(?s:.*)"))
