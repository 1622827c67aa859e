"""Addresses, TLS and tokens, and the life of a local server."""

import os
import socket
import subprocess
import sys
import time
import unittest
from unittest import mock

from processes import PATIENCE_SECONDS, Server, reserved_port, run, scratch_folder

import oddswright


def is_listening(address):
    host, port = address.split(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) == 0


class Connecting(unittest.TestCase):
    def setUp(self):
        self.folder = scratch_folder(self.enterContext)

    def identity(self, name):
        certificate, key = self.folder / f"{name}.pem", self.folder / f"{name}.key"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
        subject = f"-subj /CN={name} -addext subjectAltName=DNS:{name}"
        run("openssl", *request.split(), *subject.split(), "-out", certificate, "-keyout", key)
        return certificate, key

    def test_mutual_tls_and_a_token(self):
        (house, house_key), (guest, guest_key) = self.identity("house"), self.identity("guest")
        tokens = self.folder / "tokens"
        tokens.write_bytes(b"\xef\xbb\xbf\r\nsesame\r\n")
        flags = ["--cert-file", house, "--key-file", house_key, "--client-ca-file", guest]
        server = self.enterContext(Server("oddswright-server", *flags, "--token-file", tokens))

        def ask(**changes):
            access = {
                "ca_file": house,
                "server_name": "house",
                "cert_file": guest,
                "key_file": guest_key,
            }
            with oddswright.connect(server.address, **access | changes) as client:
                return client.calculate_baccarat_odds().shoes[0].cards

        self.assertEqual(ask(token="sesame"), 416)
        self.assertEqual(ask(token_file=tokens), 416)
        tokens.write_text("guest: sesame\n")
        self.assertEqual(ask(token_file=tokens), 416)
        self.assertRaises(oddswright.Unauthenticated, ask, token="barley")
        self.assertRaises(oddswright.Unavailable, ask, token="sesame", ca_file=guest)

    def test_wrong_settings_are_refused_before_any_channel_is_made(self):
        self.enterContext(mock.patch("grpc.insecure_channel", side_effect=AssertionError))
        for address, settings, problem in [
            ("odds.invalid:50051", {"token": "sesame"}, "without TLS"),
            ("ipv4:127.0.0.1:1,192.0.2.1:1", {"token": "sesame"}, "without TLS"),
            ("http://localhost:1", {}, "HOST:PORT"),
            ("localhost:1", {"token": "two words"}, "no spaces"),
            ("localhost:1", {"cert_file": __file__}, "together"),
            ("localhost:1", {"ca_file": sys.executable}, "not a PEM"),
        ]:
            with self.subTest(problem), self.assertRaisesRegex(oddswright.InvalidArgument, problem):
                oddswright.connect(address, **settings)

    def test_a_first_call_to_a_wrong_address_has_none_of_the_patience(self):
        address = f"127.0.0.1:{reserved_port(self.enterContext)}"
        client = self.enterContext(oddswright.connect(address, patience=10**6))
        with self.assertRaisesRegex(oddswright.Unavailable, address):
            client.run_simulation(experiment={"pairs": {}}, timeout=PATIENCE_SECONDS)
        with self.assertRaises(oddswright.Unavailable):
            client.watch_table(timeout=PATIENCE_SECONDS).add_hand("tie")
        with self.assertRaises(oddswright.DeadlineExceeded):
            client.list_presets(timeout=0.2)

    def test_services_may_run_apart(self):
        odds = self.enterContext(Server("oddswright-probability"))
        roads = self.enterContext(Server("oddswright-roadmap"))
        client = self.enterContext(oddswright.connect(odds.address, roadmap=roads.address))
        self.assertEqual(client.analyze_roadmap(results="BBP").outcomes.banker, 2)
        with self.assertRaises(oddswright.Error) as caught:
            client.generate_bingo_cards()
        self.assertEqual(caught.exception.code, "UNIMPLEMENTED")
        self.assertIn("hosts another service", str(caught.exception))


class LocalServers(unittest.TestCase):
    def test_it_takes_flags_and_no_other_servers_settings_and_stops(self):
        self.enterContext(mock.patch.dict(os.environ, ODDSWRIGHT_TOKEN_FILE="elsewhere"))
        with oddswright.local(limit_decks=4) as client:
            with self.assertRaisesRegex(oddswright.InvalidArgument, "1 to 4"):
                client.calculate_baccarat_odds(shoes=[6])
            self.assertTrue(is_listening(client.address))
        self.assertFalse(is_listening(client.address))

    def test_it_says_why_it_cannot_start(self):
        with self.assertRaisesRegex(oddswright.InvalidArgument, "--coars"):
            oddswright.local(coars=2)
        with mock.patch.dict(os.environ, PATH=""), self.assertRaisesRegex(OSError, "not on PATH"):
            oddswright.local()

    def test_it_does_not_outlive_a_python_that_is_killed(self):
        program = "import oddswright; c = oddswright.local(); print(c.address, flush=True); input()"
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", program], **pipes) as python:
            address = python.stdout.readline()
            self.assertTrue(is_listening(address))
            python.kill()
        give_up = time.monotonic() + PATIENCE_SECONDS
        while is_listening(address):
            self.assertLess(time.monotonic(), give_up)
            time.sleep(0.05)
