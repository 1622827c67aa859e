"""Exact odds and fast simulation for games of chance.

    import oddswright

    with oddswright.local() as client:
        (shoe,) = client.calculate_baccarat_odds(bets=["banker"]).shoes
        print(shoe.bets[0].house_edge)

`oddswright.messages` has the classes of the answers, `oddswright.inputs` the types of the dicts
that a request takes, and `oddswright.v1` the plain gRPC stubs. Any other module is private.
"""

from oddswright._client import Client, connect, local
from oddswright._errors import (
    DeadlineExceeded,
    Error,
    Interrupted,
    InvalidArgument,
    Note,
    Unauthenticated,
    Unavailable,
)
from oddswright._files import (
    read_bets,
    read_cards,
    read_history,
    read_pattern,
    read_programme,
    read_shoes,
)
from oddswright._frames import frame
from oddswright._methods import BingoRoom, TableSession
from oddswright._requests import to_message
from oddswright._saved_runs import load_run, save_run
from oddswright._version import __version__

__all__ = [
    "BingoRoom",
    "Client",
    "DeadlineExceeded",
    "Error",
    "Interrupted",
    "InvalidArgument",
    "Note",
    "TableSession",
    "Unauthenticated",
    "Unavailable",
    "__version__",
    "connect",
    "frame",
    "load_run",
    "local",
    "read_bets",
    "read_cards",
    "read_history",
    "read_pattern",
    "read_programme",
    "read_shoes",
    "save_run",
    "to_message",
]
