import re
from pathlib import Path

from coursework.core.dice import Dice
from coursework.marking.results import Verdict
from coursework.robot.checks.case_files import find_cases, read_case, write_cases
from coursework.robot.checks.cases import INVALID_LINES, KINDS, generated
from coursework.robot.commands import command_on
from tests.robot.checks.samples import mark_of, run_of
from tests.robot.checks.student import FAULTS, play
from tests.support import FolderTest, run_cli


def contents(folder):
    files = Path(folder).rglob("*.txt")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class KindsTest(FolderTest):
    def test_each_kind_is_what_its_name_says(self):
        beyond = {"top": (0, -1), "bottom": (0, 10), "left": (1, -1), "right": (1, 10)}
        for seed in range(10):
            cases = {name: kind.make(Dice(seed, name)) for name, kind in KINDS.items()}
            runs = {kind: case.run for kind, case in cases.items()}
            self.assertEqual(
                [kind for kind, run in runs.items() if not run.crashed],
                ["clean-run", "invalid-lines", "blank-lines", "no-final-newline", "long", "crlf"],
            )
            for side, (axis, place) in beyond.items():
                self.assertEqual(runs[f"{side}-edge"].crash_square[axis], place)
            self.assertIn("obstacle", runs["obstacle"].crash_cause)
            for way in "up", "down", "left", "right":
                cause = runs[f"obstacle-{way}"].crash_cause
                self.assertRegex(cause, f"Move {way.title()} .* hits the obstacle")
            self.assertGreater(runs["long"].moves, 128)
            self.assertFalse(cases["restart"].again.run.crashed)
            self.assertNotEqual(cases["restart"].again.board, cases["restart"].board)
            self.assertEqual(runs["first-move"].steps, 1)
            for kind, left in ("last-move", 0), ("commands-left", 3), ("restart", 3):
                self.assertEqual(len(runs[kind].script.commands) - runs[kind].steps, left)
            for kind, count in ("invalid-lines", len(INVALID_LINES)), ("blank-lines", 3):
                lines = cases[kind].commands.splitlines()
                self.assertEqual([command_on(line) for line in lines[1:-1]].count(None), count)

    def test_invalid_lines_are_not_respellings(self):
        for line in INVALID_LINES:
            self.assertNotRegex(line.lower(), r"move\W*(up|down|left|right)")

    def test_every_fault_is_caught(self):
        for seed in range(3):
            cases = [kind.make(Dice(seed, name)) for name, kind in KINDS.items()]
            files = [(case.board, case.commands) for case in cases]
            for fault in FAULTS:
                verdicts = (
                    mark_of(play(board, commands, fault=fault)[0], commands, board).verdict
                    for board, commands in files
                )
                self.assertIn(Verdict.WRONG, verdicts, fault)


class WritingTest(FolderTest):
    def test_one_case_can_be_named_by_itself(self):
        write_cases(self.folder, 2)
        first, _ = find_cases(self.folder)
        self.assertEqual(find_cases(first), [first])

    def test_the_files_are_in_the_exact_format(self):
        self.assertEqual(write_cases(Path("new/cases")), 19)
        for place in find_cases(Path("new/cases")):
            board, commands = place / "board.txt", place / "commands.txt"
            end = "" if place.name == "012-no-final-newline" else "\n"
            self.assertTrue(re.fullmatch(rf"([_X]{{10}}\n){{9}}[_X]{{10}}{end}", board.read_text()))
            self.assertEqual(commands.read_text().endswith("\n"), bool(end))
            self.assertEqual(run_of(commands.read_text()).script.respelt.count, 0)
            expected = (place / "expected.txt").read_text()
            printed = run_cli("robot", "run", board, commands).out
            if place.name == "019-restart":
                printed += run_cli(
                    "robot", "run", place / "board2.txt", place / "commands2.txt"
                ).out
            self.assertEqual(expected, printed)
            self.assertEqual(b"\r\n" in board.read_bytes(), place.name == "018-crlf")

    def test_a_case_is_read_back_as_it_was_made(self):
        write_cases(self.folder)
        for place, (_, case) in zip(find_cases(self.folder), generated(19, 0), strict=True):
            read = read_case(place)
            self.assertEqual((read.board, read.commands), (case.board, case.commands))
            self.assertEqual(read.again and read.again.board, case.again and case.again.board)
            self.assertEqual(read.run.rows, case.run.rows)

    def test_a_program_gets_plain_files_however_a_case_was_saved(self):
        self.write("board.txt", "\ufeffMy board\n_,X\n_,_\n")
        self.write("commands.txt", "\ufeffMove Down\r\nJump")
        case = read_case(self.folder)
        self.assertEqual((case.board, case.commands), ("_X\n__\n", "Move Down\r\nJump"))

    def test_a_seed_always_gives_the_same_cases(self):
        for folder, seed in ("one", 7), ("same", 7), ("other", 8):
            outcome = run_cli("robot", "generate", folder, "--count", 2, "--seed", seed)
            self.assertEqual(outcome, (0, f"Wrote 2 test cases in {folder}\n", ""))
        self.assertEqual(contents("one"), contents("same"))
        self.assertNotEqual(contents("one"), contents("other"))
        self.assertEqual(
            contents("one")["001-clean-run/board.txt"][:22], b"___X__X_X_\n__________\n"
        )

    def test_more_cases_go_round_the_kinds_again(self):
        write_cases(self.folder, 20)
        files = contents(self.folder)
        self.assertNotEqual(files["020-clean-run/board.txt"], files["001-clean-run/board.txt"])

    def test_nothing_is_overwritten(self):
        (self.folder / "005-left-edge").mkdir()
        self.write("005-left-edge/board.txt", "mine")
        self.assertIn("already exists", self.refusal(write_cases, self.folder).cause)
        self.assertEqual(contents(self.folder), {"005-left-edge/board.txt": b"mine"})

    def test_refusals(self):
        for count in 0, -1, 1000:
            self.assertIn("from 1 to 999", self.refusal(write_cases, self.folder, count).cause)
        self.assertIn("cannot be made", self.refusal(write_cases, self.write("file", "")).cause)
        self.assertIn("no test cases", self.refusal(find_cases, self.folder).cause)
        self.assertIn("cannot be read", self.refusal(find_cases, Path("missing")).cause)
