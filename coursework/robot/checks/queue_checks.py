"""The checks of a student's queue. They run even if the rest of the program does not build."""

from __future__ import annotations

import re
from contextlib import suppress

from coursework.marking.checks import CannotTell, Work, Wrong, check
from coursework.marking.results import Result, Verdict
from coursework.probe.sources import KEYBOARD
from coursework.robot.checks.queue_finder import ROOMY, code_of
from coursework.robot.checks.queue_library import (
    MANY,
    holders,
    is_held_without,
    library_queue_in_source,
)
from coursework.robot.checks.queue_trial import QueueTrial, their_queue

LIBRARY = "the queue is a library collection"
BUILD_YOUR_OWN = "The task is to build the queue yourself, from linked nodes or an array"


@check("own-queue", needs=None)
def own_queue(work: Work) -> None:
    """The queue is your own, and no library collection does its work"""
    try:
        found = work.once(their_queue)
    except CannotTell:
        # Linked nodes may be part of a queue whose names we do not know.
        classes = work.probe.classes
        if not any(f.name.startswith(("next", "link")) for c in classes for f in c.fields):
            refuse_a_library_in_the_source(work)
        raise
    refuse_a_library_inside(work)
    if not found.is_used(work.probe) and work.submission.mains:
        refuse_a_library_in_the_source(work)
        if KEYBOARD.search(code_of(work.probe)):
            name = found.info.simple_name
            raise CannotTell("the program does not use the queue", happened=f"It makes no {name}")


def refuse_a_library_in_the_source(work: Work) -> None:
    if not work.submission.errors and (use := library_queue_in_source(work.probe)):
        name, file, line = use
        happened = f"The program uses the library's {name} as its queue"
        raise Wrong(LIBRARY, happened=happened, likely=BUILD_YOUR_OWN, file=file, line=line)


def refuse_a_library_inside(work: Work) -> None:
    snapshots, items = [], []
    with suppress(Wrong):  # queue-order reports that, and here it would cost every point
        trial = QueueTrial(work, LIBRARY, BUILD_YOUR_OWN, capacity=ROOMY)
        for _ in range(8):
            trial.enqueue()
            snapshots.append(work.probe.snapshot(2 * ROOMY))
            items = list(trial.waiting)
    libraries = holders(snapshots, items) if snapshots else []
    if libraries and not is_held_without(libraries, snapshots[-1], items):
        name = snapshots[-1].objects[libraries[0]].library
        raise trial.wrong(happened=f"The items are kept in the library's {name}")
    is_kept = bool(snapshots) and is_held_without([], snapshots[0], items[:1])
    has_library = bool(snapshots) and any(t.library for t in snapshots[-1].objects.values())
    if has_library and not is_kept:  # some collections cannot be seen into
        refuse_a_library_in_the_source(work)
    if not is_kept or (has_library and len(snapshots) < MANY):
        raise CannotTell("enqueue does not keep its items yet, so there is nothing to look at")


@check("generic-queue", needs=None)
def generic_queue(work: Work) -> None:
    """The queue can hold items of any type"""
    found = work.once(their_queue)
    cause = "the queue is not generic"
    if work.submission.language == "java":
        method = found.info.method(found.enqueue, 1)
        assert method
        # The type parameter may be that of a base class, or of the class around this one.
        variables = {name for info in work.probe.classes for name in info.type_parameters}
        takes_anything = found.item_type == "Object" and found.info.type_parameters
        if not takes_anything and not variables & set(re.findall(r"\w+", found.item_type)):
            raise Wrong(
                cause,
                expected=f"class {found.info.simple_name}<T>, with {method.name}(T item)",
                happened=f"{method.name} takes only the type {found.item_type}",
                file=found.info.file,
                line=method.line or None,
            )
        return
    for item in ("Move Up", 7, [2, 5], 0):
        trial = QueueTrial(work, cause, "It checks, changes or tests the truth of its items")
        try:
            trial.enqueue_these([item])
            trial.samples = [item]
            if (taken := trial.take()) != item:
                raise trial.wrong(expected=trial.show(item), happened=trial.show(taken))
        except Wrong:
            if isinstance(item, str):
                raise CannotTell("the queue cannot hold even a command yet") from None
            raise


@check("queue-order", needs=None)
def queue_order(work: Work) -> None:
    """Items come out in the order in which they went in"""
    likely = "Enqueue must add at the tail, and dequeue must remove the head and return its item"
    trial = QueueTrial(work, "items do not come out first in, first out", likely)
    trial.enqueue(3)
    first = trial.take()
    if first == trial.waiting[-1] != trial.waiting[0]:
        trial.cause = "the queue is a stack"
        trial.likely = "Enqueue and dequeue work at the same end"
    trial.expect(first)
    trial.enqueue()
    trial.dequeue(3)


@check("queue-refill", needs="queue-order")
def queue_refill(work: Work) -> None:
    """Enqueue works after the queue has been emptied"""
    likely = "When the last item leaves, the tail or an index still points to where it was"
    cause = "the queue breaks once it has been emptied"
    trial = QueueTrial(work, cause, likely, capacity_in_program(work))
    # A stale tail may show only with two items. The later rounds use up a small array's slots.
    for count in (1, 2, 2, 1, *[6] * 6):
        trial.enqueue(count)
        trial.dequeue(count)


@check("queue-capacity", needs="queue-order")
def queue_capacity(work: Work) -> None:
    """The queue holds 1,000 items"""
    likely = "Its array has a fixed size, or loses items as it grows"
    # The smallest failure is the easiest to watch. An early dequeue makes a circular array wrap
    # round before it grows.
    for count, early in ((40, 0), (40, 1), (150, 1), (1000, 0)):
        trial = QueueTrial(work, "a long queue loses items", likely, capacity_in_program(work))
        trial.enqueue(3)
        trial.dequeue(early)
        trial.enqueue(count - 3)
        trial.dequeue(count - early)


def capacity_in_program(work: Work) -> int | None:
    """The capacity that their own program gives the queue, if it gives one."""
    name = re.escape(work.once(their_queue).info.simple_name)
    code = code_of(work.probe)
    making = rf"(?:new\s+|=\s*){name}\s*(?:<[^()]*>|\[[^()]*\])?\s*\(\s*(?:\w+=)?([^)]*)\)"
    capacities = []
    for argument in filter(None, re.findall(making, code)):
        constant = re.search(rf"\b{re.escape(argument)}\s*=\s*(\d+)\s*[;\n]", code)
        if constant and argument.isupper():
            argument = constant[1]
        capacities.append(int(argument) if argument.isdecimal() else ROOMY)
    return max(capacities, default=None)


@check("queue-size", needs="queue-order")
def queue_size(work: Work) -> Result | None:
    """The size, if the queue has one, is the number of items in it"""
    likely = "The count must go up in every enqueue and down in every dequeue, from 0"
    trial = QueueTrial(work, "the size is not the number of items", likely)
    info = trial.found.info
    properties = (f.name for f in info.fields if f.property and f.name in ("size", "length"))
    name = trial.found.size or next(properties, "")
    has_none = Result(Verdict.RIGHT, happened="It has no size method, and needs none")
    if not name:
        return has_none
    sizes, first_wrong = [], None
    for change in (0, 1, 2, -1, -2):
        (trial.enqueue if change > 0 else trial.dequeue)(abs(change))
        with trial.blame():
            sizes.append(trial.queue.call(name) if trial.found.size else trial.queue.get(name))
        if sizes[-1] != len(trial.waiting) and not first_wrong:
            expected = str(len(trial.waiting))
            first_wrong = trial.wrong(expected=expected, happened=trial.show(sizes[-1]))
    # A method of that name may print the size, or give the length of the array.
    if len(set(map(repr, sizes))) == 1 and (not isinstance(sizes[0], int) or sizes[0] > 3):
        return has_none
    if first_wrong:
        raise first_wrong
    return None


QUEUE_CHECKS = (own_queue, generic_queue, queue_order, queue_refill, queue_capacity, queue_size)
