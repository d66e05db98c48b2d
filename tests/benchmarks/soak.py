"""Long use: canvas items, images, timers, processes and Tcl commands, counted together."""

import gc
import itertools
import subprocess
import sys
import time
from unittest import mock

from coursework.daleks.game import new_game
from coursework.daleks.view.window import DaleksWindow
from coursework.robot.view.window import RobotWindow
from coursework.rooms.view.window import RoomsWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.timers import FRAME
from tests.benchmarks.measure import resize, row, wait_for
from tests.benchmarks.windows import press, ready
from tests.gui import descendants

KEYS = {RobotWindow: ("Right", "Left"), DaleksWindow: ("f", "u"), RoomsWindow: ("Left", "Right")}
ENDLESS_PLAYER = [sys.executable, "-c", "import time; time.sleep(600)"]
STARTED = []


class NotedProcess(subprocess.Popen):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        STARTED.append(self)


def census(desktop):
    call = desktop.tk.call
    wait_for(desktop, lambda: not call("after", "info"))
    gc.collect()
    canvases = [each for each in descendants(desktop) if each.winfo_class() == "Canvas"]
    lists = [
        call("image", "names"),
        call("info", "commands"),
        *(each.find_all() for each in canvases),
    ]
    processes = sum(process.returncode is None for process in STARTED)  # running, or not reaped
    return processes + sum(len(desktop.tk.splitlist(each)) for each in lists)


def open_and_close(desktop, kind, times):
    for _ in range(times):
        window = ready(kind(desktop))
        press(window, KEYS[kind][0])
        time.sleep(2 * FRAME / 1000)  # a sound starts a frame after its move
        window.update()
        window.destroy()
    return census(desktop)


def turn_and_resize(window, times):
    sizes = itertools.cycle([(1000 - 15 * step, 640 - 15 * step) for step in range(10)])
    for key in itertools.islice(itertools.cycle(KEYS[type(window)]), times):
        press(window, key)
        resize(window, *next(sizes))
    return census(window.desktop)


def rows():
    with (
        mock.patch("coursework.ui.sound.find_player", return_value=ENDLESS_PLAYER),
        mock.patch("coursework.ui.speaker.Popen", NotedProcess),
    ):
        yield from app_rows()
    assert STARTED or sys.platform == "win32", "no sound was played, so no process was counted"


def app_rows():
    desktop = Desktop()
    for kind in KEYS:
        first, last = open_and_close(desktop, kind, 2), open_and_close(desktop, kind, 100)
        yield row(f"{kind.NAME}: opened and closed 100 times", last, "twice", first, 1, unit="")
        window = ready(kind(desktop))
        if kind is DaleksWindow:
            window.session.begin(new_game(1))
        first, last = turn_and_resize(window, 20), turn_and_resize(window, 10_000)
        yield row(f"{kind.NAME}: 10,000 turns and resizes", last, "20", first, 1, unit="")
        window.destroy()
    desktop.destroy()
