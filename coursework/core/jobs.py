"""Long work that a window can pause, so as to stay responsive and show progress.

A job is a generator. Now and then it yields how far it has got, from 0 to 1, and in the end it
returns its result. Small inputs are finished without yielding at all.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from threading import Thread
from typing import TypeVar

Result = TypeVar("Result")
Job = Generator[float, None, Result]

BATCH = 4096  # how many small things to do between pauses: a few milliseconds' worth


def finish(job: Job[Result]) -> Result:
    """Do a job all at once."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            result: Result = end.value
            return result


def scale_progress(job: Job[Result], start: float, end: float) -> Job[Result]:
    """Do a job as part of a larger one, whose progress it takes from `start` to `end`."""
    while True:
        try:
            yield start + (end - start) * next(job)
        except StopIteration as done:
            result: Result = done.value
            return result


def in_background(work: Callable[[], Result]) -> Job[Result]:
    """Make a job of work that cannot pause, by waiting while a thread does it.

    Cancelling stops only the waiting, so the work must change nothing.
    """
    results: list[Result] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    thread = Thread(target=run, daemon=True)
    thread.start()
    thread.join(0.02)
    progress = 0.0
    while thread.is_alive():
        progress += (1 - progress) / 100  # there is no telling how far it has really got
        yield progress
        thread.join(0.02)
    if errors:
        raise errors[0]
    return results[0]
