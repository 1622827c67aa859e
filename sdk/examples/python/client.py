"""Calls Oddswright with nothing but gRPC and the stubs that protoc makes from the .proto files.

Usage: client.py [ADDRESS], for a server that hosts all the services. docs/api.md has the
command that makes the stubs.
"""

import sys
import time
from collections.abc import Iterator
from fractions import Fraction

import grpc

from oddswright.v1.baccarat_odds_pb2 import CalculateBaccaratOddsRequest
from oddswright.v1.probability_service_pb2_grpc import ProbabilityServiceStub
from oddswright.v1.simulation_pb2 import RunSimulationRequest, RunSimulationResponse
from oddswright.v1.simulation_service_pb2_grpc import SimulationServiceStub

MAX_FAILURES_IN_A_ROW = 6


def house_edges(channel: grpc.Channel, decks: int) -> dict[str, Fraction]:
    """The exact edge of each main bet of baccarat."""
    request = CalculateBaccaratOddsRequest(shoes=[{"decks": decks}])
    (shoe,) = ProbabilityServiceStub(channel).CalculateBaccaratOdds(request, timeout=10).shoes
    return {
        bet.name: Fraction(int(bet.house_edge.numerator), int(bet.house_edge.denominator))
        for bet in shoe.bets
    }


def follow(channel: grpc.Channel, request: RunSimulationRequest) -> Iterator[RunSimulationResponse]:
    """A simulation's snapshots, of which the last is its result.

    If the server is busy or lost, the run goes on from its latest checkpoint.
    """
    failures = 0
    while True:
        try:
            for snapshot in SimulationServiceStub(channel).RunSimulation(request):
                if snapshot.checkpoint and snapshot.checkpoint != request.checkpoint:
                    request = RunSimulationRequest(checkpoint=snapshot.checkpoint)
                    failures = 0
                yield snapshot
            return
        except grpc.RpcError as error:
            failures += 1
            if error.code() != grpc.StatusCode.UNAVAILABLE or failures == MAX_FAILURES_IN_A_ROW:
                raise
            time.sleep(0.1 * 2**failures)


def main(address: str) -> None:
    options = [
        ("grpc.lb_policy_name", "round_robin"),
        ("grpc.enable_http_proxy", 0),
        ("grpc.max_receive_message_length", -1),  # An answer may be well over the default 4 MiB.
    ]
    with grpc.insecure_channel(address, options) as channel:
        for name, edge in house_edges(channel, decks=8).items():
            print(f"{name}: {float(edge):.4%} = {edge}")

        request = RunSimulationRequest(experiment={"pairs": {}}, trials=20_000_000, seed=1)
        for snapshot in follow(channel, request):
            print(f"{snapshot.completed_trials:,} games", file=sys.stderr)
        mean = snapshot.pairs.score.mean
        print(f"pairs: mean score {mean.value:.6f}, exactly {mean.exact:.6f}")


if __name__ == "__main__":
    try:
        main(sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:50051")
    except grpc.RpcError as error:
        sys.exit(f"{error.code().name}: {error.details()}")
