"""gRPC channels, with the C++ client's settings and its rules for TLS and tokens."""

import ipaddress
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import grpc

from oddswright._errors import InvalidArgument

File: TypeAlias = str | os.PathLike[str]

_OPTIONS: dict[str, int | str] = {
    "grpc.lb_policy_name": "round_robin",
    "grpc.max_receive_message_length": -1,
    "grpc.keepalive_time_ms": 30_000,  # A server hangs up on more frequent pings.
    "grpc.keepalive_timeout_ms": 20_000,
    "grpc.http2.max_pings_without_data": 0,
    # gRPC's own waits are too long for a retry to find a server that has just come up, or a name
    # that has just moved.
    "grpc.dns_min_time_between_resolutions_ms": 1000,
    "grpc.initial_reconnect_backoff_ms": 100,
    "grpc.max_reconnect_backoff_ms": 1000,
    "grpc.min_reconnect_backoff_ms": 5000,  # Despite its name, how long connecting may take.
}


@dataclass(frozen=True)
class Access:
    """How to trust a server, and be trusted by it."""

    tls: bool = False
    ca_file: File | None = None
    cert_file: File | None = None
    key_file: File | None = None
    server_name: str | None = None
    token: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if (self.cert_file is None) != (self.key_file is None):
            raise InvalidArgument("a client certificate and its key must be given together")
        if self.token is not None and not re.fullmatch(r"[!-~]+", self.token):
            raise InvalidArgument("a token must be printable ASCII with no spaces", "token")

    def metadata(self) -> list[tuple[str, str]]:
        return [("authorization", f"Bearer {self.token}")] if self.token else []

    def open_channel(self, address: str) -> Any:
        if not address or re.match(r"https?://|(?!ipv).*,", address):
            raise InvalidArgument(
                f"{address!r} is not a server's address; write HOST:PORT, or "
                "ipv4:ADDRESS:PORT,ADDRESS:PORT for several"
            )
        options = _OPTIONS | ({"grpc.enable_http_proxy": 0} if _is_local(address) else {})
        if self.server_name:
            options["grpc.ssl_target_name_override"] = self.server_name
        if self.tls or self.ca_file or self.cert_file or self.server_name:
            pem = map(_read_pem, (self.ca_file, self.key_file, self.cert_file))
            credentials = grpc.ssl_channel_credentials(*pem)
            return grpc.secure_channel(address, credentials, list(options.items()))
        if self.token and not _is_local(address):
            raise InvalidArgument(f"a token is not sent to {address!r} without TLS")
        return grpc.insecure_channel(address, list(options.items()))


def read_token(path: File) -> str:
    """The first of the file's tokens, which are a line each: "TOKEN" or "NAME: TOKEN"."""
    for line in Path(path).read_text(encoding="utf-8-sig", errors="replace").splitlines():
        if line.strip():
            return re.sub(r"^\S+:\s+", "", line.strip())
    raise InvalidArgument(f"{path}: holds no token")


def _read_pem(path: File | None) -> bytes | None:
    if path is None:
        return None
    pem = Path(path).read_text(encoding="utf-8-sig", errors="replace")
    if "-----BEGIN " not in pem:
        raise InvalidArgument(f"{path}: is not a PEM file")
    return pem.encode()


def _is_local(address: str) -> bool:
    addresses = re.sub(r"^(ipv4:|ipv6:|dns:///|dns:)", "", address).split(",")
    return address.startswith("unix:") or all(map(_is_loopback, addresses))


def _is_loopback(address: str) -> bool:
    host = address.rpartition(":")[0].strip("[]")
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
