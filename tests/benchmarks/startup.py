"""First paint.

The time runs from starting a process until its window has been drawn, when it would enter Tk's
main loop. There are saved settings to read, as there are for anyone who has used the program.
"""

import importlib.util
import subprocess
import sys
import time
from pathlib import Path

from coursework.ui.settings import Settings, save_changes
from tests.benchmarks.measure import in_turn, row
from tests.support import LAUNCHER

STOP_WHEN_PAINTED = """
import os, runpy, sys, tkinter

def stop(widget, n=0):
    root = widget.nametowidget(".")
    while not any(each.winfo_viewable() for each in [root, *root.children.values()]):
        root.update()
    root.update()
    print("painted", flush=True)
    os._exit(0)

tkinter.Misc.mainloop = stop
del sys.argv[0]
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""
BARE_TK = "import tkinter.ttk\nc = tkinter.Canvas(width=800, height=600)\nc.pack()\nc.mainloop()"
HAS_PEER = importlib.util.find_spec("stanfordkarel") is not None


def peer_files(side, filled=()):
    world, program = Path(f"world{side}.w").resolve(), Path(f"karel{side}.py").resolve()
    beepers = "".join(f"Beeper: ({col + 1}, {row + 1}); 1\n" for row, col in filled)
    world.write_text(f"Dimension: ({side}, {side})\nKarel: (1, 1); East\n{beepers}")
    program.write_text(
        "from stanfordkarel import *\ndef main(): pass\n"
        f"if __name__ == '__main__': run_karel_program({str(world)!r})\n"
    )
    return world, program


def first_paint(*arguments):
    def timer():
        start = time.perf_counter()
        command = [sys.executable, "-c", STOP_WHEN_PAINTED, *map(str, arguments)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout.readline() == "painted\n", arguments
            return (time.perf_counter() - start) * 1000

    return timer


def rows():
    save_changes(Settings(), Settings(folder=str(Path.cwd())))
    Path("bare.py").write_text(BARE_TK)
    apps = ("robot", "daleks", "rooms")
    timers = [first_paint("bare.py"), first_paint(LAUNCHER)]
    timers += [first_paint(LAUNCHER, app) for app in apps]
    if HAS_PEER:
        timers.append(first_paint(peer_files(10)[1]))
    bare, launcher, *others = in_turn(timers, 21)
    peer = others.pop() / bare if HAS_PEER else None
    if peer:
        yield row("stanfordkarel", peer * bare, "a bare Tk window", bare)
    yield row("Launcher", launcher, "a bare Tk window", bare, peer)
    for app, took in zip(apps, others, strict=True):
        yield row(f"`{app}`", took, "a bare Tk window", bare, 2.1)
