"""What the chart renders, with its containers' commands run here in place of pods."""

import socket
import unittest

from chart import CHART, container_of, of_kind, pod_of, render, secrets_of
from processes import (
    CommandError,
    Server,
    fetch,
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


def has_ipv6_loopback():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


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

    def test_null_removes_a_default_from_one_service(self):
        roadmap = {
            "resources": {"limits": {"cpu": None}},
            "settings": {"max-memory-bytes": None, "max-connection-seconds": None},
        }
        objects = render({"services": {"roadmap": roadmap}})
        containers = {c["name"]: c for c in map(container_of, of_kind("Deployment", objects))}
        self.assertEqual(containers["roadmap"]["resources"]["limits"], {"memory": "1Gi"})
        self.assertEqual([a for a in containers["roadmap"]["args"] if a.startswith("--max")], [])
        self.assertEqual(containers["probability"]["resources"]["limits"]["cpu"], 2)
        self.assertIn("--max-connection-seconds=300", containers["simulation"]["args"])

    def test_the_job_runs_as_whoever_may_write_its_volume(self):
        user = {"runAsUser": 2000, "supplementalGroups": [3000], "fsGroup": None}
        (job,) = of_kind("Job", render({"batch": {"enabled": True, "securityContext": user}}))
        context = job["spec"]["template"]["spec"]["securityContext"]
        self.assertEqual({key: context.get(key) for key in user}, user)
        self.assertTrue(context["runAsNonRoot"])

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
                self.assertIn(f"{flag}=[::]:{port}", container["args"])


class Deployments(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self.enterContext)

    def test_metrics_on_every_address_answer_in_both_families(self):
        server = self.enterContext(Server("oddswright-roadmap", "--metrics-listen=[::]:0"))
        port = server.announced["metrics_listen"].rpartition(":")[2]
        for host in ["127.0.0.1", *(["[::1]"] if has_ipv6_loopback() else [])]:
            self.assertIn("oddswright_build_info", fetch(f"http://{host}:{port}/metrics"))

    def test_each_serves_with_the_charts_certificate_and_token(self):
        own, own_key = self.folder / "own.crt", self.folder / "own.key"
        run("openssl", "req", "-x509", "-nodes", "-subj", "/CN=me", "-out", own, "-keyout", own_key)
        objects = render({"tls": {"clientCaSecretName": "clients"}, "tokens": {"enabled": True}})
        secrets = {"clients": {"ca.crt": own.read_bytes()}} | secrets_of(objects)
        (self.folder / "ca.crt").write_bytes(secrets["odds-oddswright-tls"]["ca.crt"])

        for deployment in of_kind("Deployment", objects):
            server = self.enterContext(pod_of(deployment, secrets, self.folder))
            question = QUESTIONS[container_of(deployment)["name"]]
            access = ["--server", server.address, "--ca-file", self.folder / "ca.crt"]
            access += ["--server-name", deployment["metadata"]["name"] + "-headless.games"]
            access += ["--cert-file", own, "--key-file", own_key]
            with self.assertRaisesRegex(CommandError, "bearer token"):
                oddswright(*question, *access)
            access += ["--token-file", self.folder / "tokens"]
            self.assertEqual(oddswright(*question, *access), oddswright(*question))
            self.assertEqual(health(server.announced["health_listen"]), "SERVING")
