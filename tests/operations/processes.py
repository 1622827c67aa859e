"""Real programs on loopback, none of which outlives its test."""

import contextlib
import json
import os
import re
import socket
import subprocess
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Only a fault takes this long, however busy the machine.
PATIENCE_SECONDS = 180


class CommandError(AssertionError):
    pass


def run(*command, **options):
    """The standard output of a command that must succeed."""
    done = subprocess.run(
        command, capture_output=True, text=True, timeout=PATIENCE_SECONDS, **options
    )
    if done.returncode != 0:
        raise CommandError(f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def untimed(result):
    return {key: value for key, value in result.items() if key != "timing"}


def oddswright(*arguments):
    """What the command line, and so the SDK, answers."""
    return untimed(json.loads(run("oddswright", *arguments, "--json")))


def fetch(url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(url, timeout=PATIENCE_SECONDS) as response:
        return response.read().decode()


def scratch_folder(enter):
    """`enter` is a test's enterContext or enterClassContext, here and below."""
    return Path(enter(tempfile.TemporaryDirectory()))


def reserved_port(enter):
    """A port that stays bound, so that only a program that is told its number will take it."""
    holder = enter(socket.socket())
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder.getsockname()[1]


class Process(subprocess.Popen):
    """A context that kills its program at the end."""

    def __init__(self, *command, **options):
        self._log = tempfile.NamedTemporaryFile(mode="a")  # noqa: SIM115
        command = ["setpriv", "--pdeathsig", "TERM", *command]  # In case the tests are killed.
        streams = {"stdin": subprocess.DEVNULL, "stdout": self._log, "stderr": self._log}
        super().__init__(command, **streams | options)

    def __exit__(self, *_):
        self.kill()
        self.wait()
        self._log.close()

    def log(self):
        return Path(self._log.name).read_text()

    def wait_until(self, what, condition):
        """The condition's first true value. Until the program listens, the condition may raise."""
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self.poll() is None and time.monotonic() < give_up:
            with contextlib.suppress(CommandError, OSError):
                if value := condition():
                    return value
            time.sleep(0.2)
        raise AssertionError(f"waited in vain until {what}; the log ends:\n{self.log()[-3000:]}")


class Server(Process):
    """One of Oddswright's, serving on free ports unless the flags name others."""

    def __init__(self, program, *flags):
        free = {"ODDSWRIGHT_LISTEN": "127.0.0.1:0", "ODDSWRIGHT_METRICS_LISTEN": "127.0.0.1:0"}
        super().__init__(program, *flags, env=os.environ | free, stdout=subprocess.DEVNULL)

    def __enter__(self):
        try:
            self.announced = self.wait_until("it serves", self._announcement)
        except AssertionError:
            self.__exit__()
            raise
        self.address = self.announced["listen"]
        return self

    def _announcement(self):
        events = map(json.loads, self.log().split("\n")[:-1])
        return next((event for event in events if event["event"] == "serving"), None)

    def metrics(self):
        return fetch(f"http://{self.announced['metrics_listen']}/metrics")

    def metric(self, name):
        """The sum of its series."""
        return sum(map(float, re.findall(rf"^{name}\b.* (\S+)$", self.metrics(), re.M)))


def health(address):
    proto = ["-import-path", "/usr/share/grpc-proto", "-proto", "grpc/health/v1/health.proto"]
    answer = run("grpcurl", "-plaintext", *proto, address, "grpc.health.v1.Health/Check")
    return json.loads(answer)["status"]
