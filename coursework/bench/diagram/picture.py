"""The objects at one step, and what to compare them with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coursework.bench.diagram.seating import (
    Row,
    Seating,
    Seats,
    held_by,
    ids_among,
    rows_of,
    seat_newcomers,
)
from coursework.probe.snapshot import Snapshot, Thing


class HeapPicture(NamedTuple):
    now: Snapshot  # its objects include the lost ones, as they were last seen
    before: Snapshot  # whatever differs from this is highlighted
    lost: frozenset[int]  # objects that this call has left out of reach
    seats: Seats
    seated: list[Row]  # every object that the call has at any step

    def rows(self) -> list[Row]:
        is_here = self.now.objects.__contains__
        rows = [(row, list(filter(is_here, numbers))) for row, numbers in self.seated]
        return [(row, numbers) for row, numbers in rows if numbers]

    def without_lost(self) -> Snapshot:
        objects = {n: thing for n, thing in self.now.objects.items() if n not in self.lost}
        return self.now._replace(objects=objects)


def pictures_of(
    before: HeapPicture | None, snapshots: Sequence[Snapshot], seating: Seating
) -> list[HeapPicture]:
    """A picture for each step of one call. The last shows all that the call changed."""
    start = before.without_lost() if before else snapshots[0]
    seats = {number: before.seats[number] for number in start.objects} if before else {}
    # The last comes first, so that a new node appears in the place where it will stay.
    for snapshot in (snapshots[-1], *snapshots):
        seat_newcomers(snapshot, seats, seating)
    seated = rows_of(seats)

    pictures = []
    previous = start
    for snapshot in snapshots:
        # An object can be missing only because the probe stopped short, so look for it ourselves.
        now = snapshot._replace(objects=previous.objects | snapshot.objects)
        is_whole = len(now.objects) == len(snapshot.objects)
        lost = frozenset(() if is_whole else now.objects.keys() - within_reach(now))
        pictures.append(HeapPicture(now, previous, lost, seats, seated))
        previous = now
    return [*pictures[:-1], pictures[-1]._replace(before=start)]


def within_reach(snapshot: Snapshot) -> set[int]:
    found: set[int] = set()
    waiting = list(roots_of(snapshot))
    while waiting:
        number = waiting.pop()
        if number not in found:
            found.add(number)
            thing: Thing | None = snapshot.objects.get(number)
            waiting += held_by(thing) if thing else ()
    return found


def roots_of(snapshot: Snapshot) -> Iterator[int]:
    """The objects that variables point at, with the innermost function's first."""
    frames = [frame.variables for frame in reversed(snapshot.frames)]
    for variables in (*frames, snapshot.variables, *snapshot.classes.values()):
        yield from ids_among(variables.values())
