"""The real gateway on loopback, and clients of it written from the protocols alone."""

import base64
import http.client
import json
import os
import re
import socket
import struct
from typing import NamedTuple

from processes import PATIENCE_SECONDS, Server

ODDS = "/oddswright.v1.ProbabilityService/CalculateBaccaratOdds"
PAIRS = "/oddswright.v1.ProbabilityService/CalculatePairsOdds"
SIMULATE = "/oddswright.v1.SimulationService/RunSimulation"
CARDS = "/oddswright.v1.SimulationService/GenerateBingoCards"
ROADS = "/oddswright.v1.RoadmapService/AnalyzeRoadmap"
AUDIT = "/oddswright.v1.RoadmapService/AuditHistory"
TABLE = "/oddswright.v1.RoadmapService/WatchTable"

JSON = {"Content-Type": "application/json"}
STREAM = {"Content-Type": "application/connect+json"}
ENDLESS = {"experiment": {"pairs": {}}, "seed": 1, "trials": 10**13}


def enveloped(*messages):
    texts = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages]
    return b"".join(struct.pack(">BI", 0, len(text)) + text for text in texts)


def next_envelope(response):
    """Whether it ends the stream, and its JSON."""
    flags, length = struct.unpack(">BI", response.read(5))
    return flags == 2, json.loads(response.read(length))


def rest_of_stream(response):
    """The messages, and the error or None."""
    messages = []
    while not (envelope := next_envelope(response))[0]:
        messages.append(envelope[1])
    assert response.read() == b""
    return messages, envelope[1].get("error")


def field_of(error):
    return error["details"][0]["debug"]["fieldViolations"][0]["field"]


def head(path, headers, method="POST"):
    lines = [f"{method} {path} HTTP/1.1", "Host: localhost"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


def post_bytes(path, headers, body):
    return head(path, headers | {"Content-Length": len(body)}) + body


def until_closed(connection):
    return connection.makefile("rb").read()


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


class Gateway(Server):
    def __init__(self, *flags):
        super().__init__("oddswright-web", *flags)
        self.tls = None  # A client's SSLContext.

    def connect(self):
        host, _, port = self.address.rpartition(":")
        plain = socket.create_connection((host, int(port)), PATIENCE_SECONDS)
        return self.tls.wrap_socket(plain, server_hostname="localhost") if self.tls else plain

    def begin(self, path, body=None, headers=None, method="POST"):
        """The response, whose body is still to come. To close it closes the connection."""
        client = http.client.HTTPConnection(self.address)
        with self.connect() as client.sock:
            client.request(method, path, body, headers or {})
            return client.getresponse()

    def ask(self, *request, **options):
        with self.begin(*request, **options) as response:
            return Answer(response.status, response.headers, response.read())

    def get(self, path, headers=None):
        return self.ask(path, None, headers, "GET")

    def call(self, path, request, headers=None):
        return self.ask(path, json.dumps(request), JSON | (headers or {}))

    def stream(self, path, *requests, headers=None):
        with self.begin(path, enveloped(*requests), STREAM | (headers or {})) as response:
            assert response.status == 200, response.read()
            return rest_of_stream(response)

    def series(self, name, label):
        return sum(map(float, re.findall(rf'^{name}{{.*"{label}".* (\S+)$', self.metrics(), re.M)))

    def dropped(self, reason):
        return self.series("oddswright_http_dropped_connections_total", reason)


class WebSocket:
    """RFC 6455, as much as a browser uses."""

    TEXT, CLOSE, PING, PONG = 1, 8, 9, 10

    def __init__(self, gateway, path=TABLE, token=None, headers=None):
        self.connection = gateway.connect()
        protocols = "oddswright"
        if token:
            protocols += ", bearer." + base64.urlsafe_b64encode(token).decode().rstrip("=")
        upgrade = {
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": 13,
            "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",  # The RFC's example.
            "Sec-WebSocket-Protocol": protocols,
        }
        self.connection.sendall(head(path, upgrade | (headers or {}), "GET"))
        self.incoming = self.connection.makefile("rb")
        self.status = int(self.incoming.readline().split()[1])
        self.headers = http.client.parse_headers(self.incoming)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.incoming.close()
        self.connection.close()

    def send_frame(self, opcode, payload, final=True):
        size, mask = len(payload), os.urandom(4)
        length = (
            struct.pack(">B", 0x80 | size)
            if size < 126
            else struct.pack(">BH", 0xFE, size)
            if size < 1 << 16
            else struct.pack(">BQ", 0xFF, size)
        )
        masked = bytes(byte ^ mask[i % 4] for i, byte in enumerate(payload))
        self.connection.sendall(bytes([0x80 * final | opcode]) + length + mask + masked)

    def send(self, message):
        self.send_frame(self.TEXT, json.dumps(message).encode())

    def next_frame(self):
        first, size = self.incoming.read(2)
        if size >= 126:
            size = int.from_bytes(self.incoming.read(2 if size == 126 else 8))
        return first & 0x0F, self.incoming.read(size)

    def receive(self):
        """A message's JSON, or the code with which the server closes."""
        while (frame := self.next_frame())[0] == self.PING:
            self.send_frame(self.PONG, frame[1])
        return json.loads(frame[1]) if frame[0] == self.TEXT else int.from_bytes(frame[1][:2])

    def exchange(self, message):
        self.send(message)
        return self.receive()
