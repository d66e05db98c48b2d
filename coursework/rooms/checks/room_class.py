"""A student's Room class as the checks use it, and the decorator that gives it to them."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, wraps

from coursework.marking.checks import CannotTell, Check, Work, Wrong, bench_replay, check
from coursework.marking.results import Result, Verdict
from coursework.marking.runner import code_failure
from coursework.probe.calls import show
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import Field, Method, visible
from coursework.probe.probe import Remote
from coursework.rooms.checks.finder import (
    Search,
    find_class,
    room_numbers,
    sample,
)
from coursework.rooms.checks.names import (
    ATTRIBUTES,
    SIDES,
    could_get_or_set,
    role_of,
    roles_of,
    starts_with,
)
from coursework.rooms.checks.objects import Member, Values, is_same, methods_of, read


class RoomClass:
    def __init__(self, work: Work) -> None:
        self.work = work
        self.probe = work.probe
        self.sources: dict[str, str] = work.submission.sources
        self.language: str = work.submission.language
        self.info = find_class(self.probe)
        self.numbers = room_numbers(self.sources, self.info)
        search = Search(self.probe, self.info, self.numbers)
        self.recipe = search.best_recipe()
        first, second = search.best_numbers(self.recipe)
        self.first, self.second = sample(0, first), sample(1, second)
        # Python can make attributes that no line of the class names.
        room, listed = self.fresh(), {field.name for field in self.info.fields}
        names = self.probe.snapshot().objects[room.id].fields
        unlisted = [Field(name) for name in names if name not in listed and name[0] != "_"]
        self.info = self.info._replace(fields=(*self.info.fields, *unlisted))

    def fresh(self, values: Values | None = None) -> Remote:
        """Forget every object, and make one Room."""
        self.probe.reset()
        return self.make(values or self.first, "room1")

    def make(self, values: Values, name: str) -> Remote:
        return self.recipe.make(self.probe, values, name)

    def show(self, value: object) -> str:
        return show(value, self.language)

    def methods(self, role: str | None, verb: str) -> list[Method]:
        """The methods that could "get" or "set" something, and whose names have a role, or any."""
        if verb == "get":
            methods = [m for m in methods_of(self.info, 0) if m.returns not in ("void", "None")]
        else:
            methods = methods_of(self.info, 1)
        roles = roles_of(method.name for method in methods)
        return [m for m in methods if role in (None, roles[m.name]) and could_get_or_set(m.name)]

    def fields(self, role: str | None) -> list[Field]:
        """The same for the fields and properties that other classes can reach."""
        roles = roles_of(field.name for field in self.info.fields)
        return [field for field in visible(self.info.fields) if role in (None, roles[field.name])]

    def declared(self, role: str, verb: str) -> list[Member]:
        """What is plainly meant to get or set something. In Python, that can be an attribute."""
        methods: list[Member] = [m for m in self.methods(role, verb) if starts_with(verb, m.name)]
        if methods or self.language != "python":
            return methods
        return [field for field in self.fields(role) if verb == "get" or not field.final]

    def candidates(self, role: str, verb: str) -> list[Member]:
        """Everything that might get or set it, under any name, with the likeliest first."""
        declared = self.declared(role, verb)
        other_role = "" if declared else None  # if none is declared, we may have misread a name
        others: list[Member] = [*self.methods(role, verb), *self.methods(other_role, verb)]
        if self.language == "python":
            others += self.fields(other_role)
        return list(dict.fromkeys([*declared, *others]))

    def can_set_neighbours(self) -> bool:
        """Could the student's game give a Room its neighbours after making it?"""
        setters = [*self.methods("doors", "set"), *methods_of(self.info, 2)]
        return any(role_of(method.name) == "doors" for method in setters) or any(
            self.methods(side, "set") or self.fields(side) for side in SIDES
        )

    @cached_property
    def accessors(self) -> dict[str, Member]:
        """Those that work, by attribute."""
        found: dict[str, Member] = {}
        for attribute in ATTRIBUTES:
            for member in self.candidates(attribute, "get"):
                with suppress(CodeError, CannotTellError):
                    if is_same(read(self.fresh(), member), self.first[attribute]):
                        found[attribute] = member
                        break
        return found

    def lacks(self, attribute: str, verb: str) -> Wrong | CannotTell:
        """It is wrong only if nothing in the class could be the missing accessor or mutator."""
        kind = "accessor" if verb == "get" else "mutator"
        looked_for = f"Looked for a method like {self.spelt(f'{verb} {attribute}')}"
        has_open_field = self.language == "java" and self.fields(attribute)
        if has_open_field:
            looked_for += ", and found only a field that other classes can reach"
        general = methods_of(self.info, 1 if verb == "get" else 2)  # such as get("name")
        unexplained = [m for m in general if starts_with(verb, m.name) and not role_of(m.name)]
        if has_open_field or unexplained or self.methods("", verb) or self.methods(attribute, verb):
            return CannotTell(f"no {kind} for the {attribute} was found", happened=looked_for)
        self.probe.reset()
        return Wrong(f"there is no {kind} for the {attribute}", happened=looked_for)

    def spelt(self, words: str) -> str:
        """A name in the style of the student's language."""
        first, *rest = words.split()
        if self.language == "python":
            return "_".join([first, *rest])
        return first + "".join(word.title() for word in rest)


def room_check(name: str) -> Callable[[Callable[[RoomClass], None]], Check]:
    """Make a check of a function. A failure is given its calls, to print and to replay."""

    def make(run: Callable[[RoomClass], None]) -> Check:
        @wraps(run)
        def run_on(work: Work) -> Result | None:
            rooms = None
            try:
                rooms = work.once(RoomClass)
                work.probe.reset()
                run(rooms)
            except Wrong as wrong:
                result = wrong.result
            except CodeError as error:
                result = code_failure(error, work.probe)
            else:
                return None
            if rooms is None and name != "constructor":
                raise CannotTell("no Room could be made", happened="See the constructor check")
            if calls := work.probe.calls:
                did = ", ".join(call.text(work.submission.language) for call in calls)
                result = result._replace(did=did, replay=bench_replay(calls))
            if rooms is not None and rooms.recipe.is_a_guess:
                doubt = "The constructor has a parameter of its own, whose value had to be guessed."
                return result._replace(verdict=Verdict.CANNOT_TELL, likely=doubt)
            return result

        return check(name)(run_on)

    return make
