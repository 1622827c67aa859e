"""Live sessions count each accepted command once, whatever befalls their streams."""

import os
import signal
import warnings

from processes import Process, Server, reserved_port
from support import EXAMPLES, WithClient

import oddswright
from oddswright._retry import FIRST_PATIENCE


class Sessions(WithClient):
    def setUp(self):
        self.enterContext(warnings.catch_warnings(action="error", category=oddswright.Note))

    def serve(self, *flags):
        server = self.enterContext(Server("oddswright-server", *flags))
        return server, self.enterContext(oddswright.connect(server.address))

    def test_a_table_replays_its_shoe_on_a_server_that_is_slow_to_come_back(self):
        listen = f"--listen=127.0.0.1:{reserved_port(self.enterContext)}"
        server, client = self.serve(listen)
        hands = oddswright.read_shoes(EXAMPLES / "baccarat-hands.csv")[1]
        with client.watch_table() as table:
            table.add_hand("tie")
            table.start_shoe(style={"rows": 4})
            for hand in hands[:40]:
                table.add_hand(hand)
            table.void_hand(0)
            server.kill()
            later = (
                f"sleep {FIRST_PATIENCE + 1}; exec oddswright-server {listen} --metrics-listen=none"
            )
            self.enterContext(Process("sh", "-c", later))
            for hand in hands[40:]:
                update = table.add_hand(hand)
        self.assertEqual(update.outcomes.hands, len(hands) - 1)
        expected = self.client.analyze_roadmap(hands=hands[1:], style={"rows": 4})
        for part in [
            "style",
            "bead_plate",
            "big_road",
            "big_eye_boy",
            "small_road",
            "cockroach_pig",
            "ask_roads",
        ]:
            self.assertEqual(getattr(table.board, part), getattr(expected, part), part)

    def test_a_refused_command_leaves_its_number_free(self):
        with self.client.watch_table() as table:
            for number in (1, 2):
                with self.assertRaises(oddswright.InvalidArgument) as caught:
                    table.void_hand(5)
                self.assertEqual(caught.exception.field, "void_hand.hand")
                with self.assertRaisesRegex(oddswright.InvalidArgument, "^add_hand.winner: "):
                    table.add_hand("dealer")
                self.assertEqual(table.add_hand("banker").receipt.sequence, number)

    def test_a_room_goes_on_after_a_command_that_timed_out(self):
        server, client = self.serve()
        club = oddswright.read_cards(EXAMPLES / "bingo-club.csv")
        with client.watch_bingo_room(timeout=2) as room:
            room.open(format=club.format)
            room.add_cards(club.cards)
            for ball in (4, 5, 2, 12):
                room.call(ball)
            os.kill(server.pid, signal.SIGSTOP)
            os.waitpid(server.pid, os.WUNTRACED)
            with self.assertRaises(oddswright.DeadlineExceeded):
                room.call(75)
            os.kill(server.pid, signal.SIGCONT)
            self.assertEqual(room.call(7).state.calls, [4, 5, 2, 12, 7])
            self.assertTrue(room.claim(101).claim.won)

    def test_a_session_that_is_closed_or_dropped_frees_its_stream(self):
        server, client = self.serve()
        closed, dropped = client.watch_table(), client.watch_table()
        closed.add_hand("banker")
        dropped.add_hand("player")
        self.assertEqual(server.metric("oddswright_streams"), 2)
        closed.close()
        del dropped
        server.wait_until("both end", lambda: server.metric("oddswright_streams") == 0)
