"""A simulation's progress, as one line of standard error that is drawn again and again."""

import contextlib
import shutil
import sys
from collections.abc import Callable, Iterator

from oddswright.messages import RunSimulationResponse

_BAR_WIDTH = 10


@contextlib.contextmanager
def progress_bar(shown: bool | None) -> Iterator[Callable[[RunSimulationResponse], object]]:
    """By default it is shown on a terminal and in a notebook."""
    if shown is None:
        shown = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
    width = 0

    def draw(run: RunSimulationResponse) -> None:
        nonlocal width
        if shown:
            line = _line(run)[: shutil.get_terminal_size((120, 0)).columns - 1]
            print("\r" + line.ljust(width), end="", file=sys.stderr, flush=True)
            width = len(line)

    try:
        yield draw
    finally:
        if width:
            print(file=sys.stderr)


def _line(run: RunSimulationResponse) -> str:
    left = None if run.stop_reason else run.timing.remaining_seconds
    if run.stop_reason == "precision":
        done = 1.0
    elif run.precision and left:  # Its planned trials are only a ceiling.
        done = run.timing.elapsed_seconds / (run.timing.elapsed_seconds + left)
    else:
        done = run.completed_trials / max(run.planned_trials, 1)
    bar = ("#" * int(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
    parts = [f"[{bar}] {int(100 * done):3}%", f"{run.completed_trials:,} trials"]
    if left is not None:
        parts.append(f"{left:,.0f} s left")
    for headline in run.headlines:
        if run.precision and headline.name != run.precision.headline:
            continue
        estimate = headline.estimate
        if estimate and estimate.low is not None and estimate.high is not None:
            reach = max(estimate.high - estimate.value, estimate.value - estimate.low)
            parts.append(f"{headline.name} {estimate.value:.6g} ± {reach:.2g}")
        break
    return "  ".join(parts)
