"""Timing things, and writing a figure as a row of a table."""

import statistics
import subprocess
import sys
import time

from tests.support import LAUNCHER


def row(what, value, base_name, base, at_most=None, at_least=None, unit="ms"):
    ratio = value / base
    target = ""
    if at_most is not None or at_least is not None:
        met = ratio <= at_most if at_least is None else ratio >= at_least
        target = f"≤ {at_most:.3g}" if at_least is None else f"≥ {at_least:.3g}"
        target += "" if met else ", **missed**"
    measured = f"{figure(value)} {unit}".strip()
    return f"| {what} | {measured} | {base_name} | {ratio:.3g} | {target} |"


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def once(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def median_ms(action, times):
    return statistics.median(once(action) for _ in range(times))


def in_turn(timers, times):
    """The median of each timer. They take turns, so that noise strikes them all alike."""
    rounds = [[timer() for timer in timers] for _ in range(times + 1)]
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def python_timer(*arguments, typed=""):
    """A function that times a new Python process, whose output goes to a file."""

    def run():
        with open("output.txt", "w") as output:
            command = [sys.executable, *map(str, arguments)]
            done = subprocess.run(command, input=typed, text=True, stdout=output, stderr=output)
        assert done.returncode in (0, 1), command

    return lambda: once(run)


def command_timer(*arguments, typed=""):
    return python_timer(LAUNCHER, *arguments, typed=typed)


def wait_for(widget, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        widget.update()
    widget.update()


def resize(window, width, height):
    window.geometry(f"{width}x{height}")
    wait_for(window, lambda: window.winfo_viewable() and window.winfo_width() == width)
