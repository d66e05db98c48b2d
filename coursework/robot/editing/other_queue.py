"""Passing the robot's commands through someone else's queue, which the probe runs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from coursework.bench.codes import Code
from coursework.core.errors import InputError
from coursework.core.text import count_of
from coursework.probe.calls import show
from coursework.probe.errors import BuildError, CannotTellError, CodeError
from coursework.probe.probe import Probe, Remote
from coursework.probe.submission import open_submission
from coursework.robot.checks.queue_finder import QueueClass, find_queue
from coursework.robot.commands import EXACT, Command
from coursework.robot.editing.playback import Dequeued

MOST_ITEMS = 1000  # as many as the checks expect a queue to hold


def dequeued_from(code: Code, commands: Sequence[Command]) -> Dequeued:
    """If the first run is right there is a second, since some faults show only on refilling."""
    result = partial(Dequeued, code.label, len(commands))
    if len(commands) > MOST_ITEMS:
        return result([], f"the limit for another queue is {MOST_ITEMS:,} commands")
    build_errors: list[BuildError] = []
    try:
        with code.source() as path, open_submission(path) as work, Probe(work) as probe:
            build_errors = work.errors
            kind = find_queue(probe)
            for items in ways_to_enqueue(commands, kind.sample_items(probe)):
                queue = kind.new(probe)
                first = result(*fill_and_drain(kind, queue, items))
                if first.numbers:
                    break
            return result(*fill_and_drain(kind, queue, items), True) if first.is_right else first
    except CannotTellError as error:
        return result([], str(build_errors[0] if build_errors else error))
    except CodeError as error:
        return result([], f"making the queue {error}")
    except InputError as error:
        return result([], error.cause)


def ways_to_enqueue(commands: Sequence[Command], samples: list[object]) -> Iterator[list[object]]:
    """Numbered text tells equal commands apart. But a queue may refuse it, or not hold text."""
    if samples == list(EXACT):
        yield [f"{number}: {command.text}" for number, command in enumerate(commands)]
    item_for = dict(zip(Command, samples, strict=True))
    yield [item_for[command] for command in commands]


def fill_and_drain(kind: QueueClass, queue: Remote, items: list[object]) -> tuple[list[int], str]:
    """The numbers of the items that came out, and what went wrong if they did not just run out."""
    numbers: list[int] = []
    method = kind.enqueue
    try:
        queue.call_each(method, [[item] for item in items])
        while True:
            method = kind.is_empty
            is_done = len(numbers) == len(items)
            if queue.call(method) if method else is_done:
                progress = f"{len(numbers):,} of {len(items):,} commands"
                return numbers, "" if is_done else f"{method}() was true after {progress}"
            if is_done:
                return (
                    numbers,
                    f"{method}() was still false after {count_of(len(items), 'dequeue')}",
                )
            method = kind.dequeue if kind.returns_item or not kind.peek else kind.peek
            item = queue.call(method)
            matches = [number for number, each in enumerate(items) if each == item]
            if not matches:
                return numbers, f"{method}() gave {show(item)}, which is not a command"
            numbers.append(min(set(matches).difference(numbers), default=matches[0]))
            if method != kind.dequeue:
                method = kind.dequeue
                queue.call(method)
    except CodeError as error:
        return numbers, f"{method}() {error}"
