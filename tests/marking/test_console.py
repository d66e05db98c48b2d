import json
from pathlib import Path
from unittest import mock

from coursework.marking.checks import Check
from coursework.probe.errors import NoJdkError
from tests.marking import toy
from tests.marking.toy import files_in, write_files
from tests.support import FolderTest, run_cli


class TestCommandTest(FolderTest):
    def setUp(self):
        super().setUp()
        toy.install(self)

    def run_on(self, code, *options):
        return run_cli("toy", "test", self.write("counter.py", code), *options)

    def test_a_line_for_each_check(self):
        status, out, err = self.run_on(toy.RIGHT)
        self.assertEqual((status, len(out.splitlines())), (0, 4))
        self.assertIn("clears: right. A counter can be cleared.\n", out)
        self.assertEqual(err, "4 checks: 4 right, 0 wrong, 0 cannot tell. Points: 10 of 10.\n")

    def test_a_failure_says_what_was_done_and_why(self):
        status, out, _ = self.run_on(toy.FORGETS, "--seed", 4)
        self.assertEqual(status, 1)
        self.assertIn(
            "adds-small: wrong. The count is forgotten. Did: add(5), add(5). Expected: 10. Got: 5."
            " Likely cause: It uses = where it needs +=.\n",
            out,
        )

    def test_an_exception_has_the_students_file_and_line(self):
        line = self.run_on(toy.RAISES).out.splitlines()[-1]
        self.assertRegex(line, "clears: wrong.*ZeroDivisionError.*counter.py, line 10")

    def test_what_cannot_be_found_is_cannot_tell(self):
        _, out, err = self.run_on(toy.NO_CLEAR)
        self.assertRegex(out, "clears: cannot tell.*clear")
        self.assertIn("Points: 7 to 10 of 10", err)

    def test_code_that_does_not_build_is_worth_nothing(self):
        _, out, err = self.run_on(toy.BROKEN)
        self.assertRegex(out, "builds: wrong.*counter.py, line 5")
        self.assertEqual(out.count("cannot tell. Not run"), 3)
        self.assertIn("Points: 0 of 10", err)

    def test_a_fault_in_a_check_is_not_the_students(self):
        faulty = Check("clears", "Fails", lambda _: {}["oops"])
        toy.install(self, toy.TOY._replace(checks=lambda seed: [*toy.checks(seed)[:3], faulty]))
        self.assertIn("clears: cannot tell. Coursework could not", self.run_on(toy.RIGHT).out)

    def test_gradescope(self):
        report = json.loads(self.run_on(toy.RAISES, "--json").out)
        self.assertEqual(report["score"], 7)
        statuses = {test["name"]: test["status"] for test in report["tests"]}
        self.assertEqual((statuses["adds-small"], statuses["clears"]), ("passed", "failed"))
        doubtful = json.loads(self.run_on(toy.NO_CLEAR, "--json").out)
        self.assertIn("could rise to 10", doubtful["output"])

    def test_without_a_jdk_one_line_says_so_and_there_is_no_score(self):
        with mock.patch("coursework.marking.runner.open_submission", side_effect=NoJdkError):
            out, report = self.run_on("").out, json.loads(self.run_on("", "--json").out)
        self.assertEqual(out.count(": cannot tell"), 4)
        self.assertEqual(sum("JDK" in line for line in out.splitlines()), 1)
        self.assertNotIn('"score"', json.dumps(report))

    def test_a_missing_submission_is_bad_input(self):
        self.assertEqual(
            run_cli("toy", "test", "nowhere")[::2],
            (2, "nowhere: There is no such file or folder.\n"),
        )

    def test_help_says_that_it_is_no_sandbox(self):
        for command in ("test", "mark"):
            self.assertIn("not a sandbox", run_cli("toy", command, "--help").out)


class StartCommandTest(FolderTest):
    def setUp(self):
        super().setUp()
        toy.install(self)
        names = ["TASK.md", "examples/a.txt", "java/A.java", "python/a.py.template"]
        write_files("starter", dict.fromkeys([*names, "python/__pycache__/a.pyc"], "ours"))

    def test_each_language_gets_its_own_code_and_the_shared_files(self):
        self.assertEqual(run_cli("toy", "start", "a/b").status, 0)
        self.assertEqual(sorted(files_in("a/b")), ["TASK.md", "a.py", "examples/a.txt"])
        run_cli("toy", "start", "c", "--language", "Java")
        self.assertEqual(sorted(files_in("c")), ["A.java", "TASK.md", "examples/a.txt"])

    def test_a_students_work_is_never_overwritten(self):
        write_files("work", {"a.py": "theirs"})
        self.assertIn("Left as they were: a.py", run_cli("toy", "start", "work").out)
        self.assertEqual(Path("work/a.py").read_text(), "theirs")
        self.assertEqual(len(files_in("work")), 3)

    def test_a_file_in_the_way(self):
        status, _, err = run_cli("toy", "start", self.write("work", "theirs"))
        self.assertEqual(status, 2)
        self.assertIn("cannot be written", err)
