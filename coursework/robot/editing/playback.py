"""A place in a recorded run or search. It is all that the views need in order to draw."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from coursework.core.geometry import Coordinate
from coursework.core.jobs import Job, finish, scale_progress
from coursework.robot.editing.recording import Run, Trail, simulate, trace
from coursework.robot.editing.solver import Search
from coursework.robot.reading.script import Script
from coursework.robot.world import World


class Ghost(NamedTuple):
    """Where a student's robot is, at the step where it goes wrong."""

    step: int
    square: Coordinate


class Comparison(NamedTuple):
    file_name: str
    verdict: str
    reason: str


class Dequeued(NamedTuple):
    """What came out of a queue other than ours, when the commands were put through it."""

    source: str  # such as "a stack"
    enqueued: int
    numbers: Sequence[int]  # of the commands, in the order in which they came out
    fault: str = ""  # why no more came, unless the queue simply ran out
    is_second_run: bool = False

    @property
    def is_right(self) -> bool:
        return not self.fault and list(self.numbers) == list(range(self.enqueued))


class Playback(NamedTuple):
    run: Run
    trail: Trail
    cursor: int = 0  # how many commands have left the queue
    editing: bool = False
    search: Search | None = None  # a search for a route, shown over the run
    explored: int = 0  # how many squares have left the search's queue
    comparison: Comparison | None = None
    ghost: Ghost | None = None
    dequeued: Dequeued | None = None  # if the run is from another queue

    # The timeline follows a search while there is one under way, and otherwise the run.

    @property
    def place(self) -> int:
        return self.explored if self.is_searching else self.cursor

    @property
    def last_place(self) -> int:
        if self.search is not None and self.is_searching:
            return self.search.steps
        # A run stops at a crash, but the editor can reach the commands after it.
        return len(self.run.script.commands) if self.editing else self.run.steps

    def at(self, place: int) -> Playback:
        place = max(0, min(place, self.last_place))
        if self.is_searching:
            return self._replace(explored=place)
        return self._replace(cursor=place, search=None)

    def number_of(self, index: int) -> int:
        """The number of the command that is this far into the run."""
        return index if self.dequeued is None else self.dequeued.numbers[index]

    @property
    def robot(self) -> Coordinate:
        return self.run.square_after(self.cursor)

    @property
    def ghost_square(self) -> Coordinate | None:
        ghost = self.ghost
        return ghost.square if ghost and ghost.step == self.cursor and not self.editing else None

    @property
    def is_over(self) -> bool:
        return self.cursor >= self.run.steps

    @property
    def has_crashed(self) -> bool:
        return self.run.crashed and self.is_over

    @property
    def is_searching(self) -> bool:
        return self.search is not None and self.explored < self.search.steps

    @property
    def trail_steps(self) -> int:
        """How much of the trail to draw. An edited or a found route is drawn whole."""
        if self.search is not None:
            return 0 if self.is_searching or self.search.route is None else self.run.moves
        return self.run.moves if self.editing else self.cursor


def record(world: World, script: Script, dequeued: Dequeued | None = None) -> Job[Playback]:
    if dequeued is not None:
        script = script.in_order(dequeued.numbers)
    run = yield from scale_progress(simulate(world, script), 0, 0.8)
    trail = yield from scale_progress(trace(run), 0.8, 1)
    return Playback(run, trail, dequeued=dequeued)


def playback_of(run: Run) -> Playback:
    return Playback(run, finish(trace(run)))
