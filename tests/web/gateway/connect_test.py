"""Calls by the Connect protocol, against the command line's answers."""

import base64
import json
import re
import unittest

from processes import ROOT, Server, oddswright, run, untimed
from support import (
    AUDIT,
    CARDS,
    ENDLESS,
    JSON,
    ODDS,
    PAIRS,
    ROADS,
    SIMULATE,
    STREAM,
    Gateway,
    enveloped,
    field_of,
    next_envelope,
    post_bytes,
    rest_of_stream,
)


class InOneProcess(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.gateway = cls.services = cls.enterClassContext(Gateway("--log-level=debug"))

    def test_a_unary_call_gives_the_sdks_answer(self):
        odds = self.gateway.call(ODDS, {"shoes": [{"decks": 8}]})
        self.assertEqual((odds.status, odds.headers["Content-Type"]), (200, "application/json"))
        edge = odds.json()["shoes"][0]["bets"][0]["houseEdge"]
        self.assertEqual(
            (edge["numerator"], edge["denominator"]), ("114753351728", "10847218479825")
        )
        pairs = self.gateway.call(PAIRS, {"quantiles": [0.9], "includeRuleWorth": True})
        self.assertEqual(pairs.json(), oddswright("pairs", "odds", "--quantile=0.9"))

    def test_a_stream_gives_the_sdks_answer(self):
        snapshots, error = self.gateway.stream(SIMULATE, ENDLESS | {"trials": 100_000})
        self.assertIsNone(error)
        expected = oddswright("pairs", "simulate", "--seed", "1", "--trials", "100000")
        self.assertEqual(untimed(snapshots[-1]), expected)

    def test_a_long_stream_arrives_whole(self):
        chunks, error = self.gateway.stream(CARDS, {"count": 40_000, "seed": 1})
        self.assertIsNone(error)
        self.assertGreater(len(chunks), 1)
        self.assertEqual(sum(len(chunk["cards"]["numbers"]) for chunk in chunks), 40_000 * 25)

    def test_an_upload_gives_the_sdks_answer(self):
        log = ROOT / "docs/examples/baccarat-hands.csv"
        chunks = map(json.loads, run("oddswright", "read", "history", log).splitlines())
        answers, error = self.gateway.stream(AUDIT, {}, *({"chunk": chunk} for chunk in chunks))
        self.assertEqual((answers, error), ([oddswright("baccarat", "audit", log)], None))

    def test_every_rpc_is_reached(self):
        paths = []
        for file in (ROOT / "proto/oddswright/v1").glob("*_service.proto"):
            service = re.search(r"^service (\w+)", text := file.read_text(), re.M)[1]
            for method, types in re.findall(r"^  rpc (\w+)(.*)", text, re.M):
                paths.append(path := f"/oddswright.v1.{service}/{method}")
                with self.subTest(path=path):
                    if "stream " in types:
                        error = self.gateway.stream(path, {"nonsense": 1})[1]
                    else:
                        error = self.gateway.call(path, {"nonsense": 1}).json()
                    self.assertIn('"nonsense" is not known here', error["message"])
        self.assertIn(ROADS, paths)

    def test_an_error_keeps_its_code_and_field(self):
        for request, field, words in [
            ({"shoes": [{}, {"decks": 80}]}, "shoes[1].decks", "80 is out of range"),
            ({"shoes": [{"deck": 1}]}, "shoes[0]", '"deck" is not known here'),
            ({"includeSheets": "perhaps"}, "include_sheets", "is not true or false"),
        ]:
            with self.subTest(request=request):
                answer = self.gateway.call(ODDS, request)
                error = answer.json()
                self.assertEqual((answer.status, error["code"]), (400, "invalid_argument"))
                self.assertEqual(field_of(error), field)
                self.assertIn(words, error["message"])
                (detail,) = error["details"]
                self.assertEqual(detail["type"], "google.rpc.BadRequest")
                self.assertIn(field.encode(), base64.b64decode(detail["value"] + "=="))

    def test_what_is_no_call_is_told_why(self):
        form = {"Content-Type": "application/x-www-form-urlencoded"}
        for path, body, headers, status, words in [
            (ODDS, "{}", form, 415, "takes application/json"),
            (SIMULATE, "{}", JSON, 415, "takes application/connect+json"),
            (ODDS + "s", "{}", JSON, 404, "no method"),
            ("/grpc.health.v1.Health/Check", "{}", JSON, 404, "no method"),
            (ODDS, "", JSON, 400, "empty"),
            (ODDS, "{'shoes': []}", JSON, 400, "quotation marks"),
            (ODDS, '{"shoes": [], "shoes": []}', JSON, 400, "twice"),
            (ODDS, "[" * 1_000_000, JSON, 400, "nest"),
            (ODDS, "[" * 1_000_001, JSON, 400, "objects and lists"),
            (ODDS, b'{"bets": [{"name": "\xff"}]}', JSON, 400, "not JSON"),
            (ODDS, b"\xff", {"Content-Type": "application/proto"}, 400, "bytes are not"),
            (ODDS, "{}", JSON | {"Content-Encoding": "gzip"}, 501, "identity"),
            (ODDS, "{}", JSON | {"Connect-Protocol-Version": "2"}, 400, "is not 1"),
            (ODDS, "{}", JSON | {"Connect-Timeout-Ms": "soon"}, 400, "milliseconds"),
            (ODDS, "{}", JSON | {"Authorization": "Bearer \xe9"}, 401, "printable ASCII"),
        ]:
            with self.subTest(words=words):
                answer = self.gateway.ask(path, body, headers)
                self.assertEqual(answer.status, status)
                self.assertIn(words, answer.json()["message"])
        self.assertEqual(self.gateway.get(ODDS).headers["Allow"], "POST")

    def test_a_broken_upload_is_never_answered_in_part(self):
        good = enveloped({"chunk": {"winners": ["WINNER_BANKER"]}})
        for path, body, words in [
            (AUDIT, good + good[:-1], "promises"),
            (AUDIT, good + good[:3], "ends before"),
            (AUDIT, good + enveloped(b"{"), "not JSON"),
            (AUDIT, good + b"\x01" + good[1:], "compression"),
            (SIMULATE, b"", "ends before"),
            (SIMULATE, enveloped(ENDLESS, ENDLESS), "takes one message"),
        ]:
            with self.subTest(words=words), self.gateway.begin(path, body, STREAM) as response:
                answers, error = rest_of_stream(response)
                self.assertEqual((answers, error["code"]), ([], "invalid_argument"))
                self.assertIn(words, error["message"])

    def await_no_simulation(self):
        self.services.wait_until(
            "it stops", lambda: not self.services.metric("oddswright_simulations")
        )

    def test_a_deadline_stops_the_work(self):
        error = self.gateway.stream(SIMULATE, ENDLESS, headers={"Connect-Timeout-Ms": "200"})[1]
        self.assertEqual(error["code"], "deadline_exceeded")
        self.await_no_simulation()
        longest = {"Connect-Timeout-Ms": "9" * 10}
        self.assertEqual(self.gateway.call(ODDS, {}, longest).status, 200)

    def test_a_closed_tab_stops_the_work(self):
        with self.gateway.begin(SIMULATE, enveloped(ENDLESS), STREAM) as response:
            self.assertFalse(next_envelope(response)[0])
            self.assertEqual(self.services.metric("oddswright_simulations"), 1)
        self.await_no_simulation()

    def test_a_closed_tab_stops_work_that_has_yet_to_write_anything(self):
        def count(pattern):
            return re.search(
                rf"^oddswright_calls_{pattern}.* (\S+)$", self.services.metrics(), re.M
            )[1]

        rules = {"numbers": 13, "copies": 6, "opening": 14, "bonusRepeats": True}
        request = json.dumps({"rules": rules, "includeRuleWorth": True}).encode()
        with self.gateway.connect() as connection:
            connection.sendall(post_bytes(PAIRS, JSON, request))
            self.services.wait_until("it starts", lambda: count("in_flight.*PairsOdds") == "1")
        self.services.wait_until("it ends", lambda: count("in_flight.*PairsOdds") == "0")
        self.assertEqual(count("total.*CANCELLED.*PairsOdds"), "1")

    def test_a_request_id_reaches_the_services_and_comes_back(self):
        parent = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01"
        answer = self.gateway.call(ODDS, {}, {"X-Request-Id": "till-7", "traceparent": parent})
        self.assertEqual(answer.headers["x-request-id"], "till-7")
        self.assertEqual(answer.headers["traceparent"], parent)
        given = self.gateway.call(ODDS, {}).headers["x-request-id"]
        self.assertRegex(self.services.log(), f'"event":"call".*"till-7","traceparent":"{parent}"')
        self.assertRegex(self.services.log(), f'"event":"call".*"{given}"')


class BeforeAServer(InOneProcess):
    @classmethod
    def setUpClass(cls):
        cls.services = cls.enterClassContext(Server("oddswright-server", "--log-level=debug"))
        cls.gateway = cls.enterClassContext(Gateway("--server", cls.services.address))
