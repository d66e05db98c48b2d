import re
import unittest
from pathlib import Path

from coursework import robot
from coursework.robot.commands import Command, read_commands
from coursework.robot.queue import Queue
from coursework.robot.simulation import transcript, walk
from coursework.robot.world import World

WORLD = World(("__X", "___"))
START = "O_X\n___\nSimulation begin\n"
FIRST = "Command 0\n_OX\n___\n"
END = "Simulation end\n"


class LessonTest(unittest.TestCase):
    def assert_prints(self, lines, text):
        self.assertEqual("".join(transcript(WORLD, lines)), text)

    def test_a_walk_ends_on_the_fatal_square_and_leaves_the_rest_queued(self):
        queue = Queue()
        read_commands(["move  down", "Jump", "", "Move Left", "Move Up"], queue)
        self.assertEqual(list(walk(WORLD, queue)), [(1, 0), (1, -1)])
        self.assertEqual(list(queue), [Command.UP])

    def test_numbers_count_valid_commands_only(self):
        last = "Command 1\n__X\n_O_\n"
        self.assert_prints(["Move Right", "Jump", "Move Down"], START + FIRST + last + END)

    def test_a_crash_has_a_number_and_no_board(self):
        last = "Command 1\nCRASH!\n"
        self.assert_prints(["Move Right", "Move Right", "Move Down"], START + FIRST + last + END)

    def test_no_commands(self):
        self.assert_prints([], START + END)

    def test_the_lesson_is_short_and_plain(self):
        names = "queue", "world", "commands", "simulation", "console"
        text = "".join(Path(robot.__file__).with_stem(name).read_text("utf-8") for name in names)
        self.assertLessEqual(text.count("\n"), 300)
        self.assertEqual(re.findall(r"yield from|\.send|array|cache|progress|Job", text), [])
