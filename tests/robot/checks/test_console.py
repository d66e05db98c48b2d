import csv
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.robot.checks import student, talker
from tests.robot.checks.samples import BOARD, CLEAN, EDGE, OBSTACLE
from tests.support import LAUNCHER, FolderTest, run_cli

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

    def test_a_csv_file_opens_in_excel_and_the_marks_are_still_printed(self):
        self.write("李.txt", RIGHT_OUTPUT)
        for _ in range(2):
            status, out, _ = self.check("李.txt", "--csv-file", "marks.csv")
        self.assertEqual((status, out), (0, f"李.txt: right. {RIGHT_REASON}\n"))
        rows = f'\ufefffile,verdict,reason\r\n李.txt,right,"{RIGHT_REASON}"\r\n'
        self.assertEqual(Path("marks.csv").read_bytes(), rows.encode())

    def test_a_students_output_is_not_taken_for_the_csv_file(self):
        status, out, err = self.check("--csv-file", "good.txt", "bad.txt")
        self.assertEqual((status, out), (2, ""))
        self.assertIn("good.txt: This is not a CSV file", err)
        self.assertEqual(Path("good.txt").read_text(), RIGHT_OUTPUT)

    def test_a_zip_is_not_output(self):
        with zipfile.ZipFile("work.zip", "w") as archive:
            archive.writestr("out.txt", "\n" + RIGHT_OUTPUT)
        self.assertIn("cannot tell. This is a zip", self.check("work.zip").out)

    def test_a_closed_pipe_does_not_change_the_status(self):
        for files, status in (["good.txt"] * 2, 0), (["good.txt", "bad.txt"], 1):
            for form in [], ["--csv"]:
                reader, writer = os.pipe()
                os.close(reader)
                command = [sys.executable, LAUNCHER, "robot", "check", *self.files, *files, *form]
                done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=60)
                os.close(writer)
                self.assertEqual((done.returncode, done.stderr), (status, b""))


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

    def reason_for(self, commands, *habits, options=()):
        """The talker's line of the table for one case."""
        self.write("cases/edge/commands.txt", commands)
        out = self.grade(*options, "--", *PYTHON, talker.__file__, *habits).out
        return " ".join(out.splitlines()[1].split()[1:])

    def test_faults_that_saved_output_would_not_show(self):
        for habit, commands, reason in (
            ("retries the crash", OBSTACLE, "it goes on"),
            ("exits at a crash", OBSTACLE, "offer to quit or restart, but the program ended"),
            ("never asks", CLEAN, "offer to quit or restart, but the program ended"),
            ("loses the top row", "Move Right\n", "lost their top row"),
            ("throws at junk", CLEAN, r"KeyError: 'Jump' \(talker.py, line \d+\)"),
            ("throws at the edge", EDGE, r"IndexError: no such row \(talker.py, line \d+\)"),
            ("stops at junk", CLEAN, 'invalid line 3, "Jump"'),
            ("floods at junk", CLEAN, 'invalid line 3, "Jump".*printed without end'),
        ):
            with self.subTest(habit):
                self.assertRegex(self.reason_for(commands, habit), f"^wrong .*{reason}")

    def test_harmless_ways_of_reading_and_drawing(self):
        for habit in "dot slash", "greedy", "symbols", "commands first":
            with self.subTest(habit):
                self.assertEqual(self.reason_for(EDGE, habit), f"right {RIGHT_REASON}")

    def test_given_answers_are_typed_only_as_far_as_the_run(self):
        answers = "--answers", r"3\n{board}\n2\n{commands}\n4\n1"
        self.assertEqual(self.reason_for(EDGE, "menu", options=answers), f"right {RIGHT_REASON}")

    def test_a_program_that_reads_all_its_input_first(self):
        code = f"import sys; sys.stdin.read(); print({RIGHT_OUTPUT!r})"
        self.assertEqual(self.grade("--", *PYTHON, "-c", code).status, 0)

    def test_a_second_run(self):
        self.write("cases/edge/board2.txt", BOARD.replace("X", "_"))
        self.write("cases/edge/commands2.txt", "Move Right\nMove Right\n")
        self.assertEqual(self.reason_for(EDGE), "right In the second run: 2 moves shown correctly.")
        self.assertIn(
            "wrong The second run starts in the wrong", self.reason_for(EDGE, "old square")
        )

    def test_a_program_gets_only_copies_of_the_two_files(self):
        self.write("cases/edge/expected.txt", RIGHT_OUTPUT)
        before = {path: path.read_bytes() for path in self.folder.rglob("*.txt")}
        self.assertRegex(self.reason_for(EDGE, "empties files"), "^wrong")
        code = "import os; print(sorted(os.listdir(os.path.dirname(input('Board?')))))"
        out = self.grade("--", *PYTHON, "-c", code).out
        self.assertIn("['board.txt', 'robotCommands.txt']", out)
        self.assertEqual({path: path.read_bytes() for path in self.folder.rglob("*.txt")}, before)

    def test_a_folder_with_an_awkward_name_and_a_byte_order_mark(self):
        self.add_case("José García/cases/edge", EDGE)
        self.write("José García/cases/edge/board.txt", "\ufeff" + BOARD)
        os.chdir("José García")
        self.assertEqual(
            self.grade("--csv-file", "m.csv", "--", *PYTHON, talker.__file__).status, 0
        )
        self.assertEqual(sorted(os.listdir()), ["cases", "m.csv"])

    def test_a_program_that_is_only_slow_is_not_wrong(self):
        out = self.grade("--timeout", 0.05, "--", *PYTHON, "-c", "import time; time.sleep(60)").out
        self.assertIn("cannot tell  No 4×6 board was found before the program was stopped", out)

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
