"""The marking windows, from the input to the painted frame."""

import shutil
from functools import partial
from pathlib import Path

from coursework.marking.view.class_window import ClassWindow
from coursework.marking.view.trial_window import TrialWindow
from coursework.ui.shell.desktop import Desktop
from tests.benchmarks.marking import SAMPLES
from tests.benchmarks.measure import median_ms, once, row
from tests.benchmarks.soak import census
from tests.benchmarks.windows import BLINK, FRAME, key_ms, painted, ready

STUDENTS = 120


def settle(window):
    while window.poller.is_running or window.is_busy():
        window.tk.dooneevent()
    return window


def started(window, work):
    window.attempt(work)
    return window


def class_rows(desktop):
    for number in range(STUDENTS):
        work = shutil.copytree(SAMPLES / "python", f"pythons/student{number:03}")
        for file in Path(work).glob("*.py") if number % 2 else ():  # half have a stale tail
            file.write_text(
                file.read_text().replace("            self.tail = None\n", "            pass\n")
            )
    window = ready(ClassWindow(desktop, "robot"))
    settle(started(window, partial(window.mark, Path("pythons"), Path("python-marks"), None)))
    assert len({each.points for each in window.roster.rows}) == 2
    keys = ["Down"] * 100 + ["Up"] * 100
    yield row(f"Class of {STUDENTS}: the next student", key_ms(window, keys), *FRAME)
    sort = partial(painted, window, partial(window.attempt, partial(window.sort_by, 1)))
    yield row(f"Class of {STUDENTS}: sort", median_ms(sort, 20), *FRAME)
    before = census(desktop)
    key_ms(window, keys * 10)
    yield row("Tk's items after 2,000 more students", census(desktop), "200", before, 1, unit="")
    reopen = partial(window.reopen, Path("python-marks"))
    yield row(
        f"Class of {STUDENTS}: reopen", once(lambda: settle(started(window, reopen))), *BLINK[:2]
    )
    window.destroy()


def after_tests(desktop, times):
    for _ in range(times):
        window = ready(TrialWindow(desktop, "robot"))
        settle(started(window, partial(window.test, SAMPLES / "python"))).destroy()
    return census(desktop)


def rows():
    desktop = Desktop()
    yield from class_rows(desktop)
    first, last = after_tests(desktop, 2), after_tests(desktop, 30)
    yield row("Test my code: opened, run and closed 30 times", last, "twice", first, 1, unit="")
    desktop.destroy()
