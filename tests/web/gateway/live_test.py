"""Live RPCs over WebSocket."""

import json
import unittest

from support import ODDS, TABLE, Gateway, WebSocket, field_of

COMMANDS = [
    {"sequence": i + 1, "addHand": {"winner": f"WINNER_{winner}"}}
    for i, winner in enumerate(["BANKER", "PLAYER", "PLAYER", "TIE", "BANKER"] * 12)
]
NORMAL_CLOSURE, TOO_BIG = 1000, 1009


class Live(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.gateway = cls.enterClassContext(Gateway("--max-body-bytes=200000"))

    def setUp(self):
        self.socket = self.enterContext(WebSocket(self.gateway))

    def test_the_handshake_is_the_rfcs(self):
        self.assertEqual(self.socket.status, 101)
        self.assertEqual(
            self.socket.headers["Sec-WebSocket-Accept"], "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="
        )
        self.assertEqual(self.socket.headers["Sec-WebSocket-Protocol"], "oddswright")

    def test_commands_sent_all_at_once_are_answered_in_order(self):
        for command in COMMANDS:
            self.socket.send(command)
        answers = [self.socket.receive()["result"] for _ in COMMANDS]
        sequences = [int(answer["receipt"]["sequence"]) for answer in answers]
        self.assertEqual(sequences, [command["sequence"] for command in COMMANDS])
        self.assertEqual((answers, None), self.gateway.stream(TABLE, *COMMANDS))

    def test_a_large_message_may_come_in_pieces(self):
        text = b" " * 150_000 + json.dumps(COMMANDS[0]).encode()
        self.socket.send_frame(WebSocket.TEXT, text[:-9], final=False)
        self.socket.send_frame(0, text[-9:])
        self.assertEqual(self.socket.receive()["result"]["receipt"]["sequence"], "1")

    def test_a_bad_command_ends_it_after_the_earlier_answers(self):
        for command in [*COMMANDS[:3], {"addHand": {"winer": 1}}, *COMMANDS[3:]]:
            self.socket.send(command)
        *answers, last, closure = (self.socket.receive() for _ in range(5))
        self.assertEqual([list(answer) for answer in answers], [["result"]] * 3)
        self.assertEqual((field_of(last["error"]), closure), ("add_hand", NORMAL_CLOSURE))

    def test_a_message_may_be_at_the_limit_and_no_more(self):
        self.socket.send_frame(WebSocket.TEXT, json.dumps(COMMANDS[0]).encode().ljust(200_000))
        self.assertIn("result", self.socket.receive())
        self.socket.send_frame(WebSocket.TEXT, b" " * 200_001)
        self.assertEqual(self.socket.receive(), TOO_BIG)

    def test_a_client_that_is_still_sending_learns_that_it_sent_too_much(self):
        size = 20_000_000
        self.socket.connection.sendall(b"\x81\xff" + size.to_bytes(8) + bytes(4 + size))
        self.assertEqual(self.socket.receive(), TOO_BIG)

    def test_a_closed_tab_frees_its_table(self):
        def await_tables(count):
            self.gateway.wait_until(
                "so many are open", lambda: self.gateway.metric("oddswright_open_tables") == count
            )

        with WebSocket(self.gateway) as other:
            other.exchange(COMMANDS[0])
            await_tables(2)
        await_tables(1)
        self.socket.send_frame(WebSocket.CLOSE, NORMAL_CLOSURE.to_bytes(2))
        self.assertEqual(self.socket.receive(), NORMAL_CLOSURE)
        await_tables(0)

    def test_only_a_live_rpc_takes_one(self):
        with WebSocket(self.gateway, ODDS) as refused:
            self.assertEqual(refused.status, 400)
