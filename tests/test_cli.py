"""Starting the program, also where it cannot open a window."""

import ast
import os
import subprocess
import sys
import unittest
from unittest import mock

from coursework.robot.files import EXAMPLES

from coursework import __version__
from coursework.ui.look.palettes import PALETTES
from coursework.ui.settings import Settings, save_changes, settings_file
from coursework.ui.start import ask_for_sharp_text
from tests.gui import need_windows
from tests.support import LAUNCHER, PROJECT, FolderTest, run_cli, run_python

NO_TK = "sys.modules['tkinter'] = None"
OLD_TK = "sys.modules['tkinter'] = type(sys)('tkinter'); sys.modules['tkinter'].TkVersion = 8.5"
REPORT_WINDOWS = """
import tkinter
def report(desktop):
    desktop.update()
    print(*[window.title() for window in desktop.windows])
    print(*[name for name in sys.modules if name.endswith('view.window')])
tkinter.Tk.mainloop = report
"""


def launch(set_up, *arguments, **options):
    script = f"import runpy, sys\n{set_up}\nrunpy.run_path({str(LAUNCHER)!r}, run_name='__main__')"
    return run_python("-c", script, *arguments, **options)


class StartTest(FolderTest):
    def assert_explains(self, outcome, advice):
        self.assertEqual((outcome.status, outcome.out), (2, ""))
        self.assertIn(advice, outcome.err)
        self.assertLessEqual(len(outcome.err.splitlines()), 2)

    def test_a_missing_or_old_tk_or_python_is_explained(self):
        for arguments in ([], ["robot"], ["daleks"], ["rooms"]):
            self.assert_explains(launch(NO_TK, *arguments), "python3-tk")
        self.assert_explains(launch(OLD_TK), "Tk 8.5")
        self.assert_explains(launch("sys.version_info = (3, 8, 0)"), "Python 3.8")

    @unittest.skipIf(sys.platform in ("win32", "darwin"), "there is always a display")
    def test_a_missing_display_is_explained(self):
        need_windows()
        self.assert_explains(launch("", env={"DISPLAY": ""}), "cannot open a window")

    def test_the_console_commands_need_no_tk(self):
        _, board, commands = EXAMPLES[2]
        self.assertIn("CRASH!", launch(NO_TK, "robot", "run", board, commands).out)
        self.assertIn("Room 245", launch(NO_TK, "rooms", "list").out)
        self.assertIn(
            '"level": 1',
            launch(NO_TK, "daleks", "autoplay", "--games=1", "--max-levels=1", "--trace").out,
        )

    def test_each_window_opens_and_imports_no_other_app(self):
        need_windows()
        self.assertEqual(launch(REPORT_WINDOWS), (0, "Coursework\n\n", ""))
        for arguments, title in (
            (["robot", "open", EXAMPLES[1].board], "Robot Simulator"),
            (["daleks", "--seed", "7"], "Magnet Chase"),
            (["rooms"], "Room Explorer"),
        ):
            titles, modules = launch(REPORT_WINDOWS, *arguments).out.splitlines()
            self.assertIn(title, titles)
            self.assertEqual(modules, f"coursework.{arguments[0]}.view.window")

    def test_the_first_window_has_the_saved_settings_and_leaves_their_file_alone(self):
        need_windows()
        save_changes(Settings(), Settings("dark", 150))
        before = os.stat(settings_file())
        report = "import tkinter; tkinter.Tk.mainloop = lambda root: print(root.windows[0]['bg'])"
        self.assertEqual(launch(report), (0, f"{PALETTES['dark'].window}\n", ""))
        self.assertEqual(os.stat(settings_file()).st_mtime_ns, before.st_mtime_ns)

    def test_a_bad_file_is_reported_before_any_window_opens(self):
        for app in ("robot", "rooms"):
            self.assert_explains(launch(NO_TK, app, "open", "missing.txt"), "no such file")

    def test_usage(self):
        self.assertEqual(run_python("-m", "coursework", "--version").out.split()[1], __version__)
        self.assertIn("grade", run_cli("robot", "--help").out)
        self.assertEqual(
            [run_cli(*words).status for words in (["chess"], ["robot", "fly"])], [2, 2]
        )

    def test_a_closed_pipe_ends_quietly(self):
        self.write("b.txt", "__\n")
        self.write("c.txt", "Move Right\nMove Left\n" * 20_000)
        command = [sys.executable, LAUNCHER, "robot", "run", "b.txt", "c.txt"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
            program.stdout.close()
            errors = program.stderr.read()
        self.assertNotIn(b"Traceback", errors)
        if os.name == "posix":
            self.assertEqual((program.returncode, errors), (0, b""))

    def test_ctrl_c_ends_quietly(self):
        with mock.patch("builtins.input", side_effect=KeyboardInterrupt):
            self.assertEqual(run_cli("robot", "console")[::2], (130, ""))

    def test_windows_is_asked_for_sharp_text(self):
        ctypes = mock.Mock()
        with (
            mock.patch.object(sys, "platform", "win32"),
            mock.patch.dict(sys.modules, ctypes=ctypes),
        ):
            ask_for_sharp_text()
        ctypes.OleDLL("shcore").SetProcessDpiAwareness.assert_called_once_with(1)


class LayoutTest(unittest.TestCase):
    def test_imports_run_one_way_and_stay_in_the_standard_library(self):
        allowed = {"core": {"core"}, "ui": {"core", "ui", "__version__"}}
        allowed |= {"grid": {"core", "ui", "grid"}, "probe": {"core", "probe"}}
        below = {"core", "ui", "grid", "probe", "__version__"}
        allowed |= {"marking": {"marking", *below}, "bench": {"bench", *below}}
        shared = {"marking", "bench", *below}
        allowed |= {app: {app, *shared} for app in ("robot", "daleks", "rooms")}
        for path in (PROJECT / "coursework").rglob("*.py"):
            package, *rest = path.relative_to(PROJECT / "coursework").parts
            for top, *inside in imports_of(path):
                if top != "coursework":
                    self.assertIn(top, sys.stdlib_module_names, path)
                elif package in allowed:
                    self.assertIn(inside[0], allowed[package], path)
                if top == "tkinter":
                    self.assertTrue(package in ("ui", "grid", "home") or "view" in rest, path)


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            start = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (f"{start}{alias.name}".split(".") for alias in node.names)
