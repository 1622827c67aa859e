"""Live streams that survive lost connections.

A server keeps a stream's state only while it is open. So a session remembers its commands, and
sends them again on a new stream before it goes on.
"""

import contextlib
import queue
import threading
import warnings
from collections.abc import Generator, Mapping
from functools import partial
from typing import Any, Generic, TypeVar, cast

from oddswright._connection import Connection, Response, Rpc
from oddswright._errors import DeadlineExceeded, Error, InvalidArgument, Note, Unavailable
from oddswright._records import Proto, Record, decode
from oddswright._requests import encode, fill
from oddswright._retry import Retries
from oddswright.messages import AnalyzeRoadmapResponse, WatchTableResponse

Self = TypeVar("Self")

# It is sent a command and the seconds that it may take, and yields the answer.
_Dialogue = Generator[Proto, tuple[Proto, float | None], None]


def _dialogue(connection: Connection, rpc: Rpc[Any]) -> _Dialogue:
    """One stream, which ends when the generator raises, or is closed or dropped."""
    commands: queue.SimpleQueue[Proto] = queue.SimpleQueue()
    with contextlib.ExitStack() as ending:
        ending.callback(commands.put, None)
        answers = ending.enter_context(connection.stream(rpc, iter(commands.get, None), None))
        answer = None
        while True:
            command, seconds = yield answer
            commands.put(command)
            alarm = threading.Timer(seconds or 0, answers.cancel)
            if seconds is not None:
                alarm.start()
            try:
                answer = next(answers, None)
            finally:
                alarm.cancel()
            if answer is None:
                raise Unavailable("the stream ended without an answer")


class Session(Generic[Response]):
    """For one thread at a time. After any exception the command has not counted, and the session
    can go on. The timeout is for each command."""

    def __init__(self, connection: Connection, rpc: Rpc[Response], timeout: float | None) -> None:
        self._connection = connection
        self._rpc = rpc
        self._timeout = timeout
        self._dialogue: _Dialogue | None = None
        self._history: list[Proto] = []

    def __enter__(self: Self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Frees the server's state. Another command would rebuild it."""
        if self._dialogue:
            self._dialogue.close()
        self._dialogue = None

    def send(self, command: Mapping[str, Any] | Record, /) -> Response:
        """Any command as a whole request, such as {"call": 5}. The session numbers it."""
        return self._send(encode(self._rpc.request, command))

    def _command(self, name: str, value: object, fields: object) -> Response:
        command = encode(self._rpc.request, {name: {}})
        fill(getattr(command, name), name, value, fields)
        return self._send(command)

    def _send(self, command: Proto) -> Response:
        command.sequence = self._history[-1].sequence + 1 if self._history else 1
        retries = Retries(self._timeout)
        if self._history:
            retries.start_again(self._connection.patience)
        attempt = partial(self._attempt, command, retries)
        answer = retries.run(attempt)
        if answer.receipt.rejection.field == "sequence":
            # On a server of release 1.0, a refused command uses up its number for that stream.
            self.close()
            answer = retries.run(attempt)
        _check_accepted(answer)
        self._accept(command, answer)
        if answer.receipt.warning:
            warnings.warn(answer.receipt.warning, Note, stacklevel=3)
        return self._rpc.decode(answer)

    def _accept(self, command: Proto, answer: Proto) -> None:
        self._history.append(command)

    def _attempt(self, command: Proto, retries: Retries) -> Proto:
        try:
            if self._dialogue is None:
                self._dialogue = _dialogue(self._connection, self._rpc)
                next(self._dialogue)
                for earlier in self._history:
                    _check_accepted(self._dialogue.send((earlier, retries.time_left())))
            return self._dialogue.send((command, retries.time_left()))
        except BaseException as failure:
            self.close()
            if isinstance(failure, Error) and retries.time_left() == 0:
                raise DeadlineExceeded("the command was not answered in time") from None
            raise


def _check_accepted(answer: Proto) -> None:
    if answer.receipt.HasField("rejection"):
        raise InvalidArgument(answer.receipt.rejection.problem, answer.receipt.rejection.field)


class Table(Session[WatchTableResponse]):
    """Answers give the roads as changes. This puts them together."""

    def __init__(
        self, connection: Connection, rpc: Rpc[WatchTableResponse], timeout: float | None
    ) -> None:
        super().__init__(connection, rpc, timeout)
        self._board = encode(AnalyzeRoadmapResponse)

    @property
    def board(self) -> AnalyzeRoadmapResponse:
        """The five roads, the outcomes and the ask roads, as `analyze_roadmap` would give them."""
        return cast(AnalyzeRoadmapResponse, decode(self._board))

    def _accept(self, command: Proto, answer: Proto) -> None:
        if command.HasField("start_shoe"):
            self._history.clear()  # Nothing before it matters any more.
        super()._accept(command, answer)
        if answer.snapshot:
            self._board.style.CopyFrom(answer.settings.style)
        for field, change in answer.ListFields():
            if hasattr(change, "kept_cells"):
                road = getattr(self._board, field.name)
                del road.cells[change.kept_cells :]
                road.cells.extend(change.cells)
                road.columns = change.columns
        self._board.outcomes.CopyFrom(answer.outcomes)
        self._board.ask_roads.CopyFrom(answer.ask_roads)
        self._board.pending_ties = answer.pending_ties
