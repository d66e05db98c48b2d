from pathlib import Path
from unittest import mock

from coursework.marking.assignment import matching
from coursework.marking.results import Result, Verdict
from coursework.marking.runner import run_checks
from coursework.robot.checks.assignment import ASSIGNMENT, RUBRIC
from coursework.robot.checks.marks import Fault
from coursework.robot.checks.program_checks import program_checks
from tests.jdk import needs_jdk
from tests.robot.checks import talker
from tests.support import PROJECT, FolderTest

TALKER = Path(talker.__file__).read_text(encoding="utf-8")
SAMPLES = PROJECT / "tests" / "robot" / "samples"
EDGES = "top-edge", "bottom-edge", "left-edge", "right-edge"
JUNK = "invalid-lines", "blank-lines"
DIALOG = "clean-run", "first-move", "asks-*", "restart"


def results_of(folder, source, names=("*",), seed=0):
    (folder / "robot.py").write_text(source, encoding="utf-8")
    checks = program_checks(seed)
    wanted = matching(names, [check.name for check in checks])
    return run_checks([check for check in checks if check.name in wanted], folder / "robot.py")


def talker_with(*habits):
    return f"HABITS = {habits!r}\n{TALKER}"


def not_right(results):
    return {name: result for name, result in results.items() if result.verdict is not Verdict.RIGHT}


class HarmlessTest(FolderTest):
    def test_any_way_of_holding_the_dialog_is_right(self):
        for habits in (
            ("yes or no", "commands first", "warns"),
            ("numbers", "dot slash", "animates"),
            ("a word", "waits to start", "symbols"),
            ("French", "pauses"),
            ("yes or no", "two questions", "ten rows only"),
            ("more files", "Windows lines"),
            ("menu",),
            ("letters",),
        ):
            with self.subTest(habits):
                self.assertEqual(
                    not_right(results_of(self.folder, talker_with(*habits), DIALOG)), {}
                )

    def test_a_seed_changes_the_cases_but_no_name_or_verdict(self):
        first, second = (
            results_of(self.folder, talker_with("plain"), seed=seed) for seed in (0, 7)
        )
        self.assertEqual((list(first), not_right(first), not_right(second)), (list(second), {}, {}))
        self.assertNotEqual(first["clean-run"].output, second["clean-run"].output)

    def test_a_program_may_look_for_the_files_in_a_folder_of_its_own(self):
        source = talker_with("dot slash").replace(
            '("./" if "dot slash" in HABITS else "")', '"src/"'
        )
        self.assertEqual(not_right(results_of(self.folder, source, DIALOG)), {})

    def test_a_tester_is_not_taken_for_the_program(self):
        self.write("main.py", "if __name__ == '__main__':\n    print('Testing', input('Ready?'))")
        self.write("robot.py", talker_with("plain"))
        self.assertEqual(not_right(run_checks(program_checks(0)[:1], self.folder)), {})


def sample_with(old, new):
    """The right solution as one file, with one change."""
    queue, program = (
        (SAMPLES / "python" / name).read_text("utf-8")
        for name in ("linked_queue.py", "simulator.py")
    )
    assert old in program
    return queue + program.replace("from linked_queue import LinkedQueue", "").replace(old, new)


class FaultTest(FolderTest):
    def test_commands_from_the_keyboard_are_wrong_but_a_silent_pause_is_not(self):
        run, begin = "simulate(board, commands)\n        if", 'print("Simulation begin"); '
        pausing = sample_with(run, f"{begin}input(); {run}")
        self.assertEqual(not_right(results_of(self.folder, pausing, DIALOG)), {})
        typing = sample_with(run, f"{begin}STEPS[input()]\n        if")
        results = results_of(self.folder, typing, ("clean-run", "asks-for-files"))
        self.assertEqual(results["clean-run"].cause, Fault.WAITS.cause)
        self.assertIs(results["asks-for-files"].verdict, Verdict.RIGHT)

    def test_an_offer_of_default_files_is_refused(self):
        ask = '        board = read_lines(input("Board file: "))'
        offer = """        while (use := input("Use the default files? ")) not in ("yes", "no"):
            pass
        if use == "yes":
            simulate(read_lines("board.txt"), read_commands("robotCommands.txt"))
            continue
"""
        self.assertEqual(
            not_right(results_of(self.folder, sample_with(ask, offer + ask), DIALOG)), {}
        )

    def test_looking_at_the_wrong_neighbour_never_crashes_by_luck(self):
        source = sample_with('board[row][col] == "X"', 'board[row + 2 * (down < 0)][col] == "X"')
        for seed in range(12):
            results = results_of(self.folder, source, ["obstacle-up"], seed)
            self.assertIs(results["obstacle-up"].verdict, Verdict.WRONG, seed)

    def test_a_crash_at_an_invalid_line_names_that_line(self):
        source = sample_with("        if line in STEPS:\n    ", "")
        source = source.replace(
            "STEPS[commands.dequeue()]", "STEPS.get(commands.dequeue(), (99, 0))"
        )
        result = results_of(self.folder, source, ["invalid-lines"])["invalid-lines"]
        self.assertRegex(
            result.happened, "Just before it comes the invalid line .* must be ignored"
        )

    def test_each_fault_fails_its_own_checks_and_no_others(self):
        for habit, fault, names in (
            ("blind going back", Fault.MISSED_OBSTACLE, ("obstacle-up", "obstacle-left")),
            ("small queue", Fault.STOPS_EARLY, ("long",)),
            ("throws at the edge", Fault.EXCEPTION_AT_EDGE, EDGES),
            ("throws at junk", Fault.EXCEPTION_AT_INVALID, JUNK),
            ("stops at junk", Fault.STOPS_AT_INVALID, JUNK),
            ("floods at junk", Fault.ENDLESS, JUNK),
            ("exits at a crash", Fault.NO_OFFER, ("asks-to-quit", "restart")),
        ):
            with self.subTest(habit):
                self.assert_faults(results_of(self.folder, talker_with(habit)), fault, names)

    def test_faults_in_the_dialog(self):
        for habit, fault, names in (
            ("never asks", Fault.NO_OFFER, ("asks-to-quit", "restart")),
            ("no way out", Fault.NO_OFFER, ("asks-to-quit", "restart")),
            ("waits silently", Fault.NO_OFFER, ("asks-to-quit", "restart")),
            ("never quits", Fault.CANNOT_QUIT, ("asks-to-quit",)),
            ("never restarts", Fault.CANNOT_RESTART, ("restart",)),
            ("same files", Fault.CANNOT_RESTART, ("restart",)),
            ("old commands", Fault.OLD_COMMANDS, ("restart",)),
            ("old square", Fault.OLD_SQUARE, ("restart",)),
        ):
            with self.subTest(habit):
                self.assert_faults(
                    results_of(self.folder, talker_with(habit), DIALOG), fault, names
                )

    def assert_faults(self, results, fault, names):
        found = {name: (each.verdict, each.cause) for name, each in not_right(results).items()}
        self.assertEqual(found, dict.fromkeys(names, (Verdict.WRONG, fault.cause)))

    def test_names_that_are_written_into_the_code(self):
        for name in ("robotCommands.txt", "commands.txt"):
            source = talker_with("fixed names").replace("robotCommands.txt", name)
            results = results_of(self.folder, source, DIALOG)
            self.assertEqual(list(not_right(results)), ["asks-for-files", "restart"])

    def test_a_robot_that_walks_off_the_top_is_caught_whatever_the_seed(self):
        for seed in range(38, 44):
            results = results_of(self.folder, talker_with("no top edge"), ["top-edge"], seed)
            self.assertEqual(results["top-edge"].verdict, Verdict.WRONG, seed)

    @needs_jdk
    def test_a_line_end_left_by_the_scanner_is_named(self):
        for path in (SAMPLES / "java").glob("*.java"):
            source = path.read_text(encoding="utf-8")
            self.write(path.name, source.replace("keyboard.nextLine().trim()", "keyboard.next()"))
        self.assert_faults(
            run_checks(program_checks(0), self.folder), Fault.EMPTY_NAME, ["restart"]
        )

    def test_the_board_is_marked_apart_from_the_moves(self):
        for habit, verdict in (
            ("loses the top row", Verdict.WRONG),
            ("retries the crash", Verdict.RIGHT),
            ("keeps CR", Verdict.CANNOT_TELL),
        ):
            results = results_of(self.folder, talker_with(habit), ["reads-board"])
            self.assertEqual(results["reads-board"].verdict, verdict, habit)

    def test_a_failure_has_its_place_its_files_and_its_output(self):
        source = talker_with("throws at the edge")
        result = results_of(self.folder, source, ["top-edge"])["top-edge"]
        self.assertEqual(result.file, "robot.py")
        self.assertIn("raise IndexError", source.splitlines()[result.line - 1])
        self.assertEqual([name for name, _ in result.inputs], ["board.txt", "commands.txt"])
        self.assertIn("> Move Up", result.output)

    def test_what_may_be_our_doing_is_never_wrong(self):
        for source in (
            "import no_such_library\ninput('Board?')",
            "print(open('/src/' + input('Board file?')).read())",
            "while input('Password?') != 'robot': pass",
        ):
            results = results_of(self.folder, source, DIALOG)
            self.assertNotIn(Verdict.WRONG, [each.verdict for each in results.values()], source)

    def test_only_a_program_that_is_busy_at_the_time_limit_is_endless(self):
        self.enter(mock.patch("coursework.probe.process.Patience.limit", return_value=0.3))
        for pause, verdict in (
            ("import threading; threading.Event().wait(60)", Verdict.CANNOT_TELL),
            ("while True: pass", Verdict.WRONG),
        ):
            source = talker_with("animates").replace("time.sleep(1)", pause)
            results = results_of(self.folder, source, ["clean-run"])
            self.assertEqual(results["clean-run"].verdict, verdict, results["clean-run"].reason)


class RubricTest(FolderTest):
    NAMES = tuple(check.name for check in ASSIGNMENT.checks(0))

    def points_without(self, *wrong):
        verdicts = {name: Verdict.WRONG if name in wrong else Verdict.RIGHT for name in self.NAMES}
        return RUBRIC.score({name: Result(verdict) for name, verdict in verdicts.items()}).points

    def test_the_briefs_points(self):
        for wrong, points in (
            ((), 80),
            (("builds",), 0),
            (("own-queue",), 0),
            (("asks-for-files",), 70),
            (("reads-board",), 60),
            (("invalid-lines", "queue-capacity"), 60),
            (("top-edge", "restart"), 50),
            (("asks-to-quit",), 40),
        ):
            self.assertEqual(self.points_without(*wrong), points, wrong)

    def test_every_check_but_size_counts_and_is_in_one_column(self):
        columns = [
            name for each in ASSIGNMENT.columns.values() for name in matching(each, self.NAMES)
        ]
        self.assertCountEqual(columns, self.NAMES)
        for name in self.NAMES:
            self.assertEqual(self.points_without(name) == 80, name == "queue-size", name)

    @needs_jdk
    def test_a_right_java_program(self):
        self.assertEqual(not_right(run_checks(program_checks(3), SAMPLES / "java")), {})
