"""A student's queue run beside what it ought to hold, so that the first difference is explained."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from coursework.marking.checks import CannotTell, Work, Wrong, bench_replay
from coursework.probe.calls import show
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.probe import Remote
from coursework.robot.checks.queue_finder import QueueClass, find_queue

MOST_SHOWN = 5  # calls of one method in a row that are spelt out


def their_queue(work: Work) -> QueueClass:
    try:
        return find_queue(work.probe)
    except CannotTellError as error:
        raise CannotTell("no queue class was found", happened=str(error)) from None


class QueueTrial:
    """A new queue of theirs. Any failure is `Wrong`, with the cause that the check has given."""

    def __init__(self, work: Work, cause: str, likely: str, capacity: int | None = None) -> None:
        self.probe = work.probe
        self.found = work.once(their_queue)
        self.cause = cause
        self.likely = likely
        self.waiting: list[object] = []  # what the queue ought to hold
        self.probe.reset()
        self.samples = self.found.sample_items(self.probe)
        self._items = endless_items(self.samples)
        with self.blame():
            self.queue = self.found.new(self.probe, capacity=capacity)

    def enqueue(self, count: int = 1) -> None:
        self.enqueue_these([next(self._items) for _ in range(count)])

    def enqueue_these(self, items: Sequence[object]) -> None:
        self.waiting += items
        with self.blame():
            self.queue.call_each(self.found.enqueue, [[item] for item in items])

    def dequeue(self, count: int = 1) -> None:
        """Take items, each of which must be the one that has waited longest."""
        if count <= MOST_SHOWN or not self.found.returns_item:
            for _ in range(count):
                self.expect(self.take())
            return
        # Many are taken in one go, for speed, and the story is then told up to the first wrong one.
        with self.blame():
            items = self.queue.call_each(self.found.dequeue, [()] * count)
        calls = self.probe.calls[-count:]
        del self.probe.calls[-count:]
        for call, item in zip(calls, items, strict=True):
            self.probe.calls.append(call)
            self.expect(self._out_of_node(item))

    def expect(self, item: object) -> None:
        """Check an item that has just been taken."""
        first = self.waiting.pop(0)
        if item == first:
            return
        expected, happened = self.show(first), self.show(item)
        if item is None or item in self.samples:
            raise self.wrong(expected=expected, happened=happened)
        cause = "dequeue returns something that was never enqueued"
        raise CannotTell(cause, did=self.story(), expected=expected, happened=happened)

    def take(self) -> object:
        """The next item. The brief lets dequeue return it or its node, or leave that to peek."""
        found = self.found
        if not found.returns_item and not found.peek:
            raise CannotTell("dequeue returns no item, and there is no peek")
        with self.blame():
            item = self.queue.call(found.dequeue if found.returns_item else found.peek)
            if not found.returns_item:
                self.queue.call(found.dequeue)
        return self._out_of_node(item)

    def _out_of_node(self, item: object) -> object:
        if isinstance(item, Remote) and item not in self.samples:
            known = len(self.probe.calls)
            held = [item.get(field.name) for field in item.info.fields if not field.static]
            del self.probe.calls[known:]  # looking inside is no part of the story
            return next((value for value in held if value in self.samples), item)
        return item

    @contextmanager
    def blame(self) -> Iterator[None]:
        """Turn a failure of their code into this trial's fault."""
        try:
            yield
        except CodeError as error:
            likely = self.likely
            if error.type in ("NotImplementedError", "UnsupportedOperationException"):
                self.cause, likely = "the queue is not written yet", ""
            elif error.type in ("RecursionError", "StackOverflowError"):
                likely = "A method calls itself once for every item, or without end"
            elif error.kind == "hung":
                likely = "A loop never moves on to the next node, or the nodes form a circle"
            raise self.wrong(
                happened=f"It {error.what}", likely=likely, file=error.file, line=error.line or None
            ) from None

    def wrong(self, **details: Any) -> Wrong:
        details = {"likely": self.likely, "file": self.found.info.file, **details}
        return Wrong(self.cause, did=self.story(), replay=bench_replay(self.probe.calls), **details)

    def story(self) -> str:
        """The calls so far, with long runs of one method counted and not listed."""
        calls = [call for call in self.probe.calls if "queue" in (call.target, call.into)]
        language = self.probe.submission.language
        words = []
        for name, group in groupby(calls[1:] or calls, key=lambda call: call.name):
            texts = [call.text(language).removeprefix("queue.") for call in group]
            words += texts if len(texts) <= MOST_SHOWN else [f"{name} {len(texts):,} times"]
        return ", ".join(words)

    def show(self, value: object) -> str:
        return show(value, self.probe.submission.language)


def endless_items(samples: list[object]) -> Iterator[object]:
    """The samples, and then more of them, in no pattern that a faulty queue could fall in with."""
    yield from samples
    dice, last = random.Random(1), len(samples) - 1
    while True:
        last = (last + dice.randrange(1, len(samples))) % len(samples)
        yield samples[last]
