"""Connections that keep a gateway waiting, in each way that a client can."""

import itertools
import socket

from support import CARDS, JSON, ODDS, STREAM, WebSocket, enveloped, head, post_bytes

KINDS = ["silent", "half a head", "half a body", "never reads", "quiet WebSocket"]


def keep_waiting(gateway, kind):
    if kind == "quiet WebSocket":
        return WebSocket(gateway)
    connection = gateway.connect()
    if kind == "half a head":
        connection.sendall(head(ODDS, JSON)[:40])
    elif kind == "half a body":
        connection.sendall(head(ODDS, JSON | {"Content-Length": 50_000_000}) + b" " * 100_000)
    elif kind == "never reads":
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.sendall(post_bytes(CARDS, STREAM, enveloped({"count": 10**6, "seed": 1})))
    return connection


def gather(gateway, count, enter, kinds=KINDS):
    for kind in itertools.islice(itertools.cycle(kinds), count):
        enter(keep_waiting(gateway, kind))
