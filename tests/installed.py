"""Opens every window, example, demo and Help page of an installed Coursework. `.ci/run` runs it."""

import os
import sys
import tempfile
from pathlib import Path

import coursework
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
        assert robot.work.moment.run.steps > 0
    for window in windows:
        assert len(HelpPage.open(window).view.contents) > 100
    for window in windows[1 : 1 + len(APPS)]:
        for scene in window.scenes():
            window.play_demo(scene)
            window.show()
            desktop.update()
            assert "def " in window.demo.code.contents
    assert not errors, errors


if __name__ == "__main__":
    assert Path(coursework.__file__).is_relative_to(sys.prefix), "this is not an installed copy"
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, APPDATA=home, XDG_CONFIG_HOME=home)
        tour()
    print("The installed copy opens every window, example and demo.")
