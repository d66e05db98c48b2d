import random
import unittest

from coursework.core.jobs import finish
from coursework.robot.commands import Command, parse_script
from coursework.robot.script_edits import with_commands, with_deleted, with_inserted


def parse(text):
    return finish(parse_script(text))


SCRIPT = parse("# route\nMove Down\nJump\n\nmove right")


class EditsTest(unittest.TestCase):
    def test_inserting_keeps_the_other_lines(self):
        self.assertEqual(
            [with_inserted(SCRIPT, index, Command.UP) for index in range(3)],
            [
                "# route\nMove Up\nMove Down\nJump\n\nMove Right\n",
                "# route\nMove Down\nMove Up\nJump\n\nMove Right\n",
                "# route\nMove Down\nJump\n\nMove Right\nMove Up\n",
            ],
        )

    def test_the_first_command_goes_below_any_other_lines(self):
        self.assertEqual(with_inserted(parse(""), 0, Command.UP), "Move Up\n")
        self.assertEqual(with_inserted(parse("# route"), 0, Command.UP), "# route\nMove Up\n")

    def test_deleting(self):
        self.assertEqual(with_deleted(SCRIPT, 0), "# route\nJump\n\nMove Right\n")

    def test_replacing_keeps_the_ignored_lines(self):
        self.assertEqual(with_commands(SCRIPT, [Command.LEFT]), "# route\nJump\nMove Left\n")

    def test_edits_to_a_long_file_behave_like_edits_to_a_list(self):
        dice, script = random.Random(1), parse(f"Move Up\n{'#' * 999}\nMove Left\n" * 100)
        model = list(script.commands)
        for _ in range(60):
            index, command = dice.randrange(len(model)), dice.choice([*Command, None, None])
            if command:
                script = parse(with_inserted(script, index, command))
                model.insert(index, command)
            else:
                script = parse(with_deleted(script, index))
                del model[index]
            self.assertEqual((script.commands, script.ignored.count), (model, 100))
