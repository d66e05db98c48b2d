"""Opens every window, example, demo and Help page of an installed Coursework. `.ci/run` runs it."""

import contextlib
import io
import os
import sys
import tempfile
from pathlib import Path

import coursework
from coursework.cli import main
from coursework.home.window import APPS, BOARD_DEMOS, HomeWindow
from coursework.ui.shell.pages import HelpPage
from coursework.ui.start import start_desktop, window_class


def tour():
    desktop, errors = start_desktop(), []
    desktop.report_callback_exception = lambda kind, error, trace: errors.append(error)
    names = [app.window for app in APPS] + list(BOARD_DEMOS.values())
    windows = [HomeWindow(desktop), *(window_class(name)(desktop) for name in names)]
    robot = windows[1]
    for example in robot.filing.examples:
        example.run()
        assert robot.session.playback.run.steps > 0
    for window in windows[1 : 1 + len(APPS)]:
        for demo in filter(None, window.demo_actions(desktop)):
            demo.run()
            desktop.update()
    for window in list(desktop.windows):
        assert len(HelpPage.open(window).view.contents) > 100
    assert not errors, errors


def try_the_starters():
    """Each builds, which needs its own files and the probe's children to have been installed."""
    for app in APPS:
        for language in ("python", "java"):
            folder = f"{app.command}-{language}"
            assert main([app.command, "start", folder, "--language", language]) == 0
            with contextlib.redirect_stdout(io.StringIO()) as results:
                assert main([app.command, "test", folder]) == 1
            assert "builds: right" in results.getvalue(), results.getvalue()


if __name__ == "__main__":
    assert Path(coursework.__file__).is_relative_to(sys.prefix), "this is not an installed copy"
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, APPDATA=home, XDG_CONFIG_HOME=home, XDG_CACHE_HOME=home)
        os.chdir(home)
        tour()
        try_the_starters()
        os.chdir(sys.prefix)
    print("The installed copy opens every window, example and demo, and builds every starter.")
