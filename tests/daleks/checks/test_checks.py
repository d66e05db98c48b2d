import shutil
from pathlib import Path

from coursework.daleks.checks.assignment import ASSIGNMENT
from coursework.daleks.checks.whole_turn import CASES, HEX, listed, position_of
from coursework.daleks.rules import take_turn
from coursework.marking.runner import run_checks
from tests.jdk import needs_jdk
from tests.support import FolderTest, run_cli, run_python

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = ["builds", "player-moves", "chaser-steps", "whole-turn"]

# The check that must notice, the words that it must use, and the change to the right solution.
FAULTS = (
    ("builds", "does not build", "turn.py", "def meet(", "def meet(("),
    ("player-moves", "does not build", "doctor.py", "def move(", "def move(("),
    ("player-moves", "not where it was put", "doctor.py", "return self.col", "return self.row"),
    ("player-moves", "does not step", "doctor.py", "> 1 or", ">= 1 or"),
    ("player-moves", "does not teleport", "doctor.py", "abs(row - self.row)", "row - self.row"),
    ("player-moves", "does not teleport", "doctor.py", "> 1 or", "> 1 and"),
    ("player-moves", "off the board", "doctor.py", "SIZE = 20", "SIZE = 21"),
    ("player-moves", "off the board", "doctor.py", "SIZE = 20", "SIZE = 13"),
    ("player-moves", "none in row 19", "doctor.py", "SIZE = 20", "SIZE = 19"),
    ("player-moves", "none in row 0", "doctor.py", "randrange(SIZE)", "randrange(1, SIZE)"),
    ("player-moves", "only a few", "doctor.py", ", col = random.randrange(SIZE),", " = col ="),
    ("chaser-steps", "wrong square", "dalek.py", "col() - self.col", "row() - self.col"),
    ("chaser-steps", "crashed", "dalek.py", "self.crashed = True", "crashed = True"),
    ("chaser-steps", "NameError", "dalek.py", "+= sign(", "+= sine("),
    ("whole-turn", "a clump is in the way", "turn.py",
     "if not dalek.has_crashed():", "if True:"),
    ("whole-turn", "three magnets", "turn.py",
     " if other is not dalek)", ") and sum(meet(dalek, each) for each in daleks) == 2"),
    ("whole-turn", "two reach Hex", "turn.py",
     "meet(dalek, doctor)", "meet(dalek, doctor) and not dalek.crashed"),
    ("whole-turn", "two magnets meet", "turn.py",
     "(doctor)\n    for dalek in daleks:\n", "(doctor)\n"),
)  # fmt: skip


class ChecksTest(FolderTest):
    def solution(self, language, *changes):
        folder = self.folder / "work"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(
            SAMPLES / language, folder, copy_function=shutil.copyfile
        )  # Wine lacks copy2
        for name, old, new in changes:
            text = (folder / name).read_text()
            self.assertIn(old, text)
            (folder / name).write_text(text.replace(old, new))
        return folder

    def verdicts(self, folder, seed=0):
        results = run_checks(ASSIGNMENT.checks(seed), folder)
        self.assertEqual(list(results), NAMES)
        self.points = ASSIGNMENT.rubric.score(results).points
        return [result.verdict.value for result in results.values()]

    def test_a_right_python_solution_has_full_marks(self):
        self.assertEqual(self.verdicts(SAMPLES / "python", seed=7), ["right"] * 4)
        self.assertEqual(self.points, 100)

    def test_each_fault_is_named_by_its_check(self):
        for name, words, *change in FAULTS:
            with self.subTest(change):
                checks = [check for check in ASSIGNMENT.checks(0) if check.name == name]
                result = run_checks(checks, self.solution("python", change))[name]
                self.assertEqual(result.verdict.value, "wrong", result.reason)
                self.assertIn(words, result.reason)

    def test_other_names_and_a_smaller_board_are_right(self):
        folder = self.solution("python", ("doctor.py", "SIZE = 20", "SIZE = 12"))
        for file in folder.glob("*.py"):
            text = file.read_text().replace("row", "y").replace("col", "x")
            file.write_text(text.replace("Dalek", "Magnet").replace("captured", "Caught"))
        self.assertEqual(self.verdicts(folder), ["right"] * 4)

    def test_what_cannot_be_found_leaves_the_points_to_a_person(self):
        folder = self.solution("python", ("doctor.py", "def move(", "def hop("))
        (folder / "turn.py").unlink()
        self.assertEqual(self.verdicts(folder), ["right", "cannot tell", "right", "cannot tell"])
        self.assertIsNone(self.points)

    @needs_jdk
    def test_a_right_java_solution_needs_no_board_from_the_course(self):
        folder = self.solution("java", ("Turn.java", "static String", "String"))
        (folder / "CatchGame.java").write_text("public class CatchGame { Board board; }")
        self.assertEqual(self.verdicts(folder), ["wrong", "right", "right", "right"])
        self.assertEqual(self.points, 100)

    @needs_jdk
    def test_faults_in_java(self):
        folder = self.solution(
            "java",
            ("Doctor.java", "> 1 ||", "> 2 ||"),
            ("Dalek.java", "private boolean", "static boolean"),
        )
        self.assertEqual(self.verdicts(folder), ["right", "wrong", "wrong", "cannot tell"])
        self.assertEqual(self.points, 0)


class StarterTest(FolderTest):
    def assert_builds_and_fails(self, language):
        self.assertEqual(run_cli("daleks", "start", "work", "--language", language).status, 0)
        status, out, _ = run_cli("daleks", "test", "work")
        self.assertEqual(status, 1)
        for line in (
            "builds: right",
            "player-moves: wrong",
            "chaser-steps: wrong",
            "must keep its row",
        ):
            self.assertIn(line, out)

    def test_python(self):
        self.assert_builds_and_fails("python")
        for file in (SAMPLES / "python").glob("*.py"):
            shutil.copy(file, "work")
        game = run_python("work/chase.py", input="3 4\nstop\n")
        self.assertEqual((game.status, game.err), (0, ""))
        self.assertIn(" H", game.out)
        contest = run_cli("daleks", "autoplay", "--games=1", "--player", "work/player.py")
        self.assertRegex(contest.out, r" 0   work/player.py\n$")

    @needs_jdk
    def test_java(self):
        self.assert_builds_and_fails("java")

    def test_the_examples_are_what_the_rules_do(self):
        examples = (ASSIGNMENT.starter / "example-turns.txt").read_text(encoding="utf-8")
        for case, example in zip(CASES, examples.split("\n\n")[1:], strict=True):
            before = position_of(case)
            after = take_turn(before, HEX)
            for position in [before] if after.is_captured else [before, after]:
                self.assertIn(listed(position.daleks, position.wrecks), example)
            self.assertIn(after.outcome.value, example)
