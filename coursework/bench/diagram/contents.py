"""A picture as rows of boxes: what each one says, and what is highlighted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from coursework.bench.diagram.boxes import Box, Field, Key, Measure, Name, Rows, width_of
from coursework.bench.diagram.folding import objects_to_draw, runs, slots_to_draw
from coursework.bench.diagram.picture import HeapPicture
from coursework.bench.diagram.places import GUTTER
from coursework.bench.diagram.seating import CLASS_SEAT
from coursework.core.text import excerpt
from coursework.probe.calls import show
from coursework.probe.snapshot import Ref, Thing, Value

LONGEST_TEXT = 24  # characters
MOST_FIELDS = 14
MOST_NAMES = 4
MOST_ROWS = 12
Part = int | tuple[int, int]  # an object, or one slot of one


class Style(NamedTuple):
    measure: Measure
    room: float  # the width past which a row folds
    language: str = "python"
    left_out: frozenset[str] = frozenset()  # fields that a demo is not about


class Contents:
    """`keep` has parts to draw in any case, so that they do not come and go during a call."""

    def __init__(
        self, picture: HeapPicture, style: Style, keep: frozenset[Part] = frozenset()
    ) -> None:
        self._picture, self._style, self._keep = picture, style, keep
        self._now, self._before = picture.now, picture.before
        self._names: dict[int, list[Name]] = defaultdict(list)
        self._folded: dict[int, Key] = {}
        self.drawn: set[Part] = set()
        self.loose: list[Field] = []  # the variables that hold no object
        self._add_variables(self._now.variables, self._before.variables, local=False)
        if frames := self._now.frames:
            self.loose.append(Field("", f"in {frames[-1].function}"))
            same = self._before.frames[len(frames) - 1 : len(frames)]
            self._add_variables(frames[-1].variables, same[0].variables if same else {}, local=True)

        rows: Rows = defaultdict(list)
        for name, variables in self._now.classes.items():
            fields = self._fields(variables, self._before.classes.get(name, {}))
            if variables.keys() - style.left_out:
                title = f"class {shortened(name)}"
                rows[CLASS_SEAT.row].append(Box(name, title, fields, "class", rank=CLASS_SEAT.rank))
        by_row = picture.rows()
        if len(by_row) > MOST_ROWS:  # the oldest give way, all but the first
            self.loose.append(Field("", f"{len(by_row) - MOST_ROWS} rows left out", quiet=True))
            by_row = [by_row[0], *by_row[1 - MOST_ROWS :]]
        for row, numbers in by_row:
            fields = tuple(
                field for boxes in rows.values() for box in boxes for field in box.fields
            )
            wanted = [field.target for field in fields if isinstance(field.target, int)]
            rows[row] += self._row(numbers, wanted)
        keys = {box.key for boxes in rows.values() for box in boxes}
        self.rows = {row: [self._aimed(box, keys) for box in boxes] for row, boxes in rows.items()}

    @property
    def has_folds(self) -> bool:
        return bool(self._folded)

    def _add_variables(self, values: dict[str, Value], old: dict[str, Value], local: bool) -> None:
        for name, value in values.items():
            field = self._field(name, value, old)
            if isinstance(value, Ref):
                self._names[value.id].append(Name(field.label, field.changed, local))
            else:
                self.loose.append(field)

    def _row(self, numbers: list[int], wanted: list[int]) -> list[Box]:
        typical = width_of(self._box(numbers[-1])._replace(names=()), self._style.measure)
        most = max(int(self._style.room / (typical + GUTTER)), 5)
        chosen = objects_to_draw(self._picture, numbers, most, wanted)
        chosen |= self._keep.intersection(numbers)  # type: ignore[arg-type]
        self.drawn |= chosen
        boxes: list[Box] = []
        for is_drawn, run in runs(numbers, chosen):
            boxes.append(self._box(run[0]) if is_drawn else self._fold(run, boxes[-1].key))
        return boxes

    def _box(self, number: int) -> Box:
        thing, old = self._now.objects[number], self._before.objects.get(number)
        names = self._names[number]
        if len(names) > MOST_NAMES:
            names = [*names[: MOST_NAMES - 1], Name(f"+{len(names) - MOST_NAMES + 1}")]
        box = Box(
            number,
            shortened(thing.type.rpartition(".")[2]),
            names=tuple(names),
            new=old is None,
            faded=number in self._picture.lost,
            rank=self._picture.seats[number].rank,
        )
        if thing.items and not thing.fields and not is_map(thing):
            return box._replace(shape="slots", fields=self._slots(number, thing, old))
        fields = self._fields(self._entries(thing), self._entries(old) if old else {})
        is_empty = not fields and thing.kind != "opaque"
        return box._replace(fields=(Field("", "empty", quiet=True),) if is_empty else fields)

    def _entries(self, thing: Thing) -> dict[str, Value]:
        """An object's fields, and its items if it is a map or extends a collection."""
        if is_map(thing):
            keys = [self._key_text(key) for key in thing.items[::2]]
            return thing.fields | dict(zip(keys, thing.items[1::2], strict=False))
        return thing.fields | {f"[{index}]": item for index, item in enumerate(thing.items)}

    def _key_text(self, key: Value) -> str:
        return f"object {key.id}" if isinstance(key, Ref) else show(key, self._style.language)

    def _fields(self, values: dict[str, Value], old: dict[str, Value]) -> tuple[Field, ...]:
        names = [name for name in values if name not in self._style.left_out]
        if len(names) > MOST_FIELDS:
            names = names[: MOST_FIELDS - 1]
        fields = [self._field(name, values[name], old) for name in names]
        if len(names) < len(values):
            fields.append(Field("", f"and {len(values) - len(names):,} more", quiet=True))
        return tuple(fields)

    def _slots(self, number: int, thing: Thing, old: Thing | None) -> tuple[Field, ...]:
        before = {str(index): item for index, item in enumerate(old.items if old else ())}
        filled = next((item for item in thing.items if item is not None), None)
        sample = (self._field("000", item, {}) for item in (filled, thing.items[-1]))
        cell = width_of(Box(0, "", tuple(sample), "slots"), self._style.measure) / 2
        chosen = slots_to_draw(self._picture, number, max(int(self._style.room * 0.7 / cell), 8))
        chosen |= {p[1] for p in self._keep if isinstance(p, tuple) and p[0] == number}
        self.drawn |= {(number, index) for index in chosen}
        gap = Field("", "…", quiet=True)
        slots = [
            self._field(str(run[0]), thing.items[run[0]], before) if is_drawn else gap
            for is_drawn, run in runs(range(len(thing.items)), chosen)
        ]
        if "set" in thing.type.lower():  # a set's items have no indexes
            slots = [slot._replace(label="") for slot in slots]
        return (*slots, gap) if thing.length > len(thing.items) else tuple(slots)

    def _field(self, label: str, value: Value, old: Mapping[str, Value]) -> Field:
        changed = label not in old or (type(old[label]), old[label]) != (type(value), value)
        if isinstance(value, Ref):
            return Field(shortened(label), target=value.id, changed=changed)
        text = text_of(value, self._style.language)
        return Field(shortened(label), text, changed=changed, quiet=value is None)

    def _fold(self, numbers: list[int], after: Key) -> Box:
        """One box for a stretch of objects, with the references that lead out of it."""
        key, objects, inside = f"fold after {after}", self._now.objects, set(numbers)
        self._folded |= dict.fromkeys(numbers, key)
        leaving = [
            (label, value.id)
            for number in numbers
            for label, value in objects[number].fields.items()
            if type(value) is Ref and value.id not in inside
        ]
        ways_out = dict(reversed(leaving))
        is_cut = any(target not in objects for _, target in leaving)
        # Each stays on the line that it has in a whole box, so that the arrows run straight.
        fields = tuple(
            Field(shortened(label), target=ways_out[label])
            if label in ways_out
            else Field(shortened(label), "…", quiet=True)
            for label in list(objects[numbers[0]].fields)[:MOST_FIELDS]
        )
        title = f"{len(numbers):,}{'+' if is_cut else ''} more"
        faded = inside <= self._picture.lost
        return Box(
            key, title, fields, "fold", faded=faded, rank=self._picture.seats[numbers[0]].rank
        )

    def _aimed(self, box: Box, keys: set[Key]) -> Box:
        """Turn references to objects that are not drawn toward their folds."""

        def aimed(field: Field) -> Field:
            if not isinstance(field.target, int) or field.target in keys:
                return field
            fold = self._folded.get(field.target)
            return field._replace(target=fold, text="" if fold else "…", quiet=not fold)

        return box._replace(fields=tuple(map(aimed, box.fields)))


def is_map(thing: Thing) -> bool:
    return thing.kind == "map" or thing.library.endswith(("dict", "Dict", "Map", "table"))


@lru_cache(maxsize=1024, typed=True)
def text_of(value: Value, language: str) -> str:
    return shortened(show(value, language))


@lru_cache(maxsize=1024)
def shortened(text: str) -> str:
    needs_quote = len(text) > LONGEST_TEXT and text.endswith('"')
    return excerpt(text, LONGEST_TEXT) + '"' * needs_quote
