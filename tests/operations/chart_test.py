"""What the chart renders, with its containers' commands run here in place of pods."""

import base64
import re
import unittest

from chart import CHART, container_of, of_kind, render
from processes import (
    CommandError,
    Server,
    health,
    oddswright,
    run,
    scratch_folder,
)

QUESTIONS = {
    "probability": ["baccarat", "odds"],
    "simulation": ["pairs", "simulate", "--seed", "1"],
    "roadmap": ["baccarat", "roads", "BBPTPPB"],
}


class Values(unittest.TestCase):
    def test_helm_finds_no_fault(self):
        self.assertIn("0 chart(s) failed", run("helm", "lint", "--strict", CHART))

    def test_the_chart_has_the_programs_version(self):
        image = container_of(of_kind("Deployment", render({}))[0])["image"]
        self.assertEqual(image.split(":"), run("oddswright", "--version").split())

    def test_mistakes_are_refused(self):
        for values, cause in [
            ({"services": {"roadmap": {"replica": 3}}}, "replica"),
            ({"defaults": {"settings": {"allow-plaintext": "true"}}}, "allow-plaintext"),
            ({"batch": {"seed": 2**63 + 1}}, "seed"),
            ({"networkPolicy": {"clients": []}}, "clients"),
            ({"tls": {"enabled": False, "clientCaSecretName": "clients"}}, "tls.enabled"),
            ({"tokens": {"secretName": "tokens"}}, "tokens.enabled"),
        ]:
            with self.subTest(values=values), self.assertRaisesRegex(CommandError, cause):
                render(values)

    def test_a_service_overrides_the_defaults_for_itself_alone(self):
        roadmap = {"replicas": 0, "autoscaling": {"enabled": False}}
        objects = render(
            {"defaults": {"autoscaling": {"enabled": True}}, "services": {"roadmap": roadmap}}
        )
        replicas = {
            each["metadata"]["name"]: each["spec"].get("replicas")
            for each in of_kind("Deployment", objects)
        }
        self.assertEqual(replicas.pop("odds-oddswright-roadmap"), 0)
        scalers = of_kind("HorizontalPodAutoscaler", objects)
        self.assertEqual(replicas, {s["spec"]["scaleTargetRef"]["name"]: None for s in scalers})

    def test_each_service_leads_to_the_ports_of_its_own_pods(self):
        objects = render({})
        for service in of_kind("Service", objects):
            (deployment,) = (
                each
                for each in of_kind("Deployment", objects)
                if each["spec"]["template"]["metadata"]["labels"].items()
                >= service["spec"]["selector"].items()
            )
            self.assertIn(deployment["metadata"]["name"], service["metadata"]["name"])
            container = container_of(deployment)
            ports = {port["name"]: port["containerPort"] for port in container["ports"]}
            for port in service["spec"]["ports"]:
                self.assertEqual(ports[port["targetPort"]], port["port"])
            for flag, port in [
                ("--listen", ports["grpc"]),
                ("--metrics-listen", ports["metrics"]),
                ("--health-listen", container["readinessProbe"]["grpc"]["port"]),
                ("--health-listen", container["livenessProbe"]["grpc"]["port"]),
            ]:
                self.assertIn(f"{flag}=0.0.0.0:{port}", container["args"])


class Deployments(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self.enterContext)

    def start(self, deployment, secrets):
        """Its container, with the secrets' files in a folder, and on free loopback ports."""
        container = container_of(deployment)
        (volume,) = deployment["spec"]["template"]["spec"]["volumes"]
        for source in volume["projected"]["sources"]:
            for item in source["secret"]["items"]:
                content = secrets[source["secret"]["name"]][item["key"]]
                (self.folder / item["path"]).write_bytes(content)
        mounted = container["volumeMounts"][0]["mountPath"]
        flags = [
            re.sub(r"0\.0\.0\.0:\d+", "127.0.0.1:0", flag).replace(mounted, str(self.folder))
            for flag in container["args"]
        ]
        return self.enterContext(Server(*container["command"], *flags))

    def test_each_serves_with_the_charts_certificate_and_token(self):
        own, own_key = self.folder / "own.crt", self.folder / "own.key"
        run("openssl", "req", "-x509", "-nodes", "-subj", "/CN=me", "-out", own, "-keyout", own_key)
        objects = render({"tls": {"clientCaSecretName": "clients"}, "tokens": {"enabled": True}})
        secrets = {"clients": {"ca.crt": own.read_bytes()}} | {
            each["metadata"]["name"]: {k: base64.b64decode(v) for k, v in each["data"].items()}
            for each in of_kind("Secret", objects)
        }
        (self.folder / "ca.crt").write_bytes(secrets["odds-oddswright-tls"]["ca.crt"])

        for deployment in of_kind("Deployment", objects):
            server = self.start(deployment, secrets)
            question = QUESTIONS[container_of(deployment)["name"]]
            access = ["--server", server.address, "--ca-file", self.folder / "ca.crt"]
            access += ["--server-name", deployment["metadata"]["name"] + "-headless.games"]
            access += ["--cert-file", own, "--key-file", own_key]
            with self.assertRaisesRegex(CommandError, "bearer token"):
                oddswright(*question, *access)
            access += ["--token-file", self.folder / "tokens"]
            self.assertEqual(oddswright(*question, *access), oddswright(*question))
            self.assertEqual(health(server.announced["health_listen"]), "SERVING")
