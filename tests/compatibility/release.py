"""What a release promises, read from the built programs."""

import json
import re
import shlex
import subprocess
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path

SERVERS = [
    f"oddswright-{name}" for name in ("server", "probability", "simulation", "roadmap", "web")
]


def output_of(programs: Path, command: str, folder: Path | None = None) -> str:
    program, *arguments = shlex.split(command)
    done = subprocess.run(
        [programs / program, *arguments], cwd=folder, capture_output=True, text=True, check=False
    )
    if done.returncode != 0:
        raise RuntimeError(f"{command} exited with {done.returncode}: {done.stderr}")
    return done.stdout


def cases(release: Path) -> Iterator[tuple[Path, str]]:
    """Each command of the release's cases.txt, after the file that holds what it printed."""
    for line in (release / "cases.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            name, arguments = line.split(maxsplit=1)
            yield release / "results" / name, f"oddswright {arguments}"


def flags(programs: Path) -> Iterator[str]:
    """Every command with each of its flags, after which environment variables are named."""
    commands = ["oddswright", *SERVERS]
    for command in commands:
        usage = output_of(programs, f"{command} --help").partition("\nExample:\n")[0]
        options, _, subcommands = usage.partition("\nSubcommands:\n")
        commands += [f"{command} {name}" for name in re.findall(r"^  (\S+)", subcommands, re.M)]
        for names in re.findall(r"^  (-\S+)", options, re.M):
            yield from (f"{command} {name}" for name in names.split(","))


def get(address: str, path: str) -> str:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return direct.open(f"http://{address}{path}").read().decode()


def scraped(program: Path, use: Callable[[str], object]) -> str:
    """A server's page of metrics, once `use` has called it at its address."""
    command = [program, "--listen=127.0.0.1:0", "--metrics-listen=127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as server:
        try:
            serving = json.loads(server.stderr.readline())
            use(serving["listen"])
            return get(serving["metrics_listen"], "/metrics")
        finally:
            server.terminate()


def metrics(programs: Path) -> Iterator[str]:
    """Every metric with its type, and with each of its labels."""
    simulate = "oddswright pairs simulate --server "
    page = scraped(programs / "oddswright-server", lambda at: output_of(programs, simulate + at))
    # A request is counted only after its answer, but before the next is answered.
    page += scraped(
        programs / "oddswright-web", lambda at: get(at, "/healthz") + get(at, "/healthz")
    )
    for name, kind in re.findall(r"^# TYPE ((?:oddswright|process)_\S+) (\w+)", page, re.M):
        yield f"metric {name} {kind}"
    for name, labels in re.findall(r"^(oddswright_\w+)\{(.*)\}", page, re.M):
        yield from (f"metric {name} by {label}" for label in re.findall(r'(\w+)="', labels))


def names(programs: Path) -> set[str]:
    return {*flags(programs), *metrics(programs)}
