"""Simulations as the files that the command line's --output writes, and its --resume reads."""

import json
import os
import secrets
import tempfile
from pathlib import Path
from typing import cast

from google.protobuf.json_format import MessageToJson

from oddswright._channels import File
from oddswright._errors import InvalidArgument
from oddswright._records import decode
from oddswright._requests import encode, to_message
from oddswright.messages import RunSimulationResponse


def save_run(run: RunSimulationResponse, path: File) -> None:
    """Writes a result with its checkpoint, whole or not at all."""
    target = Path(path).resolve()
    draft = target.with_name(f".oddswright-{secrets.token_hex(4)}.part")
    try:
        with draft.open("x", encoding="utf-8") as file:
            print(MessageToJson(to_message(run), indent=1), file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def load_run(path: File) -> RunSimulationResponse:
    """Reads what `save_run` wrote, or a simulation's --output or --json."""
    try:
        saved = encode(RunSimulationResponse, json.loads(Path(path).read_bytes()))
    except (ValueError, RecursionError) as fault:
        raise InvalidArgument(f"{path}: is not a saved simulation: {fault}") from None
    if not saved.checkpoint:
        raise InvalidArgument(f"{path}: is not a saved simulation: it has no checkpoint")
    return cast(RunSimulationResponse, decode(saved))


def save_spare(run: RunSimulationResponse) -> Path:
    path = Path(tempfile.gettempdir(), f"oddswright-{run.seed}-{secrets.token_hex(4)}.json")
    save_run(run, path)
    return path
