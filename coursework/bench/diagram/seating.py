"""Which row each object lies in, and in what order.

An object gets its seat when it is first seen, and keeps it. A variable's object starts a row,
what it holds follows it, and what those hold in turn goes underneath. So a queue and its nodes
share a row, and items that are objects hang below their nodes.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from coursework.probe.snapshot import Ref, Snapshot, Thing, Value


class Seat(NamedTuple):
    family: int
    depth: int  # 0 for a variable's object; one more at each change of class on the way here
    rank: int

    @property
    def row(self) -> tuple[int, int]:
        return self.family, min(max(self.depth - 1, 0), 2)


class Seating(NamedTuple):
    """How variables' objects are given rows."""

    abreast: int = 1  # how many share a row
    main: str = ""  # the only class that starts rows, if there is one; the others go underneath


Seats = dict[int, Seat]  # by object id
Row = tuple[tuple[int, int], list[int]]  # its key, and the ids of its objects from the left
CLASS_SEAT = Seat(0, 0, -1)


def ids_among(values: Iterable[Value]) -> list[int]:
    return [value.id for value in values if isinstance(value, Ref)]


def held_by(thing: Thing) -> list[int]:
    return ids_among([*thing.fields.values(), *thing.items])


def seat_newcomers(snapshot: Snapshot, seats: Seats, seating: Seating) -> None:
    """Add seats for the objects that have none."""
    objects = snapshot.objects
    waiting = objects.keys() - seats.keys()
    if not waiting:
        return
    rank = max((seat.rank for seat in seats.values()), default=0)
    holders = Counter(held for thing in objects.values() for held in held_by(thing))

    def seat_from(start: int, family: int, depth: int) -> None:
        nonlocal rank
        stack = [(start, depth)]
        while stack:
            number, depth = stack.pop()
            if number in waiting:
                waiting.remove(number)
                rank += 1
                seats[number] = Seat(family, depth, rank)
                stack += reversed(children(number))

    def children(parent: int) -> list[tuple[int, int]]:
        # A tail has two holders and a head has one, so the head comes first however declared.
        held = [number for number in held_by(objects[parent]) if number in waiting]
        depth, kind = seats[parent].depth, objects[parent].type
        return [
            (n, depth + (objects[n].type != kind)) for n in sorted(held, key=holders.__getitem__)
        ]

    old = objects.keys() & seats.keys()
    named = ids_among(snapshot.variables.values())
    for number in filter(waiting.__contains__, named):
        if seating.main in ("", objects[number].type):
            seat_from(number, next_family(seats, seating.abreast), 0)
    # A chain goes on from its old last node, which is deeper than the object that holds its tail.
    for parent in sorted(old, key=lambda number: -seats[number].depth):
        for child, depth in children(parent):
            seat_from(child, seats[parent].family, depth)
    for variables in snapshot.classes.values():
        for number in ids_among(variables.values()):
            seat_from(number, CLASS_SEAT.family, 1)
    last = max((seat.family for seat in seats.values()), default=0)
    for number in named:
        seat_from(number, last, 2)
    # What only a local variable holds sits with the object that is being called.
    local = ids_among(value for frame in snapshot.frames for value in frame.variables.values())
    family = next((seats[number].family for number in local if number in seats), last)
    for number in [*local, *objects]:
        seat_from(number, family, 1)


def rows_of(seats: Seats) -> list[Row]:
    rows = defaultdict(list)
    for number, seat in sorted(seats.items(), key=lambda pair: pair[1].rank):
        rows[seat.row].append(number)
    return sorted(rows.items())


def next_family(seats: Seats, abreast: int) -> int:
    heads = Counter(seat.family for seat in seats.values() if seat.depth == 0)
    last = max(heads, default=0)
    return last + (heads[last] >= abreast)
