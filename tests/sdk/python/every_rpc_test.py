"""The package gives the C++ SDK's answers. The RPCs and the games come from the descriptors."""

import base64
import importlib
import pkgutil
import re

from support import WithClient, answer_of, sdk_answers

import oddswright
from oddswright import messages, v1
from oddswright.v1.simulation_pb2 import Experiment

METHODS = [
    method
    for module in pkgutil.iter_modules(v1.__path__, "oddswright.v1.")
    if module.name.endswith("_pb2")
    for service in importlib.import_module(module.name).DESCRIPTOR.services_by_name.values()
    for method in service.methods
]
GAMES = [field.name for field in Experiment.DESCRIPTOR.oneofs_by_name["game"].fields]

CARDS = {"numbers": [1, 11, 21, 2, 12, 22, 3, 13, 23, 4, 14, 24, 5, 15, 25, 6, 16, 26]}
LOG = {"winners": ["banker", "player", "player", "tie", "banker"] * 40, "shoeStarts": [0, 80]}
NINE_TO_EIGHT = {"player": [{"rank": 9}, {"rank": 13}], "banker": [{"rank": 8}, {"rank": 10}]}

# For each RPC, calls: one request, or a list for a stream. One without any gets an empty request.
SAMPLES = {
    "CalculateBingoOdds": [
        {"cards": 30, "myCards": 2, "prizes": [{"amount": "1/3"}], "quantiles": [0.9]},
        {"pattern": {"name": "no such pattern"}},
    ],
    "PriceBingoProgramme": [
        {"games": [{"price": "1", "prizes": [{"amount": "9", "within": 12}]}], "roomSizes": [5, 9]},
        {"games": [{"cards": 5, "prizes": [{"after": "no such prize"}]}]},
    ],
    "CalculateBaccaratOdds": [
        {"shoes": [{"decks": 1}, {"seen": [{"rank": 0}]}], "includeSheets": True},
        {"bets": [{"lines": [{"when": {"winner": "WINNER_TIE"}, "pays": {"win": 9}}]}]},
        {"shoes": [{"decks": 0}]},
    ],
    "CalculatePairsOdds": [{"rules": {"bonus_draws": 0}, "pricing": {"card_cost": "0.10"}}],
    "CalculateBaccaratRisk": [
        {"bets": [{"name": "tie"}], "stakes": ["2.50"], "hands": 50, "rebate": "20%"}
    ],
    "CalculateTrayOdds": [{"rules": {"line": 0}, "bundles": [{"bags": 5, "price": "9.90"}]}],
    "CalculateRemovalEffects": [{"decks": 6, "bets": [{"name": "dragon-7"}]}],
    "DesignBaccaratBet": [
        {"bet": {"name": "lucky-6"}, "house_edge": "10%", "maxAward": {"win": 30}},
        {"bet": {"name": "tie"}},
    ],
    "AuditBingoCards": [[{"format": {"balls": 30}, "includeSimilarity": True}, {"cards": CARDS}]],
    "WatchBingoRoom": [
        [{"open": {"format": {"balls": 30}}}, {"addCards": CARDS}, {"call": 1}, {"claim": "1"}]
        + [{"view": {"leaders": 0}}, {"takeBack": {}}, {"call": 31}]
    ],
    "RunSimulation": [{"experiment": {game: {}}, "trials": 200, "seed": 1} for game in GAMES]
    + [{"experiment": {"pairs": {}}, "seed": str(2**64 - 1), "precision": {"halfWidth": 0.05}}],
    "ReplayTrial": [{"experiment": {game: {}}, "seed": 1, "trial": 7} for game in GAMES],
    "GenerateBingoCards": [{"count": 30_000, "seed": 1, "format": {"balls": 30}}],
    "AnalyzeRoadmap": [{"results": "BBPTPBPBBBBP", "includePatterns": True}],
    "WatchTable": [
        [{"startShoe": {"shoe": {"decks": 6}}}, {"addHand": {"cards": NINE_TO_EIGHT}}]
        + [{"addHand": {"winner": "tie"}}, {"voidHand": {"hand": 0}}, {"voidHand": {"hand": 5}}]
    ],
    "AuditHistory": [[{"settings": {"decks": 6}, "chunk": LOG}, {"chunk": LOG}]],
    "EvaluateRoadSignals": [[{"chunk": LOG}]],
}


def outcome(call, *arguments):
    try:
        return answer_of(call(*arguments))
    except oddswright.Error as error:
        return error.code, error.field or ""


class EveryRpc(WithClient):
    def python_answers(self, method, sample):
        call = getattr(self.client, re.sub(r"\B(?=[A-Z])", "_", method.name).lower())
        if method.name.startswith("Watch"):
            with call() as session:
                return [outcome(session.send, command) for command in sample]
        return [outcome(call, sample[0] if len(sample) == 1 else sample)]

    def test_each_gives_the_sdks_answers_and_errors(self):
        self.assertLessEqual(SAMPLES.keys(), {method.name for method in METHODS})
        for method in METHODS:
            if method.name == "MergeSimulations":
                continue
            kind = getattr(messages, method.output_type.name)._proto
            answered = False
            for sample in SAMPLES.get(method.name, [{}]):
                requests = sample if isinstance(sample, list) else [sample]
                with self.subTest(rpc=method.name, sample=str(sample)[:100]):
                    expected = sdk_answers(method.name, kind, requests)
                    self.assertEqual(self.python_answers(method, requests), expected)
                    answered |= isinstance(expected[0], kind)
            self.assertTrue(answered or method.name not in SAMPLES, method.name)

    def test_merging_gives_the_sdks_answer(self):
        request = {"experiment": {"baccarat": {}}, "trials": 300, "seed": 1}
        shards = [
            self.client.run_simulation(request, shard={"index": i, "count": 3}) for i in (2, 0)
        ]
        sent = [{"checkpoint": base64.b64encode(shard.checkpoint).decode()} for shard in shards]
        merged = self.client.merge_simulations([shards[0], shards[1].checkpoint])
        self.assertEqual(
            [answer_of(merged)],
            sdk_answers("MergeSimulations", messages.RunSimulationResponse._proto, sent),
        )
        self.assertEqual(merged.missing, [messages.TrialRange(begin=100, end=200)])
