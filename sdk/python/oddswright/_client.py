"""The client, and the two ways to get one."""

from collections.abc import Iterable

from oddswright._channels import Access, File, read_token
from oddswright._connection import Connection
from oddswright._errors import InvalidArgument
from oddswright._methods import Methods
from oddswright._programs import LocalServer
from oddswright._retry import FIRST_PATIENCE
from oddswright._simulation import merge
from oddswright.messages import RunSimulationResponse


class Client(Methods):
    """A method for each RPC. Threads may share a client; `connect` and `local` make one.

    A method takes a request as a dict, as keywords, or as both, and then the keywords prevail.
    `timeout` is in seconds.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def address(self) -> str:
        return self._connection.address

    def close(self) -> None:
        """Ends every call, and stops the server that `local` started."""
        self._connection.close()

    def merge_simulations(
        self, runs: Iterable[RunSimulationResponse | bytes], /, *, timeout: float | None = None
    ) -> RunSimulationResponse:
        """The result of all the trials in these shards of one run, or in their checkpoints."""
        return merge(self._connection, runs, timeout)


def connect(
    address: str = "localhost:50051",
    *,
    tls: bool = False,
    ca_file: File | None = None,
    cert_file: File | None = None,
    key_file: File | None = None,
    server_name: str | None = None,
    token: str | None = None,
    token_file: File | None = None,
    probability: str | None = None,
    simulation: str | None = None,
    roadmap: str | None = None,
    patience: float = 60,
) -> Client:
    """A client of a running server, which is first contacted by a call.

    address: "HOST:PORT", or "ipv4:ADDRESS:PORT,ADDRESS:PORT" for several. Calls go round them all.
    tls: Use TLS, trusting the usual authorities. Any of the next four turns it on too.
    ca_file: The authorities to trust instead.
    cert_file, key_file: This client's identity, for mutual TLS.
    server_name: The name to expect in the server's certificate, if not that of the address.
    token, token_file: A bearer token. It is sent only over TLS, or to loopback.
    probability, simulation, roadmap: The address of a service that runs apart.
    patience: The seconds that a simulation or a live session waits for a lost server.
    """
    if token_file is not None:
        if token is not None:
            raise InvalidArgument("give only one of token and token_file")
        token = read_token(token_file)
    access = Access(tls, ca_file, cert_file, key_file, server_name, token)
    apart = {"probability": probability, "simulation": simulation, "roadmap": roadmap}
    services = {name: each for name, each in apart.items() if each is not None}
    return Client(Connection(address, services, access, patience))


def local(**flags: object) -> Client:
    """Starts the installed oddswright-server on loopback, and gives its client.

    The server stops when the client is closed or dropped, or Python ends. Keywords are its flags:
    cores=2, limit_cards=5_000_000.
    """
    server = LocalServer(flags)
    return Client(Connection(server.address, {}, Access(), FIRST_PATIENCE, server))
