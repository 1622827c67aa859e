"""Stand-ins, on loopback, for the two ways that a cluster leads clients to its ready pods."""

import contextlib
import itertools
import select
import socket
import socketserver
import struct
import threading

from processes import reserved_port


@contextlib.contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with server:
        try:
            yield server
        finally:
            server.shutdown()


class PlainService:
    """Sends each new connection to a ready pod, and leaves it there."""

    def __init__(self, enter):
        self.ready = []  # Each pod's HOST:PORT.
        service = self

        class Forward(socketserver.BaseRequestHandler):
            def handle(self):
                host, _, port = service.ready[0].rpartition(":")
                with contextlib.suppress(OSError), socket.create_connection((host, port)) as pod:
                    other = {pod: self.request, self.request: pod}
                    while data := (end := select.select(other, [], [])[0][0]).recv(65536):
                        other[end].sendall(data)

        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Forward)
        server.daemon_threads = True
        self.target = f"127.0.0.1:{enter(serving(server)).server_address[1]}"

    def new_address(self):
        return "127.0.0.1:0"


class HeadlessService:
    """A name server that answers with the address of each ready pod."""

    def __init__(self, enter):
        self.ready = []
        self._port = reserved_port(enter)
        self._hosts = (f"127.0.0.{n}" for n in itertools.count(2))
        service = self

        class Answer(socketserver.BaseRequestHandler):
            def handle(self):
                query, udp = self.request
                udp.sendto(service.answer(query), self.client_address)

        server = enter(serving(socketserver.UDPServer(("127.0.0.1", 0), Answer)))
        self.target = f"dns://127.0.0.1:{server.server_address[1]}/pods.test.:{self._port}"

    def new_address(self):
        return f"{next(self._hosts)}:{self._port}"

    def answer(self, query):
        """RFC 1035, section 4.1: the question again, and for type A a record for each pod."""
        question = query[12 : query.index(0, 12) + 5]
        hosts = [each.partition(":")[0] for each in self.ready if question[-4:-2] == b"\0\1"]
        head = query[:2] + struct.pack("!5H", 0x8580, 1, len(hosts), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4)
        return head + question + b"".join(record + socket.inet_aton(host) for host in hosts)
