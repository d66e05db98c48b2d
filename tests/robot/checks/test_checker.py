import random
import unittest

from coursework.core.geometry import Coordinate
from coursework.marking.results import Verdict
from coursework.robot.checks.checker import check_file
from coursework.robot.checks.printed.lines import LARGEST_OUTPUT, MOST_LINES
from tests.robot.checks.samples import AT_ONCE, BOARD, CLEAN, EDGE, OBSTACLE, mark_of, run_of
from tests.robot.checks.student import FAULTS, MOVES, Habits, play
from tests.support import FolderTest, mutated

RIGHT, WRONG, CANNOT_TELL = Verdict
EXCEPTION = 'Exception in thread "main" java.util.NoSuchElementException: No line found\n'
HARMLESS = {
    "robot": ["0", "R", "@", "*", "1", "🤖", "\x1b[1;31mO\x1b[0m"],
    "empty": [".", "-", " ", "·"],
    "obstacle": ["#", "x"],
    "row": [("", " ", ""), ("", " ", " "), ("[", ", ", "]"), ("|", "|", "|"), ("[", "][", "]")],
    "welcome": [
        "",
        "Welcome to the crash simulator! Try not to crash.\nBoard file: Command file: ",
        "If you hit an X you will CRASH!\nEnter a file\n/home/crash/board.txt\ncrash.txt\n",
        "Crash Course Robots\nEnter two files\nLoaded Move Up\nLoaded Move Down\n",
    ],
    "start": ["bare", "both", "none"],
    "heading": ["", "\n", "Step 1{number}: ", "Command {number}: {line}\n", "{line}\nNo crash\n"],
    "row_end": ["\r\n", "\n\n"],
    "board_end": ["\n", "=" * 30 + "\n"],
    "repeats_invalid": [True],
    "at_crash": ["word, board", "board, word"],
    "crash": ["crash\n", "Oh no, the robot has Crashed! Game over\n", "CRASH: wall or edge\n"],
    "farewell": ["", EXCEPTION, "Run again (y/n)? ", "Enter the board file\n" + EXCEPTION],
}


def output_of(commands, fault=None, board=BOARD, **habits):
    return play(board, commands, Habits(**habits), fault)[0]


class CheckerTest(unittest.TestCase):
    def assert_verdict(self, verdict, output, commands, board=BOARD, **options):
        mark = mark_of(output, commands, board, **options)
        self.assertEqual(mark.verdict, verdict, f"{mark.reason}\n{board}\n{commands}\n{output}")
        return mark


class HarmlessTest(CheckerTest):
    def test_each_habit_alone(self):
        for habit, choices in HARMLESS.items():
            for choice in choices:
                for commands in CLEAN, OBSTACLE, EDGE, AT_ONCE:
                    with self.subTest(habit=habit, choice=choice):
                        self.assert_verdict(RIGHT, output_of(commands, **{habit: choice}), commands)

    def test_the_robot_may_look_like_a_separator_or_an_obstacle(self):
        for robot in "|,Xx":
            self.assert_verdict(RIGHT, output_of(OBSTACLE, robot=robot), OBSTACLE)

    def test_digits_for_every_square(self):
        output = output_of(CLEAN, robot="2", empty="0", obstacle="1", row=("", " ", ""))
        self.assert_verdict(RIGHT, output, CLEAN)

    def test_rules_that_look_like_rows(self):
        for rule in "______\n", "------\n", "______\n______\n":
            self.assert_verdict(RIGHT, output_of(CLEAN, board_end=rule, heading=""), CLEAN)

    def test_numbered_rows_and_columns(self):
        output = "  0 1 2\n0 O _ X\n1 _ _ _\n  0 1 2\n0 _ O X\n1 _ _ _\n"
        self.assert_verdict(RIGHT, output, "Move Right", "__X\n___")

    def test_words_straight_after_the_last_row(self):
        output = "O_X\n___Command 0\n_OX\n___CRASH!"
        self.assert_verdict(RIGHT, output, "Move Right\nMove Right", "__X\n___")

    def test_a_prompt_in_another_encoding(self):
        output = output_of(CLEAN, welcome="Fichier à lire : ").encode("cp1252")
        self.assert_verdict(RIGHT, output, CLEAN)

    def test_the_collision_may_be_drawn(self):
        for last in "__*", "_O*", "__X":
            self.assert_verdict(RIGHT, f"O_X\n_OX\n{last}\nCRASH", "Move Right\n" * 2, "__X")

    def test_a_second_run_is_not_marked(self):
        for first in CLEAN, OBSTACLE, AT_ONCE:
            for second in CLEAN, OBSTACLE:
                self.assert_verdict(RIGHT, output_of(first) + output_of(second), first)
        again = output_of(CLEAN, welcome="")
        self.assert_verdict(RIGHT, again + again, CLEAN)

    def test_a_second_run_may_be_on_another_board(self):
        second = output_of("Move Down\n", board="_X_X__\n___XX_\n______\nXX___X\n", welcome="")
        self.assert_verdict(RIGHT, output_of(CLEAN) + second, CLEAN)

    def test_a_crash_on_the_first_move_needs_no_board(self):
        self.assert_verdict(RIGHT, "Board file: Command file: CRASH!\nQuit?", AT_ONCE)

    def test_no_commands(self):
        self.assert_verdict(RIGHT, output_of("Jump\n"), "Jump\n")
        self.assert_verdict(WRONG, output_of("Jump\n", "moves on invalid"), "Jump\n")

    def test_closing_words_about_crashes(self):
        for words in "Finished without crashing!", "Crashes: 0", "Crashed or finished? Go again?":
            self.assert_verdict(RIGHT, output_of(CLEAN, farewell=words), CLEAN)


class WrongTest(CheckerTest):
    def test_each_fault_is_placed_on_the_timeline(self):
        for fault, commands, step, ghost, shown in (
            ("swaps up and down", CLEAN, 2, (0, 1), 'says "CRASH!"'),
            ("leaves a trail", CLEAN, 1, None, "trail at both row 0, column 0 and row 0, column 1"),
            ("walks through", OBSTACLE, 4, (0, 3), "shows the robot at row 0, column 3"),
            ("erases obstacles", OBSTACLE, 4, (0, 3), "lost the obstacle at row 0, column 2"),
            ("wraps", EDGE, 2, (1, 5), "shows the robot at row 1, column 5"),
            ("stops at invalid", CLEAN, 3, (1, 1), 'the invalid line 3, "Jump", to be ignored'),
            ("moves on invalid", CLEAN, 4, (1, 3), "shows the robot at row 1, column 3"),
            ("drops the last", CLEAN, 6, (2, 1), "leaves it at row 2, column 1"),
            ("throws at the edge", EDGE, 2, (1, 0), 'does not say "crash"'),
            ("says out of bounds", EDGE, 2, (1, 0), 'does not say "crash"'),
            ("crashes at the end", CLEAN, 6, (1, 1), 'says "CRASH!"'),
            ("goes on", OBSTACLE, 4, (1, 3), "it goes on"),
            ("hides the robot", CLEAN, 1, None, "no board shows the robot"),
        ):
            with self.subTest(fault):
                mark = self.assert_verdict(WRONG, output_of(commands, fault), commands)
                self.assertEqual((mark.step, mark.ghost), (step, ghost))
                self.assertIn(shown, mark.reason)

    def test_a_trail_that_fills_a_row_is_still_wrong(self):
        board, commands = "________\n" * 3, "Move Right\n" * 7
        output = output_of(commands, "leaves a trail", board)
        self.assertIn("trail", self.assert_verdict(WRONG, output, commands, board).reason)

    def test_the_reason_names_the_command_and_both_squares(self):
        mark = mark_of("O_\n__\n\n__\nO_\n", "\nMove Right", "__\n__")
        self.assertEqual(
            mark.reason,
            "Command 0, Move Right on line 2: expected the robot at row 0, column 1, "
            "but the board on output line 4 shows the robot at row 1, column 0.",
        )

    def test_another_board_is_wrong_from_the_start(self):
        output = output_of(CLEAN, board=BOARD.replace("X___X", "____X"))
        mark = self.assert_verdict(WRONG, output, CLEAN)
        self.assertEqual((mark.step, mark.ghost), (0, Coordinate(0, 0)))

    def test_a_crash_that_erases_the_obstacle(self):
        for last in "_O_", "___":
            mark = self.assert_verdict(WRONG, f"O_X\n_OX\n{last}\nCRASH", "Move Right\n" * 2, "__X")
            self.assertIn("lost the obstacle at row 0, column 2", mark.reason)

    def test_boards_that_lack_an_edge(self):
        rows = BOARD.split()
        for edge, kept in (
            ("top row", rows[1:]),
            ("bottom row", rows[:-1]),
            ("left column", [row[1:] for row in rows]),
            ("right column", [row[:-1] for row in rows]),
        ):
            output = output_of("Move Down", board="\n".join(kept), start="bare")
            self.assertIn(edge, self.assert_verdict(WRONG, output, "Move Down").reason)

    def test_the_last_exception_is_named_with_the_students_own_line(self):
        caught = "java.util.NoSuchElementException\n\tat Robot.read(Robot.java:9)\n"
        output = caught + output_of(EDGE, "throws at the edge").replace(
            "\tat Robot.crash", "\tat java.base/java.lang.String.charAt(String.java:1)\n\tat R.go"
        )
        reason = self.assert_verdict(WRONG, output, EDGE).reason
        self.assertIn("ArrayIndexOutOfBoundsException: -1 (Robot.java, line 40)", reason)

    def test_a_move_after_the_last_command(self):
        mark = self.assert_verdict(WRONG, output_of(CLEAN + "Move Right\n"), CLEAN)
        self.assertEqual((mark.step, mark.ghost), (6, (1, 2)))

    def test_going_on_without_moving(self):
        commands = "Move Down\nMove Left\nMove Left\n"
        self.assert_verdict(WRONG, output_of(commands, "goes on"), commands)
        self.assert_verdict(CANNOT_TELL, output_of(commands, "goes on", heading=""), commands)

    def test_going_on_after_saying_that_it_has_ended(self):
        output = output_of(OBSTACLE, "goes on", crash="CRASH!\nSimulation end\n")
        self.assert_verdict(WRONG, output, OBSTACLE)

    def test_a_mention_is_not_the_crash_that_is_due(self):
        for words, verdict in (
            ("Read /tmp/crash/commands.txt", WRONG),
            ("No crash today", WRONG),
            ('  File "robot.py", line 3, in move\n    print("CRASH!", rows[9])', WRONG),
            ("Go again after a crash?", CANNOT_TELL),
        ):
            output = output_of(EDGE, "says out of bounds", farewell=words)
            self.assert_verdict(verdict, output, EDGE)

    def test_words_that_come_at_every_step_are_not_the_crash(self):
        output = output_of(EDGE, "says out of bounds", heading="Looking for a crash ahead\n")
        self.assert_verdict(WRONG, output, EDGE)


class CannotTellTest(CheckerTest):
    def test_no_board_shows_the_end_of_the_output(self):
        mark = self.assert_verdict(CANNOT_TELL, "Commands?\nBoard?\nBad \x07row\n", CLEAN)
        self.assertEqual(
            mark.reason,
            'No 4×6 board was found. The output ends: "Commands?" / "Board?" / "Bad \ufffdrow"',
        )
        self.assertIn("empty", self.assert_verdict(CANNOT_TELL, "", CLEAN).reason)

    def test_a_welcome_is_not_a_crash_on_the_first_move(self):
        for welcome in "Welcome to Crash!", "** CRASH **\nEnter the board file", "Do not crash":
            self.assert_verdict(CANNOT_TELL, f"{welcome}\n{EXCEPTION}", AT_ONCE)

    def test_utf_16(self):
        mark = self.assert_verdict(CANNOT_TELL, output_of(CLEAN).encode("utf-16"), CLEAN)
        self.assertIn("UTF-16", mark.reason)

    def test_boards_of_another_size(self):
        for board in BOARD[:-14], BOARD + "_X____\n", BOARD.replace("\n", "_\n"):
            self.assert_verdict(CANNOT_TELL, output_of(CLEAN, board=board), CLEAN)

    def test_a_program_that_was_stopped(self):
        output = output_of(OBSTACLE)
        for end in "Command 2", "CRASH":
            part = output[: output.index(end)]
            mark = self.assert_verdict(CANNOT_TELL, part, OBSTACLE, stopped="at the limit")
            self.assertIn("stopped at the limit", mark.reason)
        self.assert_verdict(RIGHT, output, OBSTACLE, stopped="at the limit")
        self.assert_verdict(WRONG, output_of(EDGE, "wraps"), EDGE, stopped="at the limit")

    def test_a_program_that_waits_for_a_key(self):
        output = output_of("Move Right", farewell="Press Enter to continue\n" + EXCEPTION)
        self.assert_verdict(CANNOT_TELL, output, CLEAN)

    def test_a_program_that_wants_another_answer_before_it_begins(self):
        for commands in CLEAN, AT_ONCE, "move down":
            mark = self.assert_verdict(CANNOT_TELL, f"{BOARD}Speed? {EXCEPTION}", commands)
            self.assertIn("ran out of input", mark.reason)

    def test_the_last_board_for_ever(self):
        self.assert_verdict(CANNOT_TELL, "O_X\n" + "_OX\n" * 50, "Move Right", "__X")

    def test_a_crash_that_may_be_one_command_late(self):
        self.assert_verdict(CANNOT_TELL, "O_X\n_OX\n__O\nCRASH", "Move Right\n" * 3, "__X")
        output = "O_X\nCommand 0\n_OX\nCommand 1\n_OX\nCommand 2\nCRASH"
        self.assert_verdict(CANNOT_TELL, output, "Move Right\n" * 3, "__X")

    def test_headings_alone_can_show_that_a_crash_may_be_late(self):
        output = "O_X\nCommand 0\n_OX\nCommand 1\nCommand 2\nCRASH"
        self.assert_verdict(CANNOT_TELL, output, "Move Right\n" * 3, "__X")

    def test_headings_after_the_crash(self):
        output, commands = "O_X\nCommand 0\n_OX\nCRASH\nCommand 1\n", "Move Right\n" * 3
        self.assert_verdict(RIGHT, output, commands, "__X")
        self.assert_verdict(CANNOT_TELL, output + "Command 2\n", commands, "__X")


class RespellingTest(CheckerTest):
    COMMANDS = "move down\nMove Right \nMove  Right\nMove Right\n"

    def test_any_consistent_policy_is_right(self):
        for tidy in str, str.title, str.strip, lambda line: " ".join(line.title().split()):
            self.assert_verdict(RIGHT, output_of(self.COMMANDS, tidy=tidy), self.COMMANDS)

    def test_following_a_line_only_sometimes_is_wrong(self):
        self.assert_verdict(WRONG, output_of("Move Down\n"), "move down\nmove right\n")

    def test_a_fault_under_a_strict_policy_is_placed_on_our_timeline(self):
        commands = "move down\nMove Right\nMove Down\nMove Down\n"
        mark = self.assert_verdict(WRONG, output_of(commands, "drops the last"), commands)
        self.assertEqual((mark.step, mark.ghost), (4, (1, 1)))

    def test_asking_for_the_commands_late_does_not_hide_wrong_moves(self):
        output = "O__\nEnter the command file\n__O\n"
        self.assert_verdict(WRONG, output, "move right\n", "___")


class PropertyTest(CheckerTest):
    def random_case(self, dice):
        height, width = dice.choice(((1, 7), (3, 4), (5, 5), (4, 9), (10, 10)))
        cells = "_" + "".join(dice.choices("_X", (7, 1), k=height * width - 1))
        board = "\n".join(cells[row * width :][:width] for row in range(height))
        lines = dice.choices([*MOVES, "Jump", ""], (1, 4, 1, 5, 1, 1), k=dice.randint(1, 9))
        habits = {name: dice.choice(HARMLESS[name]) for name in HARMLESS if dice.random() < 0.35}
        commands = "\n".join([*lines, dice.choice([*MOVES])]) + "\n"
        return board, commands, Habits(**habits)

    def test_harmless_habits_in_combination_are_right(self):
        dice = random.Random(1)
        for _ in range(250):
            board, commands, habits = self.random_case(dice)
            self.assert_verdict(RIGHT, play(board, commands, habits)[0], commands, board)

    def test_a_fault_that_shows_is_never_right(self):
        dice = random.Random(2)
        for _ in range(500):
            board, commands, habits = self.random_case(dice)
            fault = dice.choice(FAULTS)
            if fault == "wraps" and "\n" not in board:
                continue  # wrapping onto its own square looks like a repeat of the board
            output, happened = play(board, commands, habits, fault)
            if happened != play(board, commands, habits)[1]:
                mark = mark_of(output, commands, board)
                self.assertNotEqual(mark.verdict, RIGHT, f"{fault}\n{board}\n{commands}\n{output}")


class FileTest(FolderTest):
    def test_saved_output(self):
        mark = check_file(run_of(EDGE), self.write("out.txt", output_of(EDGE, "wraps")))
        self.assertEqual((mark.verdict, mark.step, mark.ghost), (WRONG, 2, Coordinate(1, 5)))

    def test_limits(self):
        for output, limit in (
            (b"_" * (LARGEST_OUTPUT + 1), "16 MiB"),
            (b"\n" * 2 * MOST_LINES, "500,000"),
        ):
            error = self.refusal(check_file, run_of(EDGE), self.write("out.txt", output))
            self.assertIn(limit, str(error))

    def test_damaged_output_gets_a_short_answer_on_our_timeline(self):
        dice, run, sample = random.Random(3), run_of(OBSTACLE), output_of(OBSTACLE).encode()
        for _ in range(200):
            mark = mark_of(mutated(sample, dice), OBSTACLE)
            self.assertTrue(mark.reason.isprintable() and len(mark.reason) < 500, mark.reason)
            self.assertIn(mark.step, range(run.steps + 1) if mark.verdict is WRONG else [None])

    def test_no_change_to_one_square_of_a_move_is_right(self):
        output = output_of(OBSTACLE)
        for index in range(output.index("Command 0"), output.index("CRASH")):
            if output[index] in "_XO":
                for cell in set("_XO") - {output[index]}:
                    mark = mark_of(output[:index] + cell + output[index + 1 :], OBSTACLE)
                    self.assertNotEqual(mark.verdict, RIGHT, index)
