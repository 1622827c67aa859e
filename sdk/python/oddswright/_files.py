"""Files as people save them, read by the installed command line's `oddswright read`.

Options are that command's flags: encoding="GBK", newest_first=True, column={"result": "Actual"}.
What the reader inferred or passed over comes as a `Note` warning.
"""

import json
import logging
import os
import re
import subprocess
import warnings
from collections.abc import Mapping

from oddswright._channels import File
from oddswright._connection import Response
from oddswright._errors import Error, InvalidArgument, Note
from oddswright._programs import BAD_INPUT, command, environment
from oddswright._records import decode
from oddswright._requests import encode
from oddswright.messages import (
    AnalyzeRoadmapRequest,
    AuditBingoCardsRequest,
    BaccaratBet,
    BingoNight,
    BingoPattern,
    BingoProgramme,
    CalculateBaccaratOddsRequest,
    HandRecord,
    HistoryChunk,
)

# The command line says "FILE: read WHAT", and then any notes, each after a semicolon.
_ONLY_A_SUMMARY = re.compile(r"^[^;]*: read [^;]*$")


def read_cards(path: File, **options: object) -> AuditBingoCardsRequest:
    """A set of bingo cards: its `format` and its `cards`. `audit_bingo_cards` takes it whole."""
    if options.get("free_cell") is False:
        options["no_free_cell"] = True
    return _read("cards", AuditBingoCardsRequest, path, options)[0]


def read_pattern(path: File, **options: object) -> BingoPattern:
    """A bingo pattern, from pictures or JSON."""
    return _read("pattern", BingoPattern, path, options)[0]


def read_programme(path: File, **options: object) -> list[BingoProgramme]:
    """The games of a bingo programme's file, for `price_bingo_programme` or a simulation."""
    return _read("programme", BingoNight, path, options)[0].games


def read_bets(path: File, **options: object) -> list[BaccaratBet]:
    """The baccarat bets of a bet file."""
    return _read("bets", CalculateBaccaratOddsRequest, path, options)[0].bets


def read_history(path: File, **options: object) -> list[HistoryChunk]:
    """A baccarat log, for `audit_history` and `evaluate_road_signals`.

    bet=["banker"] also reads the stakes and payouts of those bets, for an audit that follows them.
    """
    return _read("history", HistoryChunk, path, options)


def read_shoes(path: File, **options: object) -> list[list[HandRecord]]:
    """The hands of each shoe of a baccarat log, for `analyze_roadmap` or a live table."""
    return [shoe.hands for shoe in _read("shoes", AnalyzeRoadmapRequest, path, options)]


def _read(
    what: str, kind: type[Response], path: File, options: Mapping[str, object]
) -> list[Response]:
    name = os.fspath(path)
    if name.startswith("-"):
        name = f"./{name}"
    done = subprocess.run(
        command("oddswright", "read", what, name, options=options),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=environment(),
        check=False,
    )
    said = [
        line.decode(errors="replace").removeprefix("oddswright: ")
        for line in done.stderr.splitlines()
    ]
    if done.returncode != 0:
        failure = InvalidArgument if done.returncode == BAD_INPUT else Error
        raise failure("\n".join(said) or f"oddswright read ended with status {done.returncode}")
    for note in said:
        if _ONLY_A_SUMMARY.search(note):
            logging.getLogger("oddswright").info(note)
        else:
            warnings.warn(note, Note, stacklevel=3)
    return [decode(encode(kind, json.loads(line))) for line in done.stdout.splitlines()]
