"""The gateway stopping, and its services stopping and coming back."""

import unittest

from processes import PATIENCE_SECONDS, Server, oddswright, untimed
from support import (
    ENDLESS,
    JSON,
    ODDS,
    ROADS,
    SIMULATE,
    STREAM,
    Gateway,
    WebSocket,
    enveloped,
    head,
    next_envelope,
    rest_of_stream,
    until_closed,
)

COMMAND = {"sequence": 1, "startShoe": {}}


class Lifetime(unittest.TestCase):
    def simulation_on(self, gateway):
        response = self.enterContext(gateway.begin(SIMULATE, enveloped(ENDLESS), STREAM))
        self.assertFalse(next_envelope(response)[0])
        return response

    def test_draining_ends_what_can_be_resumed_and_lets_the_rest_finish(self):
        gateway = self.enterContext(Gateway("--grace-seconds=3600"))
        idle, half_sent = (self.enterContext(gateway.connect()) for _ in range(2))
        half_sent.sendall(head(ODDS, JSON | {"Content-Length": 2}) + b"{")
        socket = self.enterContext(WebSocket(gateway))
        socket.exchange(COMMAND)
        simulation = self.simulation_on(gateway)

        gateway.terminate()
        self.assertEqual(socket.receive()["error"]["code"], "unavailable")
        snapshots, error = rest_of_stream(simulation)
        self.assertEqual(error["code"], "unavailable")
        self.assertTrue(snapshots[-1]["checkpoint"])
        self.assertEqual(until_closed(idle), b"")
        half_sent.sendall(b"}")
        self.assertRegex(until_closed(half_sent), rb"(?s)^HTTP/1.1 200 .*Connection: close")
        self.assertEqual(gateway.wait(PATIENCE_SECONDS), 0)

    def test_it_serves_on_through_the_delay_and_says_it_is_going(self):
        gateway = self.enterContext(Gateway("--drain-delay-seconds=3600"))
        self.assertEqual(gateway.get("/healthz").status, 200)
        gateway.terminate()
        gateway.wait_until("it says so", lambda: gateway.get("/healthz").status == 503)
        self.assertEqual(gateway.call(ODDS, {}).status, 200)

    def test_a_call_that_outlasts_the_grace_is_told_and_cancelled(self):
        services = self.enterContext(Server("oddswright-simulation"))
        gateway = self.enterContext(Gateway("--server", services.address, "--grace-seconds=0.2"))
        simulation = self.simulation_on(gateway)
        gateway.terminate()
        self.assertEqual(rest_of_stream(simulation)[1]["message"], "the gateway is shutting down")
        self.assertEqual(gateway.wait(PATIENCE_SECONDS), 0)
        services.wait_until("it stops", lambda: not services.metric("oddswright_simulations"))

    def test_each_service_may_be_elsewhere_and_may_restart(self):
        simulation = self.enterContext(Server("oddswright-simulation"))
        with Server("oddswright-roadmap") as roadmap:
            route = f"--route=RoadmapService={roadmap.address}"
            gateway = self.enterContext(Gateway("--server", simulation.address, route))
            socket = self.enterContext(WebSocket(gateway))
            self.assertIn("result", socket.exchange(COMMAND))
        self.assertEqual(socket.receive()["error"]["code"], "unavailable")
        self.assertEqual(gateway.call(ROADS, {"results": "B"}).status, 503)
        self.assertEqual(gateway.call(ODDS, {}).json()["code"], "unimplemented")
        snapshots, _ = gateway.stream(SIMULATE, ENDLESS | {"trials": 10})
        expected = oddswright("pairs", "simulate", "--seed=1", "--trials=10")
        self.assertEqual(untimed(snapshots[-1]), expected)

        self.enterContext(Server("oddswright-roadmap", "--listen", roadmap.address))
        gateway.wait_until(
            "it is back", lambda: gateway.call(ROADS, {"results": "B"}).status == 200
        )
