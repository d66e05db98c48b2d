"""Starting the program, also where it cannot open a window."""

import glob
import io
import os
import subprocess
import sys
import unittest
from unittest import mock

from coursework import __version__, cli
from coursework.core import alert
from coursework.robot.reading.files import EXAMPLES
from coursework.ui.look.palettes import PALETTES
from coursework.ui.settings import Settings, save_changes, settings_file
from coursework.ui.start import ask_for_sharp_text
from tests.gui import need_windows
from tests.support import LAUNCHER, FolderTest, run_cli, run_python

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

    def test_a_verdict_survives_a_closed_pipe(self):
        self.write("wrong.txt", "CRASH\n")
        command = [sys.executable, LAUNCHER, "robot", "check", *EXAMPLES[0][1:], "wrong.txt"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as program:
            program.stdout.close()
        self.assertEqual(program.returncode, 1)

    def test_closed_streams_are_empty(self):
        for stream in ("stdin", "stdout", "stderr"):
            for arguments in (["robot", "console"], ["rooms", "console"], ["rooms", "list"]):
                outcome = launch(f"sys.{stream} = None", *arguments, stdin=subprocess.DEVNULL)
                self.assertEqual((outcome.status, outcome.err), (0, ""), (stream, arguments))

    def test_redirected_results_and_errors_are_utf_8(self):
        self.write("李.txt", "")
        files = (*EXAMPLES[0][1:], "李.txt", "王.txt")
        outcome = launch("", "robot", "check", *files, env={"PYTHONIOENCODING": "cp1252"})
        for name in files[2:]:
            self.assertIn(name, outcome.out + outcome.err)

    def test_wildcards_are_expanded_only_on_windows_and_not_for_another_program(self):
        for name in ("b[1].txt", "a[1].txt", "a1.txt"):
            self.write(name, "")
        words = ["?[1].*", "*.none", "--", "*.txt"]
        with mock.patch.object(cli, "glob", glob, create=True):
            with mock.patch.object(sys, "platform", "win32"):
                self.assertEqual(cli.expand_wildcards(words), ["a[1].txt", "b[1].txt", *words[1:]])
            with mock.patch.object(sys, "platform", "linux"):
                self.assertEqual(cli.expand_wildcards(words), words)

    @unittest.skipUnless(sys.platform == "win32", "only Windows hides its console")
    def test_with_no_console_an_error_is_shown_in_a_dialog(self):
        with mock.patch.object(alert, "ctypes") as ctypes:
            with mock.patch.object(sys, "__stderr__", None):
                self.assertEqual(run_cli("rooms", "open", "missing.json").status, 2)
            with mock.patch.object(sys, "__stderr__", io.StringIO()):  # a file or a pipe
                run_cli("rooms", "open", "missing.json")
        ctypes.windll.user32.MessageBoxW.assert_called_once()
        self.assertIn("no such file", ctypes.windll.user32.MessageBoxW.call_args.args[1])

    def test_ctrl_c_ends_quietly(self):
        with mock.patch("builtins.input", side_effect=KeyboardInterrupt):
            self.assertEqual(run_cli("robot", "console")[::2], (130, ""))

    def test_windows_is_asked_for_sharp_text(self):
        ctypes = mock.Mock()
        with (
            mock.patch.object(sys, "platform", "win32"),
            mock.patch("coursework.ui.start.ctypes", ctypes, create=True),
        ):
            ask_for_sharp_text()
        ctypes.OleDLL("shcore").SetProcessDpiAwareness.assert_called_once_with(1)
