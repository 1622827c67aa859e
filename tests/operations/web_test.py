"""The gateway under a real Connect client, and as the chart deploys it."""

import json
import re
import unittest
import urllib.error
import urllib.request

from chart import container_of, of_kind, pod_of, render, secrets_of
from processes import ROOT, CommandError, Server, oddswright, run, scratch_folder, untimed

# isort: split
import stubs  # noqa: F401
from google.protobuf.json_format import ParseDict

from oddswright.v1.pairs_odds_pb2 import CalculatePairsOddsResponse
from oddswright.v1.simulation_pb2 import RunSimulationResponse


class BufCurl(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.gateway = cls.enterClassContext(Server("oddswright-web"))

    def last_response(self, method, request):
        flags = ["--protocol", "connect", "--schema", ROOT / "proto", "--data", json.dumps(request)]
        output = run("buf", "curl", *flags, f"http://{self.gateway.address}/oddswright.v1.{method}")
        return untimed(json.loads(re.split(r"^(?=\{)", output, flags=re.M)[-1]))

    def test_a_unary_call_gets_the_sdks_answer(self):
        answer = self.last_response(
            "ProbabilityService/CalculatePairsOdds", {"quantiles": [0.9], "includeRuleWorth": True}
        )
        self.assertEqual(
            ParseDict(answer, CalculatePairsOddsResponse()),
            ParseDict(oddswright("pairs", "odds", "--quantile=0.9"), CalculatePairsOddsResponse()),
        )

    def test_a_stream_gets_the_sdks_answer(self):
        request = {"experiment": {"pairs": {}}, "seed": 1, "trials": 1_000_000}
        answer = self.last_response("SimulationService/RunSimulation", request)
        expected = oddswright("pairs", "simulate", "--seed=1", "--trials=1e6")
        self.assertEqual(
            ParseDict(answer, RunSimulationResponse()), ParseDict(expected, RunSimulationResponse())
        )

    def test_it_understands_an_error_of_either(self):
        for method, request, field in [
            ("ProbabilityService/CalculateBaccaratOdds", {"shoes": [{"decks": 0}]}, "decks"),
            ("SimulationService/RunSimulation", {}, "experiment"),
        ]:
            words = f'(?s)"invalid_argument".*{field}.*google.rpc.BadRequest'
            with self.subTest(method=method), self.assertRaisesRegex(CommandError, words):
                self.last_response(method, request)


class Chart(unittest.TestCase):
    INGRESS = {"enabled": True, "host": "odds.example"}

    def test_it_is_off_by_default(self):
        self.assertEqual([o for o in render({}) if o["metadata"]["name"].endswith("-web")], [])
        self.assertEqual(of_kind("Ingress", render({"web": {"enabled": True}})), [])

    def test_mistakes_are_refused(self):
        for values, cause in [
            ({"web": {"ingress": self.INGRESS}}, "web.enabled"),
            ({"web": {"enabled": True, "ingress": {"enabled": True}}}, "web.ingress.host"),
            (
                {"web": {"enabled": True}, "tls": {"clientCaSecretName": "c"}},
                "clientCertSecretName",
            ),
        ]:
            with self.subTest(values=values), self.assertRaisesRegex(CommandError, cause):
                render(values)

    def test_the_ingress_leads_to_its_port(self):
        objects = render({"web": {"enabled": True, "ingress": self.INGRESS}})
        named = {(each["kind"], each["metadata"]["name"]): each for each in objects}
        (ingress,) = of_kind("Ingress", objects)
        backend = ingress["spec"]["rules"][0]["http"]["paths"][0]["backend"]["service"]
        service, deployment = (named[kind, backend["name"]] for kind in ["Service", "Deployment"])
        (port,) = (p for p in service["spec"]["ports"] if p["name"] == backend["port"]["name"])
        container = container_of(deployment)
        (number,) = (
            p["containerPort"] for p in container["ports"] if p["name"] == port["targetPort"]
        )
        self.assertIn(f"--listen=[::]:{number}", container["args"])
        policy = named["NetworkPolicy", backend["name"]]["spec"]
        self.assertEqual(policy["ingress"][0]["ports"], [{"port": number}])

    def test_its_pod_reaches_each_service_over_mutual_tls_with_the_callers_token(self):
        folder = scratch_folder(self.enterContext)
        own, own_key = folder / "own.crt", folder / "own.key"
        run("openssl", "req", "-x509", "-nodes", "-subj", "/CN=me", "-out", own, "-keyout", own_key)
        objects = render(
            {
                "tls": {"clientCaSecretName": "clients"},
                "tokens": {"enabled": True},
                "defaults": {"settings": {"limit-cards": 1000}},
                "web": {"enabled": True, "clientCertSecretName": "own", "ingress": self.INGRESS},
            }
        )
        secrets = secrets_of(objects) | {
            "clients": {"ca.crt": own.read_bytes()},
            "own": {"tls.crt": own.read_bytes(), "tls.key": own_key.read_bytes()},
        }
        *services, web = of_kind("Deployment", objects)
        flags = container_of(web)["args"]
        for deployment in services:
            address = self.enterContext(pod_of(deployment, secrets, folder)).address
            name = deployment["metadata"]["name"] + "-headless"
            flags[:] = [flag.replace(name + ":50051", address) for flag in flags]
        flags.append(f"--server-name={name}")  # There is no cluster DNS here.
        gateway = self.enterContext(pod_of(web, secrets, folder))

        def status(method, request, token):
            headers = {"Host": "odds.example", "Content-Type": "application/json"}
            url = f"http://{gateway.address}/oddswright.v1.{method}"
            post = urllib.request.Request(url, request, headers | {"Authorization": token})
            try:
                return (
                    urllib.request.build_opener(urllib.request.ProxyHandler({})).open(post).status
                )
            except urllib.error.HTTPError as error:
                return error.code

        token = "Bearer " + (folder / "tokens").read_text()
        for method, request in [
            ("ProbabilityService/CalculateBaccaratOdds", b"{}"),
            ("SimulationService/ReplayTrial", b'{"experiment": {"pairs": {}}, "seed": 1}'),
            ("RoadmapService/AnalyzeRoadmap", b'{"results": "BP"}'),
        ]:
            self.assertEqual([status(method, request, each) for each in ["", token]], [401, 200])
        run("promtool", "check", "metrics", input=gateway.metrics())
