"""What the package raises, and gRPC's errors in those terms."""

from pathlib import Path
from typing import Any

from oddswright.internal.v1.error_details_pb2 import BadRequest, RpcStatus
from oddswright.messages import RunSimulationResponse


class Unfinished(BaseException):
    """What a simulation that did not end leaves on its exception."""

    partial: RunSimulationResponse | None = None
    """The run at its latest checkpoint. It lacks the game's result if no server could give it."""

    saved_as: Path | None = None
    """A temporary file that holds the checkpoint, for `load_run` or the command line's --resume."""


class Error(Unfinished, Exception):
    """A call failed. `code` names its gRPC status, and `field` is the path at fault, or None."""

    code = "UNKNOWN"

    def __init__(self, problem: str, field: str | None = None) -> None:
        super().__init__(problem, field)
        self.problem = problem
        self.field = field or None

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}" if self.field else self.problem


class InvalidArgument(Error, ValueError):
    """A request, a live command or a file is wrong, or past a limit."""

    code = "INVALID_ARGUMENT"


class Unavailable(Error):
    """The server stayed busy, draining or out of reach for as long as the client would wait."""

    code = "UNAVAILABLE"


class DeadlineExceeded(Error):
    """The call's `timeout` passed."""

    code = "DEADLINE_EXCEEDED"


class Unauthenticated(Error):
    """The token is missing or wrong."""

    code = "UNAUTHENTICATED"


class Interrupted(Unfinished, KeyboardInterrupt):
    """Ctrl-C stopped a simulation, whose checkpoint is kept."""


class Note(UserWarning):
    """Something was inferred or passed over, such as a column of a file."""


def from_rpc_error(failure: Any, address: str) -> Error:
    for key, value in failure.trailing_metadata() or ():
        if key != "grpc-status-details-bin":
            continue
        for detail in RpcStatus.FromString(value).details:
            if detail.type_url.endswith("/google.rpc.BadRequest"):
                for fault in BadRequest.FromString(detail.value).field_violations:
                    return InvalidArgument(fault.description, fault.field)
    code, problem = failure.code().name, failure.details()
    if code == Unavailable.code:
        return Unavailable(f"{address} is unavailable: {problem}")
    if code == "UNIMPLEMENTED" and not problem:
        problem = f"{address} lacks this call; it hosts another service, or is an earlier release"
    kinds = {kind.code: kind for kind in (InvalidArgument, DeadlineExceeded, Unauthenticated)}
    error = kinds.get(code, Error)(problem or code)
    error.code = code
    return error
