import random
from unittest import mock

from coursework.core.jobs import finish
from coursework.robot.commands import Command, command_on, file_text
from coursework.robot.reading.script import parse_script
from tests.support import FolderTest

UP, DOWN, LEFT, RIGHT = Command


def parse(text):
    return finish(parse_script(text))


class CommandsTest(FolderTest):
    def test_the_exact_spellings(self):
        text = "Move Up\nMove Down\nMove Left\nMove Right\n"
        self.assertEqual((file_text(Command), parse(text).commands), (text, list(Command)))

    def test_blank_lines_and_spaces_around_lines_need_no_remark(self):
        script = parse("\n Move Up\t\n \nMove Left")
        self.assertEqual((script.commands, list(script.lines)), ([UP, LEFT], [2, 4]))
        self.assertEqual((script.ignored.count, script.respelt.count), (0, 0))

    def test_a_respelling_is_followed_and_remarked_on(self):
        for line in "move up", "MOVE  UP", "Move\tUp", "Move\xa0Up":
            script = parse(line)
            self.assertEqual((script.commands, script.text), ([UP], f"{line}\n"))
            self.assertEqual(script.respelt.first[0].advice, "Read as Move Up, the exact spelling.")

    def test_anything_else_is_no_command(self):
        for line in "MoveUp", "Up", "Move Up.", "Move Up 2", "Move Upward", "Move Up Move Up":
            self.assertIsNone(command_on(line))

    def test_ignored_lines_get_advice(self):
        script = parse("Move Rihgt\nMove Down\nMoveLeft\nup\nMove Diagonally\n")
        self.assertEqual(script.commands, [DOWN])
        self.assertEqual(
            [(remark.line, remark.advice) for remark in script.ignored.first],
            [
                (1, "Did you mean Move Right?"),
                (3, "Did you mean Move Left?"),
                (4, "Did you mean Move Up?"),
                (5, "Not a command."),
            ],
        )

    def test_a_long_file_reports_progress_and_keeps_its_line_numbers(self):
        text = "Move Right\n\nJump\n" * 5000
        progress, script = list(parse_script(text)), parse(text)
        self.assertTrue(0 < progress[0] < progress[-1] < 1)
        self.assertEqual(list(script.lines), list(range(1, 15000, 3)))
        self.assertEqual((script.text, script.ignored.count), (text, 5000))

    def test_the_limit_is_exact(self):
        self.enter(mock.patch("coursework.robot.reading.script.MOST_COMMANDS", 3))
        self.assertEqual(parse("Move Right\n" * 3).commands, [RIGHT] * 3)
        error = self.refusal(parse, "Move Right\n\n" * 4)
        self.assertEqual(str(error), "line 7: There are more commands than the limit of 1,000,000.")


SCRIPT = parse("# route\nMove Down\nJump\n\nmove right")


class EditsTest(FolderTest):
    def test_inserting_keeps_the_other_lines(self):
        self.assertEqual(
            ["".join(SCRIPT.with_inserted(index, Command.UP)) for index in range(3)],
            [
                "# route\nMove Up\nMove Down\nJump\n\nmove right\n",
                "# route\nMove Down\nMove Up\nJump\n\nmove right\n",
                "# route\nMove Down\nJump\n\nmove right\nMove Up\n",
            ],
        )

    def test_the_first_command_goes_below_any_other_lines(self):
        self.assertEqual("".join(parse("").with_inserted(0, Command.UP)), "Move Up\n")
        self.assertEqual(
            "".join(parse("# route").with_inserted(0, Command.UP)), "# route\nMove Up\n"
        )

    def test_deleting(self):
        self.assertEqual("".join(SCRIPT.with_deleted(0)), "# route\nJump\n\nmove right\n")

    def test_replacing_keeps_the_ignored_lines(self):
        self.assertEqual(
            "".join(SCRIPT.with_commands([Command.LEFT])), "# route\nJump\n\nMove Left\n"
        )

    def test_edits_to_a_long_file_behave_like_edits_to_a_list(self):
        dice, script = random.Random(1), parse(f"Move Up\n{'#' * 999}\nMove Left\n" * 100)
        model = list(script.commands)
        for _ in range(60):
            index, command = dice.randrange(len(model)), dice.choice([*Command, None, None])
            if command:
                script = parse(script.with_inserted(index, command))
                model.insert(index, command)
            else:
                script = parse(script.with_deleted(index))
                del model[index]
            self.assertEqual((script.commands, script.ignored.count), (model, 100))
