"""The chart against a real API server. There is no kubelet or controller, so no pod runs."""

import json
import os
import secrets
import unittest
from collections import Counter

from chart import CHART, manifest
from processes import CommandError, Process, reserved_port, run, scratch_folder

OPTIONS_OFF = {
    "tls": {"enabled": False},
    "defaults": {"disruptionBudget": {"enabled": False}},
    "networkPolicy": {"enabled": False},
}
PLACEMENT = {
    "nodeSelector": {"kubernetes.io/arch": "amd64"},
    "tolerations": [{"key": "spot", "operator": "Exists"}],
    "affinity": {"podAntiAffinity": {}},
}
OPTIONS_ON = {
    "image": {"tag": "1.0", "pullSecrets": [{"name": "registry"}]},
    "tls": {"clientCaSecretName": "clients"},
    "tokens": {"enabled": True},
    "defaults": {"autoscaling": {"enabled": True}, "podAnnotations": {"a": "1"}} | PLACEMENT,
    "monitoring": {"serviceMonitor": True, "rules": True, "dashboard": True, "labels": {"b": "2"}},
    "batch": {"enabled": True, "volume": {"storageClassName": "shared"}} | PLACEMENT,
    "web": {
        "enabled": True,
        "origins": ["https://example.com"],
        "tlsSecretName": "web",
        "clientCertSecretName": "gateway",
        "ingress": {"enabled": True, "host": "odds.example", "className": "nginx"}
        | {"tlsSecretName": "public", "annotations": {"c": "3"}},
    },
}
OWN_SECRETS_AND_VOLUME = {
    "tls": {"secretName": "certificate"},
    "tokens": {"enabled": True, "secretName": "tokens"},
    "batch": {"enabled": True, "volume": {"claimName": "results"}},
}


def stand_in_definition(kind):
    """Lets the API server take one of the Prometheus Operator's kinds, whatever its spec."""
    plural = kind.lower() + "s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.monitoring.coreos.com"},
        "spec": {
            "group": "monitoring.coreos.com",
            "scope": "Namespaced",
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


class Cluster:
    """etcd and kube-apiserver, and clients that know of no other cluster."""

    def __init__(self, enter):
        self.folder = scratch_folder(enter)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        self.environment["KUBECONFIG"] = str(self.folder / "config")
        port, token = reserved_port(enter), secrets.token_hex()
        server = self._start_api_server(enter, self._start_etcd(enter), port, token)
        trust = f"--certificate-authority={self.folder}/apiserver.crt"
        self.kubectl("config", "set-cluster", "test", f"--server=https://127.0.0.1:{port}", trust)
        self.kubectl("config", "set-credentials", "test", f"--token={token}")
        self.kubectl("config", "set-context", "test", "--cluster=test", "--user=test")
        self.kubectl("config", "set-context", "test", "--namespace=games")
        self.kubectl("config", "use-context", "test")
        server.wait_until("it is ready", lambda: self.kubectl("get", "--raw", "/readyz"))

    def _start_etcd(self, enter):
        clients, peers = (f"http://127.0.0.1:{reserved_port(enter)}" for _ in range(2))
        flags = [f"--listen-client-urls={clients}", f"--advertise-client-urls={clients}"]
        flags += [f"--listen-peer-urls={peers}", f"--initial-advertise-peer-urls={peers}"]
        enter(Process("etcd", *flags, f"--initial-cluster=default={peers}", cwd=self.folder))
        return clients

    def _start_api_server(self, enter, etcd, port, token):
        (self.folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
        run("openssl", "genrsa", "-out", self.folder / "accounts.key")
        flags = [
            f"--etcd-servers={etcd}",
            f"--secure-port={port}",
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.0.0.0/24",
            "--cert-dir=.",
            "--token-auth-file=tokens",
            "--anonymous-auth=false",
            "--service-account-issuer=test",
            "--service-account-key-file=accounts.key",
            "--service-account-signing-key-file=accounts.key",
        ]
        return enter(Process("kube-apiserver", *flags, cwd=self.folder, env=self.environment))

    def kubectl(self, *arguments, text=None):
        return run("kubectl", *arguments, input=text, env=self.environment)

    def helm(self, *arguments, text=None):
        return run("helm", *arguments, input=text, env=self.environment)


class ApiServer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.cluster = Cluster(cls.enterClassContext)
        kubectl = cls.cluster.kubectl
        kubectl("create", "namespace", "games")
        # For a pod's template, Pod Security only warns.
        kubectl("label", "namespace", "games", "pod-security.kubernetes.io/warn=restricted")
        for kind in ["ServiceMonitor", "PrometheusRule"]:
            kubectl("create", "-f", "-", text=json.dumps(stand_in_definition(kind)))
        kubectl("wait", "--for=condition=Established", "--timeout=2m", "crd", "--all")

    def accepted_kinds(self, text):
        flags = ["--dry-run=server", "--validate=strict", "--warnings-as-errors", "--output=name"]
        names = self.cluster.kubectl("create", *flags, "-f", "-", text=text).split()
        return Counter(name.partition("/")[0].partition(".")[0] for name in names)

    def test_accepts_the_chart_with_its_options_off_and_on(self):
        least = Counter(deployment=3, service=6)
        guarded = least + Counter(poddisruptionbudget=3, networkpolicy=1)
        monitoring = Counter(servicemonitor=1, prometheusrule=1, configmap=1)
        more = Counter(secret=2, horizontalpodautoscaler=3, job=1, persistentvolumeclaim=1)
        web = Counter(deployment=1, service=1)
        more += Counter(
            horizontalpodautoscaler=1, poddisruptionbudget=1, networkpolicy=1, ingress=1
        )
        for values, kinds in [
            (OPTIONS_OFF, least),
            (OPTIONS_OFF | {"web": {"enabled": True}}, least + web),
            ({}, guarded + Counter(secret=1)),
            (OWN_SECRETS_AND_VOLUME, guarded + Counter(job=1)),
            (OPTIONS_ON, guarded + monitoring + web + more),
        ]:
            with self.subTest(values=values):
                self.assertEqual(self.accepted_kinds(manifest(values)), kinds)

    def test_would_refuse_a_misspelt_field_or_an_unrestricted_pod(self):
        text = manifest(OPTIONS_OFF)
        with self.assertRaisesRegex(CommandError, "unknown field"):
            self.accepted_kinds(text.replace("readinessProbe", "readynessProbe"))
        with self.assertRaisesRegex(CommandError, "violate PodSecurity"):
            self.accepted_kinds(text.replace("runAsNonRoot: true", "runAsNonRoot: false"))

    def test_an_upgrade_keeps_the_secrets_and_replaces_the_job(self):
        def install(seed):
            flags = ["--values", "-", "--set-string", f"batch.seed={seed}"]
            self.cluster.helm(
                "upgrade", "--install", "kept", CHART, *flags, text=json.dumps(OPTIONS_ON)
            )
            found = json.loads(self.cluster.kubectl("get", "secret,job", "-o", "json", *ours))
            *both_secrets, job = found["items"]
            return [secret["data"] for secret in both_secrets], job["metadata"]["name"]

        ours = ["--selector", "app.kubernetes.io/instance=kept"]
        first_secrets, first_job = install(seed=1)
        second_secrets, second_job = install(seed=2)
        self.assertEqual(len(first_secrets), 2)
        self.assertEqual(second_secrets, first_secrets)
        self.assertNotEqual(second_job, first_job)
