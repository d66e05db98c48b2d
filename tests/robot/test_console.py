from coursework.robot.reading.files import EXAMPLES
from tests.support import FolderTest, run_cli

WELCOME = "Welcome to the Robot Simulator\n"
ASK_BOARD = "Enter file for the Board\n"
ASK_COMMANDS = "Enter file for the Robot Commands\n"
ASK_QUIT = 'Quit? Enter "true" to quit or hit enter to run another simulation\n'
SMALL_RUN = "O_\nSimulation begin\nCommand 0\n_O\nSimulation end\n"

# The row and the column of the robot on each board of the assignment's three dialogs.
PATHS = (
    "00 01 11 21 31 32 33 34 44 45 46 47 48 58 68 78 88 98 99",
    "00 10 11 12 02 03 04 14 15 16 26 36 46 45 44 54 64 74 84 94 95 96 97 98 99",
    "00 10 11 12",
)


def board_with_robot(example, square):
    rows = [list(row) for row in example.board.read_text().split()]
    rows[int(square[0])][int(square[1])] = "O"
    return "".join("".join(row) + "\n" for row in rows)


class DialogTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.write("my board.txt", "__")
        self.write("commands.txt", "Move Right")

    def test_the_three_dialogs_line_for_line(self):
        endings = "", "", "Command 3\nCRASH!\n"
        for example, path, ending in zip(EXAMPLES, PATHS, endings, strict=True):
            start, *boards = (board_with_robot(example, square) for square in path.split())
            steps = "".join(f"Command {number}\n{board}" for number, board in enumerate(boards))
            run = f"{start}Simulation begin\n{steps}{ending}Simulation end\n"
            dialog = WELCOME + ASK_BOARD + ASK_COMMANDS + run + ASK_QUIT
            typed = f"{example.board}\n{example.commands}\nTrue\n"
            self.assertEqual(run_cli("robot", "console", typed=typed), (0, dialog, ""))
            self.assertEqual(run_cli("robot", "run", example.board, example.commands), (0, run, ""))

    def test_it_runs_again_until_true(self):
        typed = "".join(f"my board.txt\ncommands.txt\n{end}\n" for end in ("", "no", " TRUE ", ""))
        one_run = ASK_BOARD + ASK_COMMANDS + SMALL_RUN + ASK_QUIT
        self.assertEqual(run_cli("robot", "console", typed=typed).out, WELCOME + one_run * 3)

    def test_it_asks_again_after_a_bad_name_and_opens_pasted_paths(self):
        typed = 'missing.txt\n\n"my board.txt"\n~/commands.txt\ntrue\n'
        dialog = WELCOME + ASK_BOARD * 3 + ASK_COMMANDS + SMALL_RUN + ASK_QUIT
        outcome = run_cli("robot", "console", typed=typed)
        self.assertEqual(outcome, (0, dialog, "missing.txt: There is no such file.\n"))

    def test_the_end_of_input_ends_it_quietly(self):
        self.assertEqual(run_cli("robot", "console"), (0, WELCOME + ASK_BOARD, ""))


class NotesTest(FolderTest):
    def run_on(self, board, commands):
        self.write("board", board)
        self.write("commands", commands)
        return run_cli("robot", "run", "board", "commands")

    def test_nothing_is_skipped_in_silence(self):
        notes = (
            'board, line 1: ignored "My board". Skipped as the board\'s title.\n'
            'commands, line 1: ignored "Move Lfet". Did you mean Move Left?\n'
            'commands, line 3: accepted "move right". Read as Move Right, the exact spelling.\n'
        )
        outcome = self.run_on("My board\n__", "Move Lfet\n\nmove right")
        self.assertEqual(outcome, (0, SMALL_RUN, notes))

    def test_no_valid_command_at_all(self):
        none = "commands: There are no valid commands, so the robot will not move.\n"
        self.assertEqual(self.run_on("_", ""), (0, "O\nSimulation begin\nSimulation end\n", none))
        rich_text = self.run_on("_", "{\\rtf1\\ansi\nMove Up\\\n").err
        self.assertIn(none + 'commands, line 1: ignored "{\\rtf1\\ansi"', rich_text)
