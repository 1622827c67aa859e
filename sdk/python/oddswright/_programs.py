"""Oddswright's installed programs, and a server of one's own."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import weakref
from collections.abc import Iterator, Mapping
from typing import Any

from oddswright._errors import Error, InvalidArgument

BAD_INPUT = 2  # The programs' exit status for it.

# Runs a program beside a watcher, which ends their process group when standard input closes. So the
# server cannot outlive this process, even one that is killed.
_WATCHED = 'exec 3<&0; (read -r _ <&3; kill 0) 2>&- & exec "$@" 3<&-'


def command(name: str, *words: str, options: Mapping[str, object]) -> list[str]:
    """one_shoe=True is --one-shoe, and column={"id": "title"} is --column=id=title."""
    program = shutil.which(name)
    if program is None:
        raise FileNotFoundError(f"{name} is not on PATH; install Oddswright's .deb or its tarball")
    return [program, *words, *(flag for option in options.items() for flag in _flags(*option))]


def _flags(name: str, value: object) -> Iterator[str]:
    flag = "--" + name.replace("_", "-")
    if value is True:
        yield flag
    elif isinstance(value, Mapping):
        yield from (f"{flag}={key}={each}" for key, each in value.items())
    elif isinstance(value, list | tuple):
        yield from (f"{flag}={each}" for each in value)
    elif value is not None and value is not False:
        yield f"{flag}={value}"


def environment() -> dict[str, str]:
    """Without the settings that are meant for some other server."""
    return {name: value for name, value in os.environ.items() if not name.startswith("ODDSWRIGHT_")}


class LocalServer:
    """oddswright-server on a free port of loopback, until it is stopped or dropped."""

    def __init__(self, options: Mapping[str, object]) -> None:
        fixed = ["--listen=127.0.0.1:0", "--metrics-listen=none", "--log-level=info"]
        process = subprocess.Popen(
            [
                "/bin/sh",
                "-c",
                _WATCHED,
                "sh",
                *command("oddswright-server", *fixed, options=options),
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=environment(),
            start_new_session=True,  # Ctrl-C stops a call, and leaves the server for the next.
        )
        self.stop = weakref.finalize(self, _stop, process, os.getpid())
        try:
            self.address = _announced_address(process)
        except BaseException:
            self.stop()
            raise


def _announced_address(process: Any) -> str:
    said = ""
    # The server ignores a closed log, whereas one that is left unread would fill and stall it.
    with process.stderr as log:
        for line in log:
            event = json.loads(line) if line.startswith(b"{") else {}
            if event.get("event") == "serving":
                return str(event["listen"])
            said = event.get("message") or line.decode(errors="replace").strip()
    kind = InvalidArgument if process.wait() == BAD_INPUT else Error
    raise kind(f"oddswright-server did not start: {said}")


def _stop(process: Any, owner: int) -> None:
    if os.getpid() != owner:
        return  # A forked child that exits must leave its parent's server.
    with process, contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)  # It keeps nothing, and its only client has gone.
