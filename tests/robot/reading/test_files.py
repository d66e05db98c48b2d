from pathlib import Path

from coursework.core.files import MIB
from coursework.core.jobs import finish
from coursework.robot.commands import Command
from coursework.robot.editing.recording import simulate
from coursework.robot.reading.files import EXAMPLES, read_board, read_script
from tests.support import FolderTest, run_cli

BOARD = "__X\nX__\n"
COMMANDS = "Move Right\nMove Down\n"


def script_in(path):
    return finish(read_script(path))


class FilesTest(FolderTest):
    def assert_both_refuse(self, path, cause):
        for read in read_board, script_in:
            error = self.refusal(read, path)
            self.assertEqual(error.file, path)
            self.assertIn(cause, error.cause)

    def test_the_examples_are_the_assignments_three_runs(self):
        runs = [
            finish(simulate(read_board(example.board).world, script_in(example.commands)))
            for example in EXAMPLES
        ]
        self.assertEqual(
            [(run.steps, run.crashed, run.square_after(run.steps)) for run in runs],
            [(18, False, (9, 9)), (24, False, (9, 9)), (4, True, (1, 2))],
        )

    def test_files_as_editors_save_them(self):
        for save in (
            lambda text: text.replace("\n", "\r\n"),
            lambda text: text.replace("\n", "\r"),
            lambda text: text.replace("\n", " \n\n "),
            lambda text: "\ufeff" + text,
            str.rstrip,
        ):
            self.assertEqual(read_board(self.write("board", save(BOARD))).world.text, BOARD)
            script = script_in(self.write("commands", save(COMMANDS)))
            self.assertEqual(script.commands, [Command.RIGHT, Command.DOWN])
            self.assertEqual((script.ignored.count, script.respelt.count), (0, 0))

    def test_swapped_files(self):
        error = self.refusal(read_board, self.write("commands", COMMANDS))
        self.assertIn("This is a command file, not a board", error.cause)
        for board in BOARD, "My board\n" + BOARD, "O,_\nx,_":
            error = self.refusal(script_in, self.write("board", board))
            self.assertIn("This is a board, not a command file", error.cause)

    def test_files_that_are_not_utf_8(self):
        for data in BOARD.encode("utf-16"), b"PK\x03\x04\x14\x00\x21\xa4", b"\xd0\xcf\x11\xe0":
            self.assert_both_refuse(self.write("file", data), "Save it as plain UTF-8 text")

    def test_a_folder_or_a_missing_file(self):
        self.assert_both_refuse(self.folder, "This is a folder")
        self.assert_both_refuse(Path("missing"), "There is no such file")

    def test_files_past_the_limits(self):
        self.assert_both_refuse(self.write("file", bytes(32 * MIB + 1)), "limit of 32 MiB")
        self.assert_both_refuse(self.write("file", "🤖".encode() + bytes(12 * MIB)), "12 MiB")

    def test_a_report_is_the_first_few_and_a_count(self):
        self.write("file", "Jump\n" * 2000 + "Move Up")
        lines = [f'file, line {line}: ignored "Jump". Not a command.' for line in range(1, 6)]
        self.assertEqual(
            run_cli("robot", "run", EXAMPLES[0].board, "file").err.splitlines(),
            [*lines, "file: 2,000 lines ignored in all."],
        )

    def test_damage(self):
        self.assert_survives_damage(read_board, b"Title\n" + EXAMPLES[0].board.read_bytes())
        self.assert_survives_damage(script_in, EXAMPLES[0].commands.read_bytes())
