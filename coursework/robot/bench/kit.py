"""How the bench finds a queue in someone's code, and what it puts in one."""

from __future__ import annotations

from contextlib import suppress

from coursework.bench.kit import Kit, MainClass
from coursework.probe.calls import Call, encode
from coursework.probe.errors import CodeError
from coursework.probe.members import Parameter
from coursework.probe.probe import Probe
from coursework.robot.bench.codes import CODES
from coursework.robot.checks.queue_finder import (
    CAPACITY,
    OTHER_NUMBERS,
    WHOLE_NUMBERS,
    find_queue,
)

ITEMS = ("Down", "Right", "Up", "Left")
SLOTS = 8  # for a queue that has to be told its capacity: few enough to draw them all


def find(probe: Probe) -> MainClass:
    queue = find_queue(probe)
    has_default = any(constructor.takes(0) for constructor in queue.info.constructors)
    with suppress(CodeError):  # the bench will make the call again, and show what goes wrong
        queue.new(probe, "queue", None if has_default else SLOTS)
    construction = probe.calls[-1]
    probe.reset()
    items = queue.sample_items(probe)
    if isinstance(items[0], str) and len(items[0]) > 1:
        items = list(ITEMS)  # which are shorter
    enqueues = (Call("call", "queue", queue.enqueue, [encode(item)]) for item in items[:2])
    making_items = probe.calls[:2]
    roles = queue.enqueue, queue.dequeue, queue.peek, queue.is_empty, queue.size
    return MainClass(queue.info, (construction, *making_items, *enqueues), roles)


def suggest(parameter: Parameter, times: int) -> str:
    if CAPACITY.search(parameter.name):
        return str(SLOTS)
    if parameter.type in WHOLE_NUMBERS + OTHER_NUMBERS:
        return str(times + 1)
    item = ITEMS[times % len(ITEMS)]
    return item[0] if parameter.type in ("char", "Character") else item


KIT = Kit(CODES, find, ("queue", "other"), suggest)
