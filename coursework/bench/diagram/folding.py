"""Choosing what to draw when a row or an array is too long to draw whole."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from typing import TypeVar

from coursework.bench.diagram.picture import HeapPicture, roots_of
from coursework.bench.diagram.seating import held_by, ids_among
from coursework.probe.snapshot import Thing

T = TypeVar("T")
FEW = 8  # an object with no more references than this has each of their targets drawn


def from_both_ends(things: Sequence[T]) -> Iterator[T]:
    for first, last in zip(things, reversed(things), strict=True):
        yield first
        yield last


def first_distinct(count: int, *candidates: Iterable[T]) -> set[T]:
    chosen: set[T] = set()
    for candidate in chain(*candidates):
        if len(chosen) < count:
            chosen.add(candidate)
        else:
            break
    return chosen


def objects_to_draw(picture: HeapPicture, row: list[int], most: int, wanted: list[int]) -> set[int]:
    """Both ends, and what is pointed at or has changed. `wanted` are pointed at from above."""
    if len(row) <= most:
        return set(row)
    objects, before = picture.now.objects, picture.before.objects
    members = set(row)
    named = list(roots_of(picture.now))
    owned = [
        held
        for number in islice(filter(objects.__contains__, named), FEW)
        for held in held_by(objects[number])[:FEW]
        if held in objects and objects[held].type != objects[number].type
    ]
    changed = [n for n in row if n in picture.lost or before.get(n) != objects[n]]
    candidates = chain(
        (row[0], row[-1]),
        islice(named, FEW),
        owned,
        islice(from_both_ends(changed), 4),
        wanted,
        from_both_ends(row),
    )
    return first_distinct(most - 1, filter(members.__contains__, candidates))


def slots_to_draw(picture: HeapPicture, number: int, most: int) -> set[int]:
    """Both ends, what has changed, and where the owner's numbers point if they are indexes."""
    items = picture.now.objects[number].items
    indexes = range(len(items))
    if len(items) <= most:
        return set(indexes)
    old = picture.before.objects.get(number)
    old_items = old.items if old else items
    changed = [i for i in indexes if i >= len(old_items) or items[i] != old_items[i]]
    edges = [i for i in indexes[1:] if (items[i] is None) != (items[i - 1] is None)]
    marks = edges[:4] + [
        value
        for owner in islice(owners_of(picture, number), 1)
        for value in owner.fields.values()
        if type(value) is int
    ]
    # Each gap takes a slot too, so marks are chosen with their neighbours, to leave few gaps.
    near = (mark + step for far in range(most) for step in (far, -far - 1) for mark in (*marks, 0))
    candidates = chain((0, indexes[-1]), islice(from_both_ends(changed), 2), near)
    if not marks:
        candidates = chain(islice(from_both_ends(changed), 2), from_both_ends(indexes))
    return first_distinct(most - 2, filter(indexes.__contains__, candidates))


def owners_of(picture: HeapPicture, number: int) -> Iterator[Thing]:
    for thing in picture.now.objects.values():
        if number in ids_among(thing.fields.values()):
            yield thing


def runs(things: Sequence[T], drawn: set[T]) -> Iterator[tuple[bool, list[T]]]:
    """Each drawn thing alone, and each stretch of the others. One alone is not worth folding."""
    for is_drawn, group in groupby(things, drawn.__contains__):
        run = list(group)
        if is_drawn or len(run) == 1:
            yield from ((True, [thing]) for thing in run)
        else:
            yield False, run
