"""In the windows, from the input to the first painted frame.

"Large" is a 2400×1300 window. "Huge" is a 1000×1000 board with 1,000,000 commands.
"""

import itertools
import random
import statistics
from functools import partial

from coursework.daleks.game import new_game
from coursework.daleks.levels import layout
from coursework.daleks.rules import safe_moves
from coursework.daleks.view.play import KEYPAD
from coursework.daleks.view.window import DaleksWindow
from coursework.robot.view.window import RobotWindow
from coursework.rooms.plans.building_file import read_building
from coursework.rooms.view.window import RoomsWindow
from coursework.ui.shell.desktop import Desktop
from tests.benchmarks.inputs import building_file, robot_files
from tests.benchmarks.measure import median_ms, once, resize, row, wait_for

FRAME = ("a 16 ms frame", 16, 1)
BLINK = ("100 ms", 100, 1)
LARGE = (2400, 1300)


def ready(window):
    wait_for(window, window.winfo_viewable)
    window.focus_force()
    window.update()
    return window


def painted(window, action):
    action()
    window.update_idletasks()
    window.winfo_pointerxy()  # returns only when the display has caught up


def press(window, key):
    window.event_generate(f"<KeyPress-{key}>")
    window.event_generate(f"<KeyRelease-{key}>")


def key_ms(window, keys, before=lambda: None):
    times = []
    for key in keys:
        before()
        window.update()
        times.append(once(partial(painted, window, partial(press, window, key))))
    return statistics.fmean(times)  # not the median, which would hide the steps that scroll


def jump_ms(window):
    timeline, dice = window.player.timeline, random.Random(5)

    def jump():
        timeline.event_generate("<Button-1>", x=dice.randrange(timeline.winfo_width()), y=5)

    return median_ms(partial(painted, window, jump), 200)  # the first few also make the tiles


def large_rows(name, window):
    resize(window, *LARGE)
    sizes = ((LARGE[0] - 40 * step, LARGE[1] - 30 * step) for step in (1, 2, 3, 4, 5, 6, 0))
    yield row(f"{name}: resize, large", median_ms(lambda: resize(window, *next(sizes)), 7), *BLINK)
    if any(axis.scrolls for axis in window.board.view):
        ways = itertools.cycle([300] * 5 + [-300] * 5)
        scroll = partial(painted, window, lambda: window.board.scroll_by(*[next(ways)] * 2))
        yield row(f"{name}: scroll, large", median_ms(scroll, 20), *BLINK)


def robot_rows(desktop):
    window = ready(RobotWindow(desktop))
    steps = (["Right"] * 15 + ["Left"] * 15) * 3
    step, jump = key_ms(window, steps), jump_ms(window)
    yield row("Robot: step, first example", step, *FRAME)
    yield row("Robot: jump, first example", jump, *FRAME)
    press(window, "e")
    yield row("Robot: record a command", key_ms(window, ["Left", "BackSpace"] * 20), *FRAME)
    press(window, "e")

    job = window.session.open(*robot_files(1000, 1_000_000))
    window.attempt(partial(window.shell.run_job, "Loading", job, str))
    pauses = []
    while window.shell.has_job:
        pauses.append(once(desktop.tk.dooneevent))
    yield row(
        f"Robot: longest pause in a huge load of {sum(pauses) / 1000:.1f} s", max(pauses), *BLINK
    )
    yield row("Robot: jump, huge", jump_ms(window), "the first example", jump, 2)
    yield row("Robot: step, huge", key_ms(window, steps), "the first example", step, 2)
    for _ in range(3):
        press(window, "bracketleft")
    yield row(
        "Robot: jump, huge, zoomed out to 16 px squares", jump_ms(window), "the first example", jump
    )
    yield from large_rows("Robot, huge", window)
    yield row("Robot, huge: jump, large", jump_ms(window), *BLINK)
    yield row("Robot, huge: step, large", key_ms(window, steps), *FRAME)
    window.destroy()


def daleks_rows(desktop):
    window, numbers = ready(DaleksWindow(desktop)), itertools.count(500)
    window.desktop.settings = window.desktop.settings._replace(sound=False)

    def level_12():
        game = new_game(next(numbers))
        game = game._replace(level=12, position=layout(game.number, 12, game.rules, 5))
        window.attempt(partial(window.session.begin, game))

    def safe_keys():
        for _ in range(40):
            level_12()
            if moves := safe_moves(window.game.position):
                yield KEYPAD[moves[-1]][0][-1]

    yield row("Chase: move, level 12", key_ms(window, safe_keys()), *FRAME)
    yield row("Chase: safe teleport, level 12", key_ms(window, "f" * 20, level_12), *FRAME)
    yield row("Chase: hint, level 12", key_ms(window, "h" * 20, level_12), *BLINK)
    yield from large_rows("Chase", window)
    yield row("Chase: move, level 12, large", key_ms(window, safe_keys()), *FRAME)
    window.destroy()


def rooms_rows(desktop):
    window = ready(RoomsWindow(desktop))
    move = key_ms(window, ["Left", "Up", "Down", "Right"] * 15)
    yield row("Rooms: move, bundled building", move, *FRAME)
    yield from large_rows("Rooms", window)
    window.destroy()
    for name, shape in (("corridor of 2,500", (1, 2500)), ("50×50 block", (50, 50))):
        path = building_file(*shape)
        window = ready(RoomsWindow(desktop, read_building(path), path))
        yield row(
            f"Rooms: move, {name}", key_ms(window, ["Right"] * 45), "the bundled one", move, 2
        )
        yield from large_rows(f"Rooms, {name}", window)
        window.destroy()


def rows():
    desktop = Desktop()
    for app_rows in (robot_rows, daleks_rows, rooms_rows):
        yield from app_rows(desktop)
    desktop.destroy()
