"""The Indexed Job, with its command run here for each index."""

import contextlib
import json
import os
import signal
import unittest
from pathlib import Path

from chart import container_of, of_kind, render
from processes import (
    PATIENCE_SECONDS,
    Process,
    oddswright,
    scratch_folder,
    untimed,
)


class Batch(unittest.TestCase):
    def setUp(self):
        self.volume = scratch_folder(self.enterContext)

    def render_job(self, **batch):
        (job,) = of_kind("Job", render({"batch": {"enabled": True} | batch}))
        container = container_of(job)
        self.assertEqual(container["workingDir"], container["volumeMounts"][0]["mountPath"])
        return job

    def pod(self, job, index):
        container = container_of(job)
        environment = os.environ | {"JOB_COMPLETION_INDEX": str(index)}
        command = container["command"] + container["args"]
        pod = self.enterContext(Process(*command, cwd=self.volume, env=environment))
        # Killing the shell would leave its shard playing.
        self.addCleanup(pod.wait, PATIENCE_SECONDS)
        self.addCleanup(pod.terminate)
        return pod

    def assert_exits(self, pod, status):
        self.assertEqual(pod.wait(PATIENCE_SECONDS), status, pod.log())

    def saved(self, name):
        return untimed(json.loads((self.volume / "run" / name).read_text()))

    def test_the_shards_merge_to_the_single_run(self):
        command = ["baccarat", "simulate", "--decks", "6", "--bet", "dragon-7"]
        seed = str(2**64 - 1)
        job = self.render_job(command=command, trials="10001", seed=seed, shards=5)
        for index in reversed(range(job["spec"]["completions"])):
            self.assertFalse((self.volume / "run/merged.json").exists())
            self.assert_exits(self.pod(job, index), 0)
        whole = oddswright(*command, "--trials", "10001", "--seed", seed, "--threads", "1")
        self.assertEqual(self.saved("merged.json"), whole)

        # Kubernetes may start an index twice. Another run in the same folder must spoil nothing.
        self.assert_exits(self.pod(job, 0), 0)
        self.assert_exits(self.pod(self.render_job(command=command, shards=5), 0), 2)
        self.assertEqual(oddswright("merge", *self.volume.glob("run/shard-*.json")), whole)

    def test_an_evicted_pod_leaves_its_trials_to_the_next(self):
        job = self.render_job(trials="1e13")

        def evict_after(cpu_seconds):
            pod = self.pod(job, 3)
            pod.wait_until("it has played", lambda: cpu_seconds_of_child(pod) >= cpu_seconds)
            pod.send_signal(signal.SIGTERM)
            self.assert_exits(pod, 130)
            return int(self.saved("partial-3.json")["completedTrials"])

        first = evict_after(cpu_seconds=2)
        self.assertGreater(evict_after(cpu_seconds=0.5), first)
        self.assertFalse((self.volume / "run/shard-3.json").exists())

    def test_a_volume_that_cannot_be_written_fails_the_job_and_says_what_to_set(self):
        (self.volume / "run").touch()
        pod = self.pod(self.render_job(), 0)
        self.assert_exits(pod, 2)
        self.assertIn("batch.securityContext", pod.log())


def cpu_seconds_of_child(process):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            if int(fields[1]) == process.pid:
                return int(fields[11]) / os.sysconf("SC_CLK_TCK")
    return 0
