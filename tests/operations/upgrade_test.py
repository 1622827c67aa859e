"""A rolling replacement of every pod, with the chart's own flags, under work of each kind."""

import concurrent.futures
import contextlib
import json
import os
import subprocess
import unittest

from chart import container_of, of_kind, pod_of, render, secrets_of
from cluster import HeadlessService, PlainService
from processes import (
    PATIENCE_SECONDS,
    ROOT,
    Process,
    oddswright,
    scratch_folder,
    untimed,
)

ROOM = ["oddswright", "bingo", "room", ROOT / "docs/examples/bingo-room.csv", "--json"]


class Deployment:
    """Two pods behind a service."""

    def __init__(self, enter, objects, component, service):
        (self.manifest,) = (
            each
            for each in of_kind("Deployment", objects)
            if container_of(each)["name"] == component
        )
        self.enter, self.service, self.secrets = enter, service(enter), secrets_of(objects)
        self.folder = scratch_folder(enter)
        (self.folder / "ca.crt").write_bytes(self.secrets["odds-oddswright-tls"]["ca.crt"])
        self.pods = []
        for _ in range(self.manifest["spec"]["replicas"]):
            self.add_pod()
        name = self.manifest["metadata"]["name"]
        self.access = [self.service.target, self.folder / "ca.crt", name, self.folder / "tokens"]

    def flags(self):
        names = ["--server", "--ca-file", "--server-name", "--token-file"]
        return [word for pair in zip(names, self.access, strict=True) for word in pair]

    def add_pod(self):
        pod = pod_of(self.manifest, self.secrets, self.folder, self.service.new_address())
        self.pods.append(self.enter(pod))
        self.service.ready.append(pod.address)

    def replace_oldest(self, meanwhile=lambda: None):
        self.add_pod()
        old = self.pods.pop(0)
        self.service.ready.remove(old.address)
        old.terminate()
        old.wait_until("it drains", lambda: '"draining"' in old.log())
        meanwhile()
        assert old.wait(PATIENCE_SECONDS) == 0, old.log()

    def client(self, *command, **options):
        direct = os.environ | {"no_grpc_proxy": "pods.test."}
        return self.enter(Process(*command, env=direct, text=True, **options))


def follow(deployment, command, lines):
    """What the command answers when its lines are typed at once, and when they are typed before,
    during and after the replacement of each pod. It has one line of output for each."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    whole, _ = deployment.client(*command, **pipes).communicate("\n".join(lines), PATIENCE_SECONDS)
    undisturbed = whole.splitlines(keepends=True)

    client = deployment.client(*command, **pipes)
    output = [client.stdout.readline() for _ in undisturbed[len(lines) :]]
    untyped = iter(lines)

    def type_line():
        print(next(untyped), file=client.stdin, flush=True)
        output.append(client.stdout.readline())
        assert output[-1], client.log()

    type_line()
    for _ in range(2):
        deployment.replace_oldest(meanwhile=type_line)
        type_line()
    client.communicate(timeout=PATIENCE_SECONDS)
    assert client.returncode == 0 and "waiting" not in client.log(), client.log()
    return output, undisturbed


def room(deployment):
    return follow(deployment, ROOM + deployment.flags(), ["B3", "I18", "G48", "undo", "B7"])


def table(deployment):
    return follow(deployment, ["follow_table", *deployment.access], "BBPTP")


def simulation(deployment):
    """An endless run, which is stopped once a pod that it did not start with plays it."""
    command = ["pairs", "simulate", "--seed", "1"]
    saved = deployment.folder / "run.json"
    endless = [*command, "--trials", "1e13", "--threads", "1", "--output", saved]
    client = deployment.client("oddswright", *endless, *deployment.flags())

    def playing():
        return sum(pod.metric("oddswright_trials_total") for pod in deployment.pods) > 0

    client.wait_until("it plays", playing)
    for _ in range(2):
        deployment.replace_oldest()
    client.wait_until("a new pod plays it", playing)
    client.terminate()
    assert client.wait(PATIENCE_SECONDS) == 130, client.log()
    assert "waiting" not in client.log(), client.log()

    result = untimed(json.loads(saved.read_text()))
    assert len(result["missing"]) == 1, result["missing"]
    undisturbed = oddswright(*command, "--trials", result["completedTrials"])
    return result["pairs"], undisturbed["pairs"]


class Upgrade(unittest.TestCase):
    def roll(self, service):
        objects = render({"tokens": {"enabled": True}})

        def under(work, component):
            with contextlib.ExitStack() as stack:
                return work(Deployment(stack.enter_context, objects, component, service))

        works = {room: "probability", table: "roadmap", simulation: "simulation"}
        with concurrent.futures.ThreadPoolExecutor() as pool:
            for disturbed, undisturbed in pool.map(under, works, works.values()):
                self.assertTrue(undisturbed)
                self.assertEqual(disturbed, undisturbed)

    def test_behind_a_plain_service(self):
        self.roll(PlainService)

    def test_through_a_headless_service(self):
        self.roll(HeadlessService)
