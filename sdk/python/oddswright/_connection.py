"""Calls of any shape, to the server of each service."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

import grpc

from oddswright._channels import Access
from oddswright._errors import Unavailable, from_rpc_error
from oddswright._programs import LocalServer
from oddswright._records import Proto, Record, decode
from oddswright._requests import encode, is_one
from oddswright._retry import Retries

Response = TypeVar("Response", bound=Record)


@dataclass(frozen=True)
class Rpc(Generic[Response]):
    path: str
    request: type[Record]
    response: type[Response]

    @property
    def service(self) -> str:
        """Such as "simulation"."""
        return self.path.split("/")[1].rpartition(".")[2].removesuffix("Service").lower()

    def decode(self, message: Proto) -> Response:
        return cast(Response, decode(message))


class Connection:
    """It holds any server of its own, which so lasts as long as a client or a session needs it."""

    def __init__(
        self,
        address: str,
        services: Mapping[str, str],
        access: Access,
        patience: float,
        server: LocalServer | None = None,
    ) -> None:
        self._server = server
        self.address = address
        self.patience = patience
        self._services = dict(services)
        self._metadata = access.metadata()
        self._channels = {each: access.open_channel(each) for each in {address, *services.values()}}

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()
        if self._server:
            self._server.stop()

    def ask(
        self, rpc: Rpc[Response], request: object, fields: object, timeout: float | None
    ) -> Response:
        """For an RPC that takes one request."""
        return self._call(rpc, [encode(rpc.request, request, fields)], timeout)

    def upload(
        self, rpc: Rpc[Response], requests: Any, fields: object, timeout: float | None
    ) -> Response:
        """For an RPC that takes a stream. `fields` go in its first request."""
        pieces = iter([requests] if is_one(requests) else requests)
        first = encode(rpc.request, next(pieces, None), fields)
        return self._call(rpc, [first, *(encode(rpc.request, each) for each in pieces)], timeout)

    @contextlib.contextmanager
    def stream(
        self, rpc: Rpc[Any], requests: Iterable[Proto], timeout: float | None
    ) -> Iterator[Any]:
        """One attempt, as gRPC's iterator of responses. On the wire, every shape is a stream."""
        address = self._services.get(rpc.service, self.address)
        channel = self._channels[address]
        single = isinstance(requests, list) and len(requests) == 1  # It needs no thread to send it.
        method = (channel.unary_stream if single else channel.stream_stream)(
            rpc.path,
            request_serializer=rpc.request._proto.SerializeToString,
            response_deserializer=rpc.response._proto.FromString,
        )
        sent = iter(requests)
        responses = method(next(sent) if single else sent, timeout=timeout, metadata=self._metadata)
        try:
            yield responses
        except grpc.RpcError as failure:
            raise from_rpc_error(failure, address) from None
        finally:
            responses.cancel()

    def _call(self, rpc: Rpc[Response], requests: list[Proto], timeout: float | None) -> Response:
        """The responses as one: their lists are joined."""
        retries = Retries(timeout)

        def attempt() -> Proto:
            with self.stream(rpc, requests, retries.time_left()) as responses:
                whole = next(responses, None)
                if whole is None:
                    raise Unavailable("the call ended without an answer")
                for response in responses:
                    whole.MergeFrom(response)
                return whole

        return rpc.decode(retries.run(attempt))
