"""Times calls through a gateway with 200 idle or slow connections, and through one with none.

The two are asked in turn, so whatever else the machine does falls on both alike.
"""

import contextlib
import http.client
import statistics
import sys
import time
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
sys.path += [str(TESTS / "operations"), str(TESTS / "web/gateway")]

from crowd import gather  # noqa: E402
from support import JSON, ODDS, Gateway  # noqa: E402

CALLS = 1000


def milliseconds_of_call(gateway: Gateway) -> float:
    """On a new connection, as a newcomer's would be."""
    began = time.perf_counter()
    if gateway.ask(ODDS, "{}", JSON).status != http.client.OK:
        raise SystemExit("a call failed")
    return 1000 * (time.perf_counter() - began)


def await_rest(gateway: Gateway) -> None:
    """Cards are made for those who never read until every buffer on the way is full."""
    before = -1.0
    while (now := gateway.metric("process_cpu_seconds_total")) - before > 0.05:
        before = now
        time.sleep(1)


def main() -> None:
    with contextlib.ExitStack() as stack:
        both = [stack.enter_context(Gateway("--client-seconds=3600")) for _ in range(2)]
        gather(both[1], 200, stack.enter_context)
        await_rest(both[1])
        rounds = [list(map(milliseconds_of_call, both)) for _ in range(CALLS)]
        print("\n| Other connections | p50 ms | p99 ms | Threads | MiB |\n|---|---|---|---|---|")
        for gateway, times in zip(both, zip(*rounds, strict=True), strict=True):
            centiles = statistics.quantiles(times, n=100)
            print(
                f"| {gateway.metric('oddswright_http_connections'):.0f} | {centiles[49]:.2f} "
                f"| {centiles[98]:.2f} | {gateway.metric('process_threads'):.0f} "
                f"| {gateway.metric('process_resident_memory_bytes') / 2**20:.0f} |"
            )


if __name__ == "__main__":
    main()
