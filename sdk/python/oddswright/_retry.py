"""When to try again. Only UNAVAILABLE is retried, and every call is safe to repeat."""

import math
import random
import time
from collections.abc import Callable
from typing import TypeVar

from oddswright._errors import DeadlineExceeded, Unavailable

Result = TypeVar("Result")

# How long a call with nothing to lose goes on trying, so that a wrong address soon fails.
FIRST_PATIENCE = 3.0

_FIRST_WAIT = 0.1
_LONGEST_WAIT = 1.0


class Retries:
    """The attempts of one call, all within its timeout."""

    def __init__(self, timeout: float | None) -> None:
        self._deadline = None if timeout is None else time.monotonic() + timeout
        self.start_again(FIRST_PATIENCE)

    def start_again(self, patience: float) -> None:
        """After headway: the next failure is the first, and is retried for `patience` seconds."""
        self._patience = patience
        self._wait = _FIRST_WAIT
        self._give_up = math.inf

    def time_left(self) -> float | None:
        return None if self._deadline is None else max(self._deadline - time.monotonic(), 0)

    def run(self, attempt: Callable[[], Result]) -> Result:
        while True:
            try:
                return attempt()
            except Unavailable as failure:
                now = time.monotonic()
                self._give_up = min(self._give_up, now + self._patience)
                if now >= self._give_up:
                    raise
                self._sleep(self._give_up - now, failure)

    def _sleep(self, at_most: float, failure: Unavailable) -> None:
        # Clients that failed together should not all come back together. The module's own
        # generator is left alone, since the program may have seeded it.
        wait = min(self._wait * random.SystemRandom().uniform(0.8, 1.2), at_most)
        self._wait = min(2 * self._wait, _LONGEST_WAIT)
        left = self.time_left()
        time.sleep(wait if left is None else min(wait, left))
        if left is not None and left <= wait:
            raise DeadlineExceeded(f"the timeout passed while retrying: {failure}") from None
