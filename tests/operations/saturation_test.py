"""A simulation server with its default settings, and 200 clients that never read."""

import contextlib
import unittest

from processes import Server, health, oddswright
from stubs import connect

# isort: split
from oddswright.v1.bingo_cards_pb2 import GenerateBingoCardsRequest
from oddswright.v1.simulation_pb2 import RunSimulationRequest
from oddswright.v1.simulation_service_pb2_grpc import SimulationServiceStub

SIMULATIONS, DOWNLOADS = 100, 100
MIB = 1 << 20


class Saturation(unittest.TestCase):
    def test_the_server_stays_bounded_and_recovers(self):
        server = self.enterContext(Server("oddswright-simulation", "--cores", "1"))
        metric = server.metric
        endless = RunSimulationRequest(experiment={"pairs": {}}, trials=10**13)
        # Together 3 GB, if the server made them all.
        million_cards = GenerateBingoCardsRequest(count=1_000_000)
        with contextlib.ExitStack() as clients:
            for i in range(SIMULATIONS + DOWNLOADS):
                stub = SimulationServiceStub(clients.enter_context(connect(server.address)))
                download = i >= SIMULATIONS
                call = (
                    stub.GenerateBingoCards(million_cards)
                    if download
                    else stub.RunSimulation(endless)
                )
                clients.callback(call.cancel)
            admitted = metric("oddswright_simulations_limit")
            server.wait_until(
                "it has taken all that it will",
                lambda: (
                    metric("oddswright_refusals_total") == SIMULATIONS - admitted
                    and metric("oddswright_streams") == admitted + DOWNLOADS
                    and metric("oddswright_queue_depth") == 0
                ),
            )
            played = metric("oddswright_trials_total")
            server.wait_until("it plays on", lambda: metric("oddswright_trials_total") > played)

            self.assertEqual(health(server.address), "SERVING")
            # One for each simulation that was let in, and the server's own.
            self.assertLess(metric("process_threads"), admitted + 64)
            self.assertLess(metric("process_resident_memory_bytes"), 512 * MIB)

        held = ["oddswright_streams", "oddswright_simulations", "oddswright_held_bytes"]
        server.wait_until("it holds nothing", lambda: not any(map(metric, held)))
        short = ["pairs", "simulate", "--seed", "1"]
        self.assertEqual(oddswright(*short, "--server", server.address), oddswright(*short))
