"""The bench, from the input to the painted frame.

"Long" is a queue of 1,000 items.
"""

import gc
import statistics
import tracemalloc
from functools import partial

from coursework.bench.session import Fault
from coursework.probe.calls import Call
from coursework.robot.bench.codes import MODEL
from coursework.robot.view.bench import QueueBench
from coursework.rooms.view.bench import RoomBench
from coursework.ui.shell.desktop import Desktop
from tests.benchmarks.measure import once, row
from tests.benchmarks.soak import census
from tests.benchmarks.windows import BLINK, FRAME, key_ms, painted, ready

QUEUE_CALLS = ('queue.enqueue("Up")', "queue.dequeue()")
ROOM_CALLS = ('c = Room(7, "Hall", "logic", 5)', "a.nuggets = 3")
LONG = [Call("new", "Queue", into="queue")]
LONG += [Call("call", "queue", "enqueue", [number]) for number in range(1000)]


def settle(window):
    while window.session.is_working:
        window.tk.dooneevent()  # it sleeps, as the main loop would, and leaves the thread its turn
    return window


def call(window, statement):
    window.attempt(partial(window.session.run, statement))
    settle(window)


def speeds(name, window, statements):
    times = [once(partial(painted, window, partial(call, window, s))) for s in statements * 10]
    yield row(f"{name}: a call", statistics.fmean(times), *BLINK)
    yield row(f"{name}: a step", key_ms(window, ["Left"] * 60 + ["Right"] * 60), *FRAME)


def after_calls(window, times):
    """What Tk holds, and KiB of Python's memory."""
    for statement in QUEUE_CALLS * (times // 2):
        call(window, statement)
    window.attempt(partial(window.session.step_line, -1))
    gc.collect()
    return census(window.desktop), tracemalloc.get_traced_memory()[0] / 1024


def after_openings(desktop, times):
    for _ in range(times):
        settle(ready(QueueBench(desktop))).destroy()
    return census(desktop)


def rows():
    desktop = Desktop()
    for name, kind, statements in (
        ("Rooms", RoomBench, ROOM_CALLS),
        ("Queue", QueueBench, QUEUE_CALLS),
    ):
        window = settle(ready(kind(desktop)))
        yield from speeds(name, window, statements)
        window.destroy()

    window = settle(ready(QueueBench(desktop)))
    window.attempt(partial(window.session.choose, MODEL, Fault(LONG, len(LONG) - 1, "")))
    yield from speeds("Long queue", settle(window), QUEUE_CALLS)
    window.destroy()

    window = settle(ready(QueueBench(desktop)))
    tracemalloc.start()
    (few_items, few_bytes), (items, memory) = after_calls(window, 200), after_calls(window, 800)
    tracemalloc.stop()
    window.destroy()
    yield row("Tk's items after 1,000 calls", items, "200", few_items, 1, unit="")
    # Each call is kept, so that F5 can make it again. Its pictures are not.
    yield row("Memory for each further call", (memory - few_bytes) / 800, "1 KiB", 1, 1, unit="KiB")
    first, last = after_openings(desktop, 2), after_openings(desktop, 30)
    yield row("Opened and closed 30 times", last, "twice", first, 1, unit="")
    desktop.destroy()
