"""Which row each object lies in, and in what order.

An object gets its seat when it is first seen, and keeps it. A variable's object starts a row,
what it holds follows it, and what those hold in turn goes underneath. So a queue and its nodes
share a row, and items that are objects hang below their nodes.
"""

from __future__ import annotations

from collections import Counter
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


Seats = dict[int, Seat]  # by object id
CLASS_SEAT = Seat(0, 0, -1)


def ids_among(values: Iterable[Value]) -> list[int]:
    return [value.id for value in values if isinstance(value, Ref)]


def held_by(thing: Thing) -> list[int]:
    return ids_among([*thing.fields.values(), *thing.items])


def seat_newcomers(snapshot: Snapshot, seats: Seats, abreast: int) -> None:
    """Add seats for the objects that have none. `abreast` variables' objects share a row."""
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

    # A chain goes on from its old last node, which is deeper than the object that holds its tail.
    for parent in sorted(objects.keys() & seats.keys(), key=lambda number: -seats[number].depth):
        for child, depth in children(parent):
            seat_from(child, seats[parent].family, depth)
    for number in ids_among(snapshot.variables.values()):
        if number in waiting:
            seat_from(number, next_family(seats, abreast), 0)
    for variables in snapshot.classes.values():
        for number in ids_among(variables.values()):
            seat_from(number, CLASS_SEAT.family, 1)
    # What only a local variable holds sits with the object that is being called.
    local = ids_among(value for frame in snapshot.frames for value in frame.variables.values())
    family = next((seats[number].family for number in local if number in seats), None)
    family = next_family(seats, abreast) if family is None else family
    for number in [*local, *objects]:
        seat_from(number, family, 1)


def next_family(seats: Seats, abreast: int) -> int:
    heads = Counter(seat.family for seat in seats.values() if seat.depth == 0)
    last = max(heads, default=0)
    return last + (heads[last] >= abreast)
