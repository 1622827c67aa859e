"""Timing the programs as users run them."""

import contextlib
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Usage:
    """What one process printed and cost."""

    output: str
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float


@dataclass
class Programs:
    folder: Path
    scratch: Path
    rounds: int

    def run(self, program: str, arguments: str, target: str = "") -> Usage:
        # A child's peak memory starts at its parent's, so the small GNU time stands between.
        peak = self.scratch / "peak"
        timed = ["/usr/bin/time", "--format=%M", f"--output={peak}", str(self.folder / program)]
        start = time.perf_counter()
        process = subprocess.Popen(
            [*timed, *arguments.split()],
            env={"ODDSWRIGHT_VECTOR_TARGET": target},
            stdout=subprocess.PIPE,
            text=True,
        )
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            raise SystemExit(f"{program} {arguments} exited with {process.returncode}")
        wall_seconds = time.perf_counter() - start
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Usage(output, wall_seconds, cpu_seconds, int(peak.read_text()) / 1024)

    def baseline_rate(self, workload: str) -> float:
        return float(self.run("textbook", workload).output.split()[1])

    def simulation_rate(self, command: str, target: str = "") -> float:
        """Hands, or else trials, per second of the whole process's CPU time, on one thread."""
        usage = self.run("oddswright", f"{command} --seed 1 --threads 1 --json", target)
        result = json.loads(usage.output)
        units = result.get("baccarat", {}).get("hands", result["completedTrials"])
        return int(units) / usage.cpu_seconds

    def precision_cost(self, command: str, figure: Callable[[Any], Any]) -> float:
        """CPU seconds on one thread to bring the 95% interval of a result's figure to ±1."""
        usage = self.run("oddswright", f"{command} --seed 1 --threads 1 --json")
        estimate = figure(json.loads(usage.output))
        return float(usage.cpu_seconds * ((estimate["high"] - estimate["low"]) / 2) ** 2)

    def benchmark_rate(self, program: str, name: str) -> float:
        usage = self.run(program, f"--benchmark_filter=^{name}$ --benchmark_format=json")
        return float(json.loads(usage.output)["benchmarks"][0]["items_per_second"])

    def median_usage(self, command: str) -> Usage:
        runs = (self.run("oddswright", command) for _ in range(self.rounds))
        return sorted(runs, key=lambda usage: usage.wall_seconds)[self.rounds // 2]

    def medians(self, *measures: Callable[[], float]) -> list[float]:
        """Takes the measures in turn, round after round, so that noise falls on all alike."""
        rounds = [[measure() for measure in measures] for _ in range(self.rounds)]
        return [statistics.median(column) for column in zip(*rounds, strict=True)]

    def median_ratios(self, base: Callable[[], float], *others: Callable[[], float]) -> list[float]:
        """Each of `others` against `base` within a round, for differences below the noise."""
        rounds = []
        for _ in range(6 * self.rounds):
            figure = base()
            rounds.append([other() / figure for other in others])
        return [statistics.median(column) for column in zip(*rounds, strict=True)]

    @contextlib.contextmanager
    def server(self) -> Iterator[str]:
        flags = ["--listen", "127.0.0.1:0", "--metrics-listen", "none"]
        command = [str(self.folder / "oddswright-server"), *flags]
        with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
            try:
                assert process.stderr
                yield json.loads(process.stderr.readline())["listen"]
            finally:
                process.terminate()

    def card_file(self, count: int) -> Path:
        path = self.scratch / "cards.csv"
        self.run("oddswright", f"bingo cards --count {count} --seed 1 --output {path}")
        return path

    def file(self, text: str) -> Path:
        path = self.scratch / "input"
        path.write_text(text)
        return path
