"""Progress, and simulations that lose their server, their time or their user's patience."""

import contextlib
import io
import os
import signal
import subprocess
import sys

from processes import Process, Server, reserved_port, run
from support import WithClient, answer_of, sdk_answers

import oddswright
from oddswright._retry import FIRST_PATIENCE
from oddswright.v1.simulation_pb2 import RunSimulationResponse

LONG = {"experiment": {"pairs": {}}, "seed": 1, "trials": 150_000_000, "threads": 1}
ENDLESS = LONG | {"trials": 10**12}

INTERRUPTED_PROGRAM = f"""
import oddswright
def report(run):
    if run.checkpoint and run.completed_trials:
        print(flush=True)
with oddswright.local() as client:
    try:
        client.run_simulation({ENDLESS}, progress=report)
    except oddswright.Interrupted as stop:
        print(stop.saved_as, sum(point.count for point in stop.partial.pairs.score.points))
        raise
"""


class Simulations(WithClient):
    def test_the_bar_is_shown_on_request_and_ends_full(self):
        for progress, expected in [
            (True, r"^\r\[\.+\] +0%.*#\] 100%  1,000 trials.*±.*\n$"),
            (None, "^$"),
        ]:
            with contextlib.redirect_stderr(io.StringIO()) as shown:
                self.client.run_simulation(LONG, trials=1000, progress=progress)
            self.assertRegex(shown.getvalue(), expected)

    def test_validating_plays_nothing(self):
        plan = self.client.run_simulation(ENDLESS, validate_only=True)
        self.assertEqual((plan.planned_trials, plan.completed_trials), (10**12, 0))

    def test_a_run_outlasts_a_killed_server_that_is_slow_to_come_back(self):
        address = f"127.0.0.1:{reserved_port(self.enterContext)}"
        first = self.enterContext(Server("oddswright-simulation", "--listen", address))
        later = f'sleep {FIRST_PATIENCE + 1}; exec oddswright-simulation "$@"'
        seen = []

        def kill_once(snapshot):
            seen.append(snapshot.completed_trials)
            if first.poll() is None and snapshot.completed_trials and not snapshot.stop_reason:
                first.kill()
                first.wait()
                self.enterContext(
                    Process("sh", "-c", later, "sh", f"--listen={address}", "--metrics-listen=none")
                )

        with oddswright.connect(address) as client:
            result = client.run_simulation(LONG, progress=kill_once)
        self.assertEqual(first.returncode, -signal.SIGKILL)
        self.assertNotEqual(seen, sorted(set(seen)), "it did not go back to a checkpoint")
        expected = sdk_answers("RunSimulation", RunSimulationResponse, [LONG])
        self.assertEqual([answer_of(result)], expected)

    def test_a_run_whose_server_stays_away_keeps_its_checkpoint(self):
        server = self.enterContext(Server("oddswright-simulation"))
        client = self.enterContext(oddswright.connect(server.address, patience=0.3))
        with self.assertRaises(oddswright.Unavailable) as caught:
            client.run_simulation(ENDLESS, progress=lambda _: server.terminate())
        partial = caught.exception.partial
        self.assertEqual(partial.stop_reason, "incomplete")
        self.assertEqual(oddswright.load_run(caught.exception.saved_as), partial)
        resumed = self.client.run_simulation(checkpoint=partial.checkpoint, validate_only=True)
        self.assertEqual(resumed.planned_trials, 10**12)

    def test_a_timeout_gives_the_result_so_far(self):
        with self.assertRaises(oddswright.DeadlineExceeded) as caught:
            self.client.run_simulation(ENDLESS, timeout=2)
        self.assertEqual(caught.exception.partial.pairs.rules.copies, 5)

    def test_ctrl_c_keeps_the_checkpoint_and_spares_the_local_server(self):
        program = subprocess.Popen(
            [sys.executable, "-c", INTERRUPTED_PROGRAM],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"TMPDIR": str(self.folder)},
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        with program:
            program.stdout.readline()
            os.killpg(program.pid, signal.SIGINT)  # As a terminal does.
            printed, traceback = program.communicate()
        path, games = printed.split()
        self.assertIn(f"load_run('{path}')", traceback)
        self.assertEqual(oddswright.load_run(path).completed_trials, int(games))
        self.assertGreater(int(games), 0)

    def test_saved_runs_pass_between_python_and_the_command_line(self):
        path = self.folder / "run.json"
        whole = self.client.run_simulation(LONG, trials=3000)
        oddswright.save_run(self.client.run_simulation(LONG, trials=1000), path)
        run("oddswright", "pairs", "simulate", "--resume", path, "--trials=2000", "--output", path)
        resumed = self.client.run_simulation(
            checkpoint=oddswright.load_run(path).checkpoint, trials=3000
        )
        self.assertEqual(resumed.pairs, whole.pairs)
        path.write_text(path.read_text()[:-20])
        with self.assertRaisesRegex(oddswright.InvalidArgument, "run.json: is not a saved"):
            oddswright.load_run(path)
