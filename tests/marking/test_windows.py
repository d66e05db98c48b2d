from pathlib import Path
from threading import Event
from unittest import mock

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.marking.checks import Check
from coursework.marking.view.class_window import ClassWindow
from coursework.marking.view.menu import assignment_menu
from coursework.marking.view.trial_window import TrialWindow
from coursework.ui.shell.work_window import WorkWindow
from tests.marking import toy
from tests.marking.toy import files_in, read_marks, write_files
from tests.support import run_cli

CLASS = {
    "student1/counter.py": toy.RIGHT,
    "student2/counter.py": toy.FORGETS,
    "student3/report.pdf": "",
    "student4/counter.py": toy.BROKEN,
    "notes.txt": "",
}


class ToyWindow(WorkWindow):
    NAME = "Toy"

    def __init__(self, desktop):
        super().__init__(desktop)
        self.add_menus([], assignment_menu(self.shell, "toy"))


class ToyTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.viewer = toy.install(self)

    def hold_last_check(self):
        """Work that forgets its count waits in the last check until the event is set."""
        release = Event()
        self.addCleanup(release.set)

        def wait(work):
            if toy.FORGETS in work.submission.sources.values():
                release.wait()

        checks = [*toy.checks(0)[:3], Check("clears", "Waits", wait)]
        toy.install(self, toy.TOY._replace(checks=lambda _: checks))
        return release

    def settle(self):
        self.wait_for(lambda: not self.window.poller.is_running and not self.window.is_busy(), 60)

    def assert_fits_at_every_size(self):
        for percent in (100, 200):
            self.window.shell.change_settings(text_size=percent)
            self.resize(1000, 640)
            self.wait_until_idle()
            self.assert_nothing_is_clipped()


class TrialWindowTest(ToyTest):
    def open_on(self, code):
        self.use(TrialWindow(self.desktop, "toy"))
        self.pick_files(self.write("counter.py", code))
        self.click_button("Zip or file…")

    def test_from_the_starter_to_its_checks(self):
        write_files("starter", {"python/counter.py": toy.FORGETS, "java/Counter.java": ""})
        app = self.use(ToyWindow(self.desktop))
        self.pick_files(self.folder / "work")
        self.choose("Assignment", "Get the starter", "Python…")
        self.assertEqual(list(files_in("work")), ["counter.py"])
        for _ in range(2):
            self.use(app)
            self.choose("Assignment", "Test my code…")
            self.use(self.desktop.windows[-1])
            self.settle()
        self.assertEqual(len(self.desktop.windows), 2)
        self.assert_shows("Counter · work", "3 of 10", "The count is forgotten", "2 other checks")

    def test_it_opens_with_the_checks_and_a_warning(self):
        self.use(TrialWindow(self.desktop, "toy"))
        self.assert_shows("Small amounts add up", "not a sandbox")
        self.assertFalse(self.is_offered("Assignment", "Run again"))
        self.assert_fits_at_every_size()

    def test_checks_show_as_they_finish_and_f5_runs_the_saved_code(self):
        self.hold_last_check()
        self.open_on(toy.FORGETS)
        self.wait_for(lambda: "1 right, 2 wrong" in self.text_of(), 60)
        self.assert_shows("Testing…")
        self.write("counter.py", toy.RIGHT)
        self.press("F5")
        self.settle()
        self.assert_shows("10 of 10", "4 right, 0 wrong")
        self.assert_hides("forgotten")

    def test_a_failed_check_opens_in_the_apps_viewer(self):
        self.open_on(toy.FORGETS)
        self.settle()
        self.assert_fits_at_every_size()
        self.click_button("Show on the bench")
        _, code, result, who = self.viewer.call_args.args
        self.assertEqual((code, who), (self.folder / "counter.py", "counter.py"))
        self.assertEqual(result.replay.data, {"amount": 1})

    def test_each_check_of_a_fault_can_be_seen(self):
        self.open_on(toy.FORGETS)
        self.settle()
        self.press("Down", "Down")
        self.assert_shows("Expected: 2000.")
        self.click_button("Next")
        self.assert_shows("Expected: 2.")
        self.press("Return")
        self.click_button("Show on the bench")
        self.assertEqual(self.viewer.call_args.args[2].replay.data, {"amount": 1000})


class ClassWindowTest(ToyTest):
    def mark(self):
        self.use(ClassWindow(self.desktop, "toy"))
        self.pick_files(write_files(self.folder / "class", CLASS))
        self.click_button("Folder…")
        self.click_button("Mark the class")

    def reopen(self):
        write_files("class", CLASS)
        run_cli("toy", "mark", "class", "--out", "out")
        self.use(ClassWindow(self.desktop, "toy"))
        self.pick_files(self.folder / "out")
        self.press("Mod-o")
        self.settle()

    def listed(self):
        return "".join(row.student.name[-1] for row in self.window.roster.listed)

    def test_the_form_warns_and_refuses_what_it_cannot_use(self):
        self.use(ClassWindow(self.desktop, "toy"))
        self.assert_shows("with your own rights")
        self.click_button("Mark the class")
        self.assert_shows("Choose the class's download")
        self.window.form.download.focus_force()
        self.type("nowhere")
        self.settle()
        self.assert_shows("no such file")
        self.window.form.seed.focus_force()
        self.type("x")
        self.assert_shows("whole number")
        self.assert_fits_at_every_size()

    def test_the_table_fills_and_can_be_cancelled_and_gone_on_with(self):
        release = self.hold_last_check()
        self.mark()
        self.wait_for(lambda: self.window.roster.rows and self.window.roster.rows[0].is_marked, 60)
        self.assert_shows("10 of 10", "to go", "of 4 done")
        self.press("Escape")
        self.assertEqual(
            read_marks("class-toy-marks")["student2"]["needs a look"], "Not marked yet."
        )
        release.set()
        self.click_button("Go on marking")
        self.settle()
        self.assert_shows("4 students · 2 marked · 2 need a look", "Commonest fault", "notes.txt")
        self.assertEqual(read_marks("class-toy-marks")["student2"]["points"], "3")

    def test_sorting_filtering_and_finding(self):
        self.reopen()
        table = self.window.table
        for expected in ("3421", "1243"):
            self.click(table, table.winfo_width() - 30, 5)
            self.assertEqual(self.listed(), expected)
        self.choose("Assignment", "Sort by", "Builds")
        self.assertEqual(self.listed(), "4312")
        self.choose("Assignment", "Show", "Need a look")
        self.assertEqual(self.listed(), "43")
        self.press("Mod-f")
        self.type("DENT2")
        self.assertEqual(self.listed(), "2")
        self.press("Mod-f")
        self.type("nobody")
        self.press("Down", "n")
        self.assert_shows("Nobody")

    def test_a_students_faults_output_and_replay(self):
        self.reopen()
        self.press("n")
        self.assert_shows("STUDENT3", "no Python or Java source")
        self.press("n", "n", "Up")
        self.assert_shows(
            "STUDENT2 · PYTHON", "3 of 10", "adds-small, and 1 more check", "Expected: 2."
        )
        self.assert_fits_at_every_size()
        self.click_button("Show on the bench")
        _, code, result, who = self.viewer.call_args.args
        self.assertEqual((list(files_in(code)), who), (["counter.py"], "student2"))
        self.assertEqual((result.replay.data, result.output), ({"amount": 1}, "count: 1\n"))
        for label, text in (("Output", "count: 1"), ("Feedback", "feedback for student2")):
            self.click_button(label)
            self.assertIn(text, self.text_of(self.desktop.windows[-1]))
        with mock.patch("coursework.marking.view.class_window.open_folder") as opener:
            self.click_button("Open the results")
        opener.assert_called_once_with(self.folder / "out")

    def test_the_faults_scroll_by_key_and_start_at_the_top_for_each_student(self):
        self.reopen()
        self.press("Down")
        self.assert_fits_at_every_size()
        self.resize(1000, 500)
        pane = self.window.shell.panes[0]
        self.press(*["Right"] * 20)
        button = self.button("Output")
        self.assertLess(button.winfo_rooty(), pane.winfo_rooty() + pane.winfo_height())
        self.assertLess(pane.content.winfo_rooty(), pane.winfo_rooty())
        self.press("Down")
        self.assertEqual(pane.content.winfo_rooty(), pane.winfo_rooty())

    def test_edited_marks_are_replaced_only_when_the_user_says_so(self):
        self.reopen()
        self.write("out/marks.csv", "edited")
        for answer, is_kept in (("Cancel", True), ("Replace", False)):
            self.answers = [answer]
            self.press("F5")
            self.settle()
            self.assertEqual(Path("out/marks.csv").read_bytes() == b"edited", is_kept)

    def test_closing_stops_the_run_and_writes_what_is_done(self):
        self.hold_last_check()
        self.mark()
        self.wait_for(lambda: self.window.roster.rows and self.window.roster.rows[0].is_marked, 60)
        self.press("Mod-w")
        self.assertEqual(read_marks("class-toy-marks")["student1"]["points"], "10")
