"""The demo player, the stage and the code view, on a scene of their own."""

from pathlib import Path

from tests.gui import GuiTest, need_windows

need_windows()

from unittest import mock

from coursework.core.scenes import Listing, Scene, Step
from coursework.grid.export.action import save_picture_action
from coursework.ui.shell import demo_window
from coursework.ui.shell.actions import UserAction
from coursework.ui.widgets.basic import Label
from coursework.ui.widgets.facts import Facts
from coursework.ui.widgets.source_view import SourceView, coloured
from coursework.ui.widgets.stage import Box, Demos, share_with_code
from tests.lectures import check_stage, shows_line
from tests.ui.test_window import Plain


def double(number):
    return number * 2


class Value(Facts):
    def facts(self, state):
        return "A number", {"value": f"it is {state}", "kind": "int"}


class Call(Facts):
    def facts(self, state):
        return "A call", {">>>": "a_rather_long_variable.with_a_long_method(and_an_argument)" * 4}


SCENE = Scene(
    "Doubling",
    lambda: 21,
    (
        Step("Start.", double, line="def"),
        Step("Doubled.", double, double, line="* 2", question="What comes next?"),
        Step("Done.", subject="call"),
    ),
    subject="value",
)


class Host(demo_window.DemoWindow):
    NAME, DEMOS = "Host", "here"
    SIZE = (50, 36)

    def __init__(self, desktop):
        super().__init__(desktop)
        self.events = []
        work = Label(self.desk, "My own work")
        work.pack()
        own = UserAction("Own", lambda: self.events.append("own"), "o")
        self.add_menus([own, save_picture_action(self.shell, work, "work")], self.demos_menu())

    def before_demo(self):
        self.events.append("before")

    def after_demo(self):
        self.events.append("after")


class DemoTest(GuiTest):
    def setUp(self):
        super().setUp()
        demos, real = Demos([SCENE], {"value": Value, "call": Call}), demo_window.window_class
        find = mock.Mock(side_effect=lambda name: demos if name == "here" else real(name))
        self.enter(mock.patch.object(demo_window, "window_class", find))
        self.use(Host(self.desktop))
        self.choose("Demos", "Doubling")
        self.stage = self.window.demo.stage

    def test_a_question_shows_the_state_before_its_step_and_gives_nothing_away(self):
        self.press("c", "space")
        self.assert_shows("What comes next?", "it is 21", "Reveal", "2 OF 3", "def double")
        self.assert_hides("Doubled.", "42", "just")
        self.click_button("Reveal")
        self.assert_shows("Doubled.", "it is 42", "2 OF 3", "number * 2\tjust")
        self.assertEqual(self.stage.subjects["value"].changed, {"value"})
        self.press("Prior")
        self.assert_shows("What comes next?", "it is 21")

    def test_only_the_steps_subject_is_on_stage(self):
        self.press("c", "space", "space", "space", "space")
        self.assert_shows("Done.", "A call", "\n.with_a_long_method")
        self.assert_hides("A number", "def double", "My own work")
        check_stage(self, self.stage, "the last step")

    def test_the_users_work_is_put_aside_and_comes_back(self):
        self.press("o")
        self.choose("Demos", "Doubling")
        self.assertFalse(self.window.status.winfo_viewable())
        self.press("Escape", "o", "space")
        self.assertEqual(self.window.events, ["before", "after", "own"])
        self.assert_shows("My own work")
        self.assert_hides("A number", "Start.")
        self.assertTrue(self.window.status.winfo_viewable())

    def test_save_picture_saves_the_stage(self):
        self.pick_files(Path("stage.svg").absolute())
        self.choose("File", "Save picture…")
        self.wait_for(lambda: not self.window.shell.has_job)
        self.assertIn(">it is 21<", Path("stage.svg").read_text(encoding="utf-8"))
        self.assert_shows("Saved stage.svg.")

    def test_the_check_notices_a_subject_that_is_cut_off(self):
        self.stage.subjects["value"].canvas.move("all", 0, 2000)
        with self.assertRaisesRegex(AssertionError, "the value is not whole"):
            check_stage(self, self.stage, "")

    def test_code_goes_beside_a_tall_subject_and_under_a_wide_one(self):
        stage = Box(0, 0, 1300, 600)
        subjects, code = share_with_code(stage, (200, 300), 17, 8)
        self.assertEqual((subjects.height, code.x), (600, subjects.width + 8))
        subjects, code = share_with_code(stage, (900, 150), 17, 8)
        self.assertEqual((subjects.width, code.y), (1300, subjects.height + 8))


class SourceViewTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.view = SourceView(self.use(Plain(self.desktop)).body)
        self.view.pack(fill="both", expand=True)
        self.desktop.update()

    def show(self, source, **marks):
        self.view.show(Listing("queue.py", source, **marks))
        self.desktop.update()
        return self.view.contents.replace("\N{NO-BREAK SPACE}", " ").splitlines()

    def test_marks_move_and_leave_the_source_as_it_was(self):
        source = "a = '[exit] $x 😀'\nif a:\n\tb\nc"
        lines = self.show(source, first_line=10, just_ran=11, next=13, skipped=frozenset({12}))
        self.assertEqual(lines[1:], ["if a:\tjust ran", "    b", "►\tc\tnext"])
        self.assertEqual(self.view.text.get(*self.view.text.tag_ranges("skipped")), "    b\n")
        lines = self.show(source, first_line=10, just_ran=10, failed=10, next=99)
        self.assertEqual(lines[0], "a = '[exit] $x 😀'\tjust ran, stopped here")
        self.assertEqual(self.show(source), source.expandtabs(4).splitlines())

    def test_the_line_that_matters_is_in_view_in_a_long_file(self):
        source = "\n".join(f"x = {n}" + " + 1" * (n % 40) for n in range(1, 3001))
        for marks in ({"just_ran": 1, "next": 2900}, {"next": 2}, {"failed": 3000}, {"next": 1439}):
            self.show(source, **marks)
            row = max(marks.values())
            self.assertTrue(shows_line(self.view.text, f"{row}.0"), marks)
            self.assertTrue(shows_line(self.view.text, f"{row}.end"), marks)

    def test_a_wrapped_line_keeps_its_indentation(self):
        self.show("        indented" + " words" * 40)
        text = self.view.text
        self.assertGreater(text.bbox("1.0 + 1 display lines")[0], text.bbox("1.8")[0])

    def test_each_language_has_its_own_colours(self):
        def kinds(source, is_java):
            return [piece for piece in coloured(source, is_java) if piece[1] != "plain"]

        java = kinds('new N("//"); /* a\nb */ def', True)
        self.assertEqual(java, [("new", "keyword"), ('"//"', "result"), ("/* a\nb */", "comment")])
        python = kinds("new = a // b if '#' # it's", False)
        self.assertEqual(python, [("if", "keyword"), ("'#'", "result"), ("# it's", "comment")])
