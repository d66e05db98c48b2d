"""A moment in a run: everything that the window needs in order to draw itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from coursework.core.geometry import Coordinate
from coursework.core.jobs import Job, scale_progress
from coursework.robot.editing.recording import Run, Trail, simulate, trace
from coursework.robot.reading.script import Script
from coursework.robot.world import World

if TYPE_CHECKING:
    from coursework.robot.checks.marks import Mark
    from coursework.robot.editing.solver import Search


class Comparison(NamedTuple):
    file_name: str
    mark: Mark


class Moment(NamedTuple):
    run: Run
    trail: Trail
    cursor: int = 0  # how many commands have left the queue
    editing: bool = False
    search: Search | None = None  # a search for a route, shown over the run
    explored: int = 0  # how many squares have left the search's queue
    comparison: Comparison | None = None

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

    def at(self, place: int) -> Moment:
        place = max(0, min(place, self.last_place))
        if self.is_searching:
            return self._replace(explored=place)
        return self._replace(cursor=place, search=None)

    @property
    def ghost(self) -> Coordinate | None:
        """Where a student's robot is, at the step where it goes wrong."""
        mark = self.comparison.mark if self.comparison else None
        return mark.ghost if mark and mark.step == self.cursor and not self.editing else None

    @property
    def robot(self) -> Coordinate:
        return self.run.square_after(self.cursor)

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


def first_moment(world: World, script: Script) -> Job[Moment]:
    run = yield from scale_progress(simulate(world, script), 0, 0.8)
    trail = yield from scale_progress(trace(run), 0.8, 1)
    return Moment(run, trail)
