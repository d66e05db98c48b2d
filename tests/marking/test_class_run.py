import os
import shutil
import tempfile
from pathlib import Path
from threading import Event
from unittest import mock

from coursework.core.errors import InputError
from coursework.marking.checks import Check
from coursework.marking.class_run import ClassRun
from coursework.marking.folder import ResultsFolder, read_index
from coursework.marking.reports import read_report
from coursework.probe.errors import NoJdkError
from tests.marking import toy
from tests.marking.toy import files_in, read_marks, write_files, zipped
from tests.support import FORMATS, FolderTest, run_cli

CLASS = {
    "student001_1001_501_counter.py": toy.RIGHT,
    "student002_LATE_1002_502_work.zip": zipped({"src/counter.py": toy.FORGETS}),
    "student003_1003_503_counter.py": toy.BROKEN,
    "student004_1004_504_report.pdf": "",
    "student005_1005_505_counter.py": toy.NO_CLEAR,
    "student006_1006_506_counter.py": toy.RAISES.replace("+=", "="),
    "=学生_1007_507_counter.py": toy.RIGHT,
    "notes.txt": "",
}


class MarkingTest(FolderTest):
    def setUp(self):
        super().setUp()
        toy.install(self)
        write_files("class", {"a/counter.py": toy.RIGHT, "b/counter.py": toy.FORGETS})

    def mark(self, *options, download="class"):
        return run_cli("toy", "mark", download, "--out", "out", *options)

    def points(self):
        return [row["points"] for row in read_marks("out").values()]


class ResultsTest(MarkingTest):
    def test_a_mixed_class(self):
        download = self.write("class.zip", data := zipped(CLASS))
        status, out, _ = self.mark(download=download)
        self.assertEqual((status, download.read_bytes()), (0, data))

        marks = read_marks("out")
        heading = "student,id,points,out of,needs a look,builds,adds-small,adds-large,clears"
        self.assertEqual(",".join(marks["student001"]), heading)
        row = "student002,1002,3,10,Handed in late.,right,wrong,wrong,right"
        self.assertEqual(",".join(marks["student002"].values()), row)
        self.assertEqual(self.points(), ["10", "10", "3", "0", "", "", "0"])
        self.assertIn("'=学生", marks)
        looks = {name[-1]: row["needs a look"] for name, row in marks.items()}
        self.assertRegex(looks["3"], "does not build.*counter.py, line 5")
        self.assertIn("no Python or Java source", looks["4"])
        self.assertRegex(looks["5"], "^clears: ")
        self.assertEqual((looks["1"], looks["6"]), ("", ""))

        summary = Path("out/summary.txt").read_text(encoding="utf-8")
        self.assertIn(summary, out)
        self.assertRegex(summary, r"each:\n +2  The count is forgotten\n +1  ")
        self.assertRegex(summary, "nobody.*\n  notes.txt")

        files = files_in("out/students/student006_1006")
        feedback = files["feedback.txt"].decode()
        self.assertRegex(
            feedback,
            r"(?s)0 of 10.*1\. The count is forgotten.*output/adds-small.txt"
            r".*The same in adds-large.*2\. .*ZeroDivisionError.*counter.py, line 10",
        )
        self.assertEqual(files["output/adds-small.txt"], b"count: 1\n")
        self.assertIn("code/counter.py", files)
        for name, content in files_in("out/students").items():
            self.assertNotIn(os.fsencode(tempfile.gettempdir()), content, name)

    def test_the_same_seed_gives_the_same_files(self):
        self.mark("--seed", 9)
        first = files_in("out")
        shutil.rmtree("out")
        self.mark("--seed", 9)
        self.assertEqual(files_in("out"), first)
        self.assertIn(b"add(10)", first["students/b/feedback.txt"])

    def test_the_results_cannot_go_into_the_download(self):
        status, _, err = run_cli("toy", "mark", "class", "--out", "class/out")
        self.assertEqual((status, sorted(os.listdir("class"))), (2, ["a", "b"]))
        self.assertIn("outside the download", err)

    def test_the_download_cannot_be_where_the_students_results_go(self):
        before = files_in(write_files("out/students", {"a/counter.py": toy.RIGHT}))
        self.assertEqual(self.mark("--overwrite", download="out/students").status, 2)
        self.assertEqual(files_in("out/students"), before)

    def test_stored_results_of_version_1_open(self):
        place = write_files("out", {"students/student001_1001/": ""})
        shutil.copy(FORMATS / "marking-1.json", place / "marking.json")
        shutil.copy(FORMATS / "results-1.json", place / "students/student001_1001/results.json")
        first, second = ResultsFolder(place).rows(toy.TOY)
        self.assertEqual((first.points, first.look), (3, "Handed in late."))
        self.assertEqual(first.causes, ("the count is forgotten",))
        self.assertFalse(second.is_marked)

    def test_damaged_results(self):
        self.assert_survives_damage(read_index, (FORMATS / "marking-1.json").read_bytes())
        self.mark()
        self.write("out/students/a/results.json", "{")
        self.refusal(read_report, Path("out/students/a"))
        self.assertEqual(self.mark().status, 2)  # nothing now says that its feedback is unedited
        self.assertIn("Marking 1 student", self.mark("--overwrite").err)


class GoingOnTest(MarkingTest):
    def test_only_new_and_changed_work_is_marked_again(self):
        self.mark("--seed", 3)
        self.write("out/students/a/feedback.txt", "Well done.")
        write_files("class", {"b/counter.py": toy.RIGHT, "c/counter.py": toy.FORGETS})
        err = self.mark().err
        self.assertRegex(err, "Keeping 1 student.*\nMarking 2 students")
        self.assertEqual(self.points(), ["10", "10", "3"])
        self.assertEqual(Path("out/students/a/feedback.txt").read_text(), "Well done.")
        self.assertFalse(Path("out/students/b/output").exists())
        self.assertIn("add(4)", Path("out/students/c/feedback.txt").read_text())

    def test_a_stopped_run_keeps_what_is_finished(self):
        release = Event()

        def wait_for_b(work):
            if toy.FORGETS in work.submission.sources.values():
                release.wait()

        checks = [*toy.checks(0)[:3], Check("clears", "Waits", wait_for_b)]
        run = ClassRun(toy.TOY._replace(checks=lambda _: checks), Path("class"), Path("out"), None)
        run.start()
        self.assertTrue(run.collect(wait=60))
        self.assertRegex(run.progress(), "^1 of 2 done")
        self.assertIn("Another run", self.mark().err)
        run.finish()
        release.set()
        run.wait()
        self.assertEqual(self.points(), ["10", ""])
        self.assertEqual(read_marks("out")["b"]["needs a look"], "Not marked yet.")
        self.assertEqual(os.listdir("out/students"), ["a"])
        self.assertIn("Keeping 1 student", self.mark().err)
        self.assertEqual(self.points(), ["10", "3"])

    def test_java_is_tried_again_once_there_is_a_jdk(self):
        with mock.patch("coursework.marking.runner.open_submission", side_effect=NoJdkError):
            self.mark()
        self.assertEqual(self.points(), ["", ""])
        self.assertIn("JDK", read_marks("out")["a"]["needs a look"])
        self.mark()
        self.assertEqual(self.points(), ["10", "3"])

    def test_work_that_would_not_open_is_tried_again_unless_it_has_been_seen_to(self):
        full = InputError("The disk is full.")
        with mock.patch("coursework.marking.runner.open_submission", side_effect=full):
            self.mark()
        self.write("out/students/a/feedback.txt", "Marked by hand.")
        self.assertEqual((self.mark().status, self.points()), (0, ["", "3"]))


class NothingIsLostTest(MarkingTest):
    def assert_refused(self, reason, *options):
        before = files_in("out")
        status, _, err = self.mark(*options)
        self.assertEqual((status, files_in("out")), (2, before))
        self.assertIn(reason, err)
        self.assertEqual(self.mark(*options, "--overwrite").status, 0)
        self.assertNotEqual(files_in("out"), before)

    def test_edited_tables(self):
        self.mark()
        for name in ("marks.csv", "summary.txt"):
            self.write(f"out/{name}", "edited")
            self.assert_refused(name)

    def test_somebody_elses_marks(self):
        write_files("out", {"marks.csv": "theirs"})
        self.assert_refused("marks.csv")

    def test_edits_and_additions_for_a_student_who_is_to_be_marked_again(self):
        self.mark()
        for number, name in enumerate(("feedback.txt", "code/counter.py", "my notes.txt")):
            self.write(f"out/students/a/{name}", "edited")
            self.write("class/a/counter.py", toy.RIGHT + "\n" * (number + 1))
            self.assert_refused(f"students/a/{name}")

    def test_another_seed_or_class(self):
        self.mark()
        self.assert_refused("for seed 0", "--seed", 1)
        shutil.rmtree("class/a")
        self.assert_refused("1 student that this download has not")

    def test_feedback_edited_while_its_student_is_marked_again(self):
        self.mark()
        self.write("class/a/counter.py", toy.FORGETS)
        run = ClassRun(toy.TOY, Path("class"), Path("out"), None)
        feedback = self.write("out/students/a/feedback.txt", "edited")
        run.start()
        self.assertIn("edited during", self.refusal(run.collect, 60).cause)
        run.finish()
        run.wait()
        self.assertEqual(feedback.read_text(), "edited")

    def test_an_edit_during_the_run(self):
        run = ClassRun(toy.TOY, Path("class"), Path("out"), None)
        run.start()
        self.write("out/marks.csv", "edited")
        self.assertIn("edited during", self.refusal(run.finish).cause)
        run.wait()
        self.assertEqual(Path("out/marks.csv").read_text(), "edited")
