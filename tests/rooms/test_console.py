import unittest

from tests.rooms.test_quest import ROUND_TRIP
from tests.support import run_cli


class ConsoleTest(unittest.TestCase):
    def test_a_whole_game(self):
        status, out, err = run_cli("rooms", "console", typed="\n".join(["Digger", *ROUND_TRIP]))
        self.assertEqual((status, err), (0, ""))
        self.assertIn("Your quest is complete, Digger!\nSummary: 40 of 50", out)

    def test_the_end_of_input_gives_the_summary_in_every_phase(self):
        for typed in ("", "Digger\n", "Digger\nw\nn\ne\n"):
            status, out, _ = run_cli("rooms", "console", typed=typed)
            self.assertEqual((status, out.count("Summary:")), (0, 1))
