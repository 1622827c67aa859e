"""Following a simulation to its end, past the loss of its server."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from oddswright._connection import Connection, Rpc
from oddswright._errors import Error, Interrupted, InvalidArgument, Unavailable, Unfinished
from oddswright._progress import progress_bar
from oddswright._records import Proto
from oddswright._requests import encode
from oddswright._retry import Retries
from oddswright._saved_runs import save_spare
from oddswright.messages import (
    MergeSimulationsRequest,
    MergeSimulationsResponse,
    RunSimulationResponse,
)

# A function for each snapshot; or whether to show a bar, which by default is shown to a person.
Progress: TypeAlias = Callable[[RunSimulationResponse], object] | bool | None

_MERGE = Rpc(
    "/oddswright.v1.SimulationService/MergeSimulations",
    MergeSimulationsRequest,
    MergeSimulationsResponse,
)
_PIECE_BYTES = 1_000_000

# How long a call that has already failed may go on, to say what it had done.
_PARTIAL_RESULT_SECONDS = 2.0


def simulate(
    connection: Connection,
    rpc: Rpc[RunSimulationResponse],
    given: object,
    fields: object,
    progress: Progress,
    timeout: float | None,
) -> RunSimulationResponse:
    request = encode(rpc.request, given, fields)
    retries = Retries(timeout)
    kept: RunSimulationResponse | None = None

    def attempt(show: Callable[[RunSimulationResponse], object]) -> RunSimulationResponse:
        nonlocal kept
        if kept:
            request.ClearField("experiment")
            request.checkpoint = kept.checkpoint
        run = None
        with connection.stream(rpc, [request], retries.time_left()) as snapshots:
            for snapshot in snapshots:
                run = rpc.decode(snapshot)
                if run.checkpoint:
                    if not kept or run.completed_trials > kept.completed_trials:
                        retries.start_again(connection.patience)
                    kept = run
                show(run)
                if snapshot.WhichOneof("result"):
                    return run  # Whatever befalls the stream now, the result is in.
        if run and (run.stop_reason or request.validate_only):
            return run
        raise Unavailable("the simulation's stream ended without a result")

    watcher = contextlib.nullcontext(progress) if callable(progress) else progress_bar(progress)
    try:
        with watcher as show:
            return retries.run(lambda: attempt(show))
    except KeyboardInterrupt:
        if not kept:
            raise
        interrupted = Interrupted(f"stopped after {kept.completed_trials:,} trials")
        _keep(kept, interrupted, connection)
        raise interrupted from None
    except Error as error:
        if kept:
            _keep(kept, error, connection)
        raise


def merge(
    connection: Connection, runs: Iterable[RunSimulationResponse | bytes], timeout: float | None
) -> RunSimulationResponse:
    def pieces() -> Iterator[Proto]:
        for index, run in enumerate(runs):
            checkpoint = run.checkpoint if isinstance(run, RunSimulationResponse) else run
            if not isinstance(checkpoint, bytes) or not checkpoint:
                raise InvalidArgument("give a run, or its checkpoint", f"checkpoints[{index}]")
            for start in range(0, len(checkpoint), _PIECE_BYTES):
                end = start + _PIECE_BYTES
                yield {"checkpoint": checkpoint[start:end], "continued": end < len(checkpoint)}

    return connection.upload(_MERGE, pieces(), None, timeout).simulation


def _keep(run: RunSimulationResponse, failure: Unfinished, connection: Connection) -> None:
    """An exception that nobody catches would take the checkpoint with it, so it is saved too."""
    run.stop_reason = "incomplete"
    failure.partial = run
    with contextlib.suppress(OSError):
        failure.saved_as = save_spare(run)
        failure.add_note(
            "To play the rest: client.run_simulation("
            f"checkpoint=oddswright.load_run({str(failure.saved_as)!r}).checkpoint)"
        )
    if isinstance(failure, Unavailable):
        return
    with contextlib.suppress(Error, KeyboardInterrupt):
        merged = merge(connection, [run], _PARTIAL_RESULT_SECONDS)
        # A shard that ended just as it was stopped merges into its whole run.
        if (merged.shard is None) == (run.shard is None):
            merged.timing = run.timing
            failure.partial = merged
