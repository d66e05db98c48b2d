import unittest

from coursework.robot.transcript import PIECE, transcript
from tests.robot.test_simulation import run_of

START = "O_X\n___\nSimulation begin\n"
FIRST = "Command 0\n_OX\n___\n"
END = "Simulation end\n"


class TranscriptTest(unittest.TestCase):
    def assert_prints(self, commands, whole, final):
        self.assertEqual("".join(transcript(run_of(commands))), whole)
        self.assertEqual("".join(transcript(run_of(commands), final_only=True)), final)

    def test_numbers_count_valid_commands_only(self):
        last = "Command 1\n__X\n_O_\n" + END
        self.assert_prints("Move Right\nJump\nMove Down", START + FIRST + last, last)

    def test_a_crash_has_a_number_and_no_board(self):
        last = "Command 1\nCRASH!\n" + END
        self.assert_prints("Move Right\nMove Right\nMove Down", START + FIRST + last, last)

    def test_no_commands(self):
        self.assert_prints("", START + END, START + END)

    def test_a_long_run_comes_in_pieces_with_nothing_lost_between(self):
        pieces = list(transcript(run_of("Move Right\nMove Left\n" * 5000)))
        boards = (f"Command {n}\n{'O_X' if n % 2 else '_OX'}\n___\n" for n in range(10_000))
        self.assertEqual("".join(pieces), START + "".join(boards) + END)
        self.assertLess(max(map(len, pieces)), 3 * PIECE)
