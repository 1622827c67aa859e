"""HTTP itself: its limits, and clients that keep the gateway waiting."""

import json
import re
import select
import signal
import time
import unittest

from crowd import gather, keep_waiting
from processes import PATIENCE_SECONDS, Server
from support import (
    ENDLESS,
    JSON,
    ODDS,
    SIMULATE,
    STREAM,
    Gateway,
    WebSocket,
    enveloped,
    head,
    post_bytes,
    until_closed,
)

CLOSE = {"Connection": "close"}
COMMAND = {"sequence": 1, "startShoe": {}}


def statuses(answers):
    return [int(status) for status in re.findall(rb"HTTP/1.1 (\d+)", answers)]


class Protocol(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.gateway = cls.enterClassContext(Gateway("--max-body-bytes=100000"))

    def answers_to(self, requests):
        with self.gateway.connect() as connection:
            connection.sendall(requests)
            return until_closed(connection)

    def test_requests_sent_together_are_answered_in_order(self):
        requests = post_bytes(ODDS, JSON, b"{}") + post_bytes(ODDS, JSON, b"?")
        answers = self.answers_to(requests + head("/healthz", CLOSE, "HEAD"))
        self.assertEqual(statuses(answers), [200, 400, 200])
        self.assertTrue(answers.endswith(b"\r\n\r\n"), "HEAD has no body")

    def test_a_body_may_be_at_the_limit_and_no_more(self):
        for size, status in [(100_000, 200), (100_001, 413), (5_000_000, 413)]:
            body = b"{}".ljust(size)
            for framed in [body, iter([body[:60_000], body[60_000:]])]:
                with self.subTest(size=size, chunked=framed is not body):
                    self.assertEqual(self.gateway.ask(ODDS, framed, JSON).status, status)

    def test_a_head_may_have_32_kib_in_one_field_or_in_many(self):
        for fields in [CLOSE, CLOSE | {f"X-{i}": "x" * 90 for i in range(300)}]:
            least = len(head("/healthz", fields | {"Cookie": ""}, "GET"))
            for size, status in [(32_768, 200), (32_769, 431), (70_000, 431)]:
                with self.subTest(fields=len(fields), size=size):
                    request = head("/healthz", fields | {"Cookie": "x" * (size - least)}, "GET")
                    self.assertEqual(statuses(self.answers_to(request)), [status])

    def test_headers_may_be_at_their_limits_and_no_more(self):
        for name, most, status in [("Authorization", 4096, 401), ("Connect-Timeout-Ms", 10, 400)]:
            with self.subTest(name=name):
                answers = [self.gateway.call(ODDS, {}, {name: "9" * n}) for n in [most, most + 1]]
                self.assertEqual([answer.status for answer in answers], [200, status])

    def test_a_client_that_asks_first_is_told_whether_to_send(self):
        for size, status in [(2, 100), (100_001, 413)]:
            with self.gateway.connect() as connection:
                asking = {"Expect": "100-continue", "Content-Length": size}
                connection.sendall(head(ODDS, JSON | asking))
                self.assertEqual(statuses(connection.recv(20)), [status])

    def test_what_is_not_http_is_refused(self):
        both = {"Content-Length": 2, "Transfer-Encoding": "chunked"}
        for request, status in [
            (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", 400),
            (head(ODDS, both) + b"0\r\n\r\n", 400),
        ]:
            with self.subTest(request=request[:40]):
                self.assertEqual(statuses(self.answers_to(request)), [status])

    def test_an_old_proxy_gets_a_stream_without_chunks(self):
        request = post_bytes(SIMULATE, STREAM, enveloped(ENDLESS | {"trials": 10}))
        answer = self.answers_to(request.replace(b"HTTP/1.1", b"HTTP/1.0"))
        self.assertTrue(answer.endswith(b"\x02\0\0\0\x02{}"), answer[-50:])


class Waiting(unittest.TestCase):
    def await_metric(self, gateway, name, value):
        gateway.wait_until(f"{name} is {value}", lambda: gateway.metric(name) == value)

    def test_others_are_served_while_200_connections_wait(self):
        gateway = self.enterContext(Gateway("--client-seconds=3600"))
        threads = gateway.metric("process_threads")
        gather(gateway, 200, self.enterContext)
        self.await_metric(gateway, "oddswright_http_connections", 200)

        self.assertEqual(gateway.call(ODDS, {}).status, 200)
        self.assertIsNone(gateway.stream(SIMULATE, ENDLESS | {"trials": 1000})[1])
        self.assertEqual(gateway.ask("/read/shoes", "BPB").status, 200)
        with WebSocket(gateway) as socket:
            self.assertIn("result", socket.exchange(COMMAND))

        self.await_metric(gateway, "oddswright_http_connections", 200)
        pools = 10 * gateway.metric("oddswright_cores") + 20
        self.assertLess(gateway.metric("process_threads"), threads + pools)

    def test_each_way_of_keeping_it_waiting_is_cut_short(self):
        gateway = self.enterContext(Gateway("--client-seconds=0.5"))
        gather(gateway, 5, self.enterContext)
        gateway.wait_until("two are dropped", lambda: gateway.dropped("slow") == 2)
        for name in ["http_connections", "http_buffered_bytes", "calls_in_flight"]:
            self.await_metric(gateway, f"oddswright_{name}", 0)

    def test_a_trickle_of_bytes_buys_no_time(self):
        gateway = self.enterContext(Gateway("--client-seconds=0.5"))
        with keep_waiting(gateway, "half a body") as connection, self.assertRaises(OSError):
            for _ in range(1200):
                connection.sendall(b" ")
                time.sleep(0.05)

    def test_a_quiet_table_lives_on_while_it_answers_pings(self):
        gateway = self.enterContext(Gateway("--client-seconds=1.5"))
        with WebSocket(gateway) as socket:
            for _ in range(3):
                opcode, payload = socket.next_frame()
                self.assertEqual(opcode, WebSocket.PING)
                socket.send_frame(WebSocket.PONG, payload)
            self.assertIn("result", socket.exchange(COMMAND))

    def test_at_the_cap_the_idle_give_way_and_those_at_work_do_not(self):
        gateway = self.enterContext(Gateway("--max-connections=3"))
        first = self.enterContext(WebSocket(gateway))
        gather(gateway, 20, self.enterContext, ["silent"])
        self.assertEqual(gateway.call(ODDS, {}).status, 200)
        self.assertEqual(gateway.dropped("displaced"), 19)
        gather(gateway, 2, self.enterContext, ["quiet WebSocket"])
        with self.assertRaises(ConnectionError):
            gateway.call(ODDS, {})
        self.assertIn("result", first.exchange(COMMAND))
        self.assertEqual(gateway.dropped("full"), 1)

    def test_with_its_buffers_full_it_still_serves_small_calls(self):
        gateway = self.enterContext(Gateway("--max-buffered-bytes=150000"))
        with keep_waiting(gateway, "half a body"):
            self.await_metric(gateway, "oddswright_http_buffered_bytes", 100_000)
            refusal = gateway.ask(ODDS, b"{}".ljust(65_537), JSON).json()
            self.assertEqual(refusal["code"], "unavailable")
            self.assertIn("--max-buffered-bytes, which is 150000", refusal["message"])
            self.assertEqual(gateway.ask(ODDS, b"{}".ljust(65_536), JSON).status, 200)
        self.await_metric(gateway, "oddswright_http_buffered_bytes", 0)
        for size, status in [(150_000, 200), (150_001, 503)]:
            self.assertEqual(gateway.ask(ODDS, b"{}".ljust(size), JSON).status, status)


class StalledServices(unittest.TestCase):
    def setUp(self):
        self.services = self.enterContext(Server("oddswright-server"))
        self.gateway = self.enterContext(Gateway("--server", self.services.address))
        self.cores = int(self.services.metric("oddswright_cores"))
        self.services.send_signal(signal.SIGSTOP)

    def test_a_live_message_counts_as_buffered_until_they_have_it(self):
        def await_buffered(size):
            name = "oddswright_http_buffered_bytes"
            self.gateway.wait_until(f"it holds {size}", lambda: self.gateway.metric(name) == size)

        with WebSocket(self.gateway) as socket:
            socket.send_frame(WebSocket.TEXT, json.dumps(COMMAND).encode().ljust(100_000))
            await_buffered(100_000)
            self.services.send_signal(signal.SIGCONT)
            self.assertIn("result", socket.receive())
            await_buffered(0)

    def test_64_files_may_wait_and_no_more(self):
        taken = max(2, self.cores) + 64
        connections = [self.enterContext(self.gateway.connect()) for _ in range(taken + 1)]
        for connection in connections:
            connection.sendall(post_bytes("/read/shoes", CLOSE, b"BPB"))
        (refused,), _, _ = select.select(connections, [], [], PATIENCE_SECONDS)
        self.services.send_signal(signal.SIGCONT)
        self.assertRegex(until_closed(refused), rb"(?s)^HTTP/1.1 503 .*64 files and reports wait")
        connections.remove(refused)
        self.assertEqual(statuses(b"".join(map(until_closed, connections))), [200] * taken)
