import csv
import sys
from pathlib import Path

from tests.robot.checks import student
from tests.robot.checks.samples import BOARD, CLEAN, EDGE
from tests.support import FolderTest, run_cli

PYTHON = (sys.executable, "-S")
RIGHT_OUTPUT = student.play(BOARD, EDGE)[0]
RIGHT_REASON = "1 move shown correctly, and the crash at Command 1."


class CheckTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.files = self.write("board.txt", BOARD), self.write("commands.txt", EDGE)
        self.write("good.txt", RIGHT_OUTPUT)
        self.write("bad.txt", student.play(BOARD, EDGE, fault="wraps")[0])

    def check(self, *arguments, typed=""):
        return run_cli("robot", "check", *self.files, *arguments, typed=typed)

    def test_right(self):
        self.assertEqual(self.check("good.txt"), (0, f"good.txt: right. {RIGHT_REASON}\n", ""))

    def test_standard_input(self):
        self.assertEqual(self.check("-", typed=RIGHT_OUTPUT).out, f"-: right. {RIGHT_REASON}\n")

    def test_wrong_and_cannot_tell_are_negative_answers(self):
        self.assertEqual(self.check("bad.txt", "good.txt").status, 1)
        self.assertEqual(self.check("-").status, 1)

    def test_an_unreadable_file_does_not_stop_the_rest(self):
        status, out, _ = self.check("missing.txt", "bad.txt", "good.txt")
        missing, bad, good = out.splitlines()
        self.assertEqual(missing, "missing.txt: cannot tell. There is no such file.")
        self.assertRegex(bad, "^bad.txt: wrong. Command 1, Move Left on line 2, leaves the board")
        self.assertEqual((status, good), (2, f"good.txt: right. {RIGHT_REASON}"))

    def test_csv(self):
        self.write("=1+1,a.txt", RIGHT_OUTPUT)
        rows = list(csv.reader(self.check("=1+1,a.txt", "--csv").out.splitlines()))
        self.assertEqual(
            rows, [["file", "verdict", "reason"], ["'=1+1,a.txt", "right", RIGHT_REASON]]
        )


class GradeTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.add_case("cases/edge", EDGE)
        self.write("robot.py", Path(student.__file__).read_bytes())

    def add_case(self, name, commands):
        (self.folder / name).mkdir(parents=True)
        self.write(f"{name}/board.txt", BOARD)
        self.write(f"{name}/commands.txt", commands)

    def grade(self, *arguments):
        return run_cli("robot", "grade", "cases", *arguments)

    def test_the_table_for_a_program_in_the_current_folder(self):
        self.add_case("cases/clean", CLEAN)
        table = (
            "Case   Verdict      Reason\n"
            "clean  right        6 moves shown correctly.\n"
            f"edge   right        {RIGHT_REASON}\n"
        )
        summary = "2 cases: 2 right, 0 wrong, 0 cannot tell.\n"
        self.assertEqual(self.grade("--", *PYTHON, "robot.py"), (0, table, summary))

    def test_a_faulty_program_as_csv(self):
        status, out, _ = self.grade("--csv", "--", *PYTHON, "robot.py", "wraps")
        rows = [row[:2] for row in csv.reader(out.splitlines())]
        self.assertEqual((status, rows), (1, [["case", "verdict"], ["edge", "wrong"]]))

    def test_other_answers(self):
        code = "import sys; print([line.strip()[-9:] for line in sys.stdin])"
        out = self.grade("--answers", r"1\n{commands}\n{board}", "--", *PYTHON, "-c", code).out
        self.assertIn("cannot tell  No 4×6 board was found.", out)
        self.assertIn("['1', 'mands.txt', 'board.txt']", out)

    def test_the_name_of_a_case_is_not_the_programs_own_word(self):
        Path("cases/edge").rename("cases/it crashed here")
        output = student.play(BOARD, EDGE, fault="says out of bounds")[0]
        out = self.grade("--", *PYTHON, "-c", f"print({output!r}, 'Ran', input())").out
        self.assertIn('does not say "crash"', out)

    def test_bad_usage(self):
        for options, advice in (
            (("--timeout", "0"), "above 0"),
            (("--timeout", "nan"), "above 0"),
            (("--answers", "true"), "both files"),
            (("--answers", "{board}{commands}" + "y" * 5000), "4,000 bytes"),
        ):
            status, out, err = self.grade(*options, "--", "program")
            self.assertEqual((status, out), (2, ""))
            self.assertIn(advice, err)

    def test_a_broken_case_is_found_before_anything_runs(self):
        self.add_case("cases/last", CLEAN)
        self.write("cases/last/board.txt", "_?\n")
        status, out, err = self.grade("--", *PYTHON, "robot.py")
        self.assertEqual((status, out), (2, ""))
        self.assertIn("board.txt, line 1, column 2", err)
