"""Finding a student's Room class, and the order of its constructor's parameters."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import permutations, product

from coursework.marking.checks import CannotTell, Wrong
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import ClassInfo, Method, visible
from coursework.probe.probe import Probe
from coursework.rooms.checks.names import ATTRIBUTES, SIDES, role_of, roles_of
from coursework.rooms.checks.objects import (
    Recipe,
    Values,
    is_same,
    kind_of,
    methods_of,
    quiz_method,
    stored_in,
    text_of,
)
from coursework.rooms.room import NO_ROOM

# What the first and the second Room of a check are made from, after their numbers.
SAMPLES = (("Dr. Ward's Office", "robotics", 17), ("Corner Office", "Graphics", 23))
NEW_VALUES = {"name": "Reading Room", "research area": "databases", "nuggets": 31}  # for mutators
MAP_NUMBERS = (245, 244, 243, 242, 241, 209, 234, 231, 246, 247)
MOST_NUMBERS = 24
MOST_ORDERS = 24  # of one constructor's parameters: every order of four
PERFECT = 7  # four values in their fields, two for the quiz, and one for the text
REFUSALS = ("ValueError", "KeyError", "AssertionError", "Exception", "IllegalArgumentException")


def sample(index: int, number: int) -> Values:
    return dict(zip(ATTRIBUTES, (number, *SAMPLES[index]), strict=True))


def find_class(probe: Probe) -> ClassInfo:
    def likeness(info: ClassInfo) -> tuple[bool, ...]:
        name, has_quiz = info.simple_name.lower(), quiz_method(info) is not None
        takes_four = any(len(each.parameters) >= 4 for each in info.constructors)
        return takes_four and has_quiz, name == "room", takes_four, has_quiz

    classes = [
        info
        for info in probe.classes
        if info.kind == "class" and ("room" in info.simple_name.lower() or likeness(info)[0])
    ]
    if not classes:
        looked_for = "Looked for a class called Room, or one with a method like quizResearchArea"
        raise CannotTell("no Room class was found", happened=looked_for)
    return max(classes, key=likeness)


def room_numbers(sources: Mapping[str, str], info: ClassInfo) -> list[int]:
    """Numbers to try. A constructor that sets the neighbours may know only the student's own."""
    calls = re.findall(rf"\b{re.escape(info.simple_name)}\s*\(.*", "\n".join(sources.values()))
    texts = (" ".join(calls), sources.get(info.file, ""))
    in_calls, in_class = ([int(n) for n in re.findall(r"\b\d{1,6}\b", text)] for text in texts)
    in_calls.sort(key=lambda number: number < 100)  # the small ones tend to be nuggets
    numbers = dict.fromkeys([*in_calls[:8], *MAP_NUMBERS[:4], *in_class, *MAP_NUMBERS])
    nuggets = [*(each[-1] for each in SAMPLES), NEW_VALUES["nuggets"]]
    return [number for number in numbers if number not in (0, *nuggets)][:MOST_NUMBERS]


class Search:
    """Trying ways to make a Room, to find those with which the class makes the most sense."""

    def __init__(self, probe: Probe, info: ClassInfo, numbers: list[int]) -> None:
        self._probe, self._info, self._numbers = probe, info, numbers
        self._has_hung = False  # a student has time for only a few calls that never end

    def best_recipe(self) -> Recipe:
        recipes = list(recipes_for(self._info))
        if not recipes:
            raise no_constructor(self._info)
        for number in self._numbers:
            scores = {}
            for recipe in recipes:
                scores[recipe] = self._score(recipe, number)
                if scores[recipe] == PERFECT:
                    break
            if max(scores.values()) >= 0:
                return max(scores, key=scores.__getitem__)
        try:
            self._probe.reset()
            recipes[0].make(self._probe, sample(0, self._numbers[0]))
        except CodeError as error:
            if error.type in REFUSALS or error.kind == "exited" or recipes[0].is_a_guess:
                raise CannotTellError(f"The constructor refused our values: it {error}") from None
            raise
        return recipes[0]

    def best_numbers(self, recipe: Recipe) -> list[int]:
        """The two numbers with which the class behaves best, or the one number twice."""
        scores: dict[int, int] = {}
        for number in self._numbers:
            scores[number] = self._score(recipe, number)
            if list(scores.values()).count(PERFECT) == 2:
                break
        best = [number for number in scores if scores[number] == max(scores.values())]
        return (best * 2)[:2]

    def _score(self, recipe: Recipe, number: int) -> int:
        """How many signs a Room shows of having been made rightly, or -1 if it cannot be made."""
        values = sample(0, number)
        self._probe.reset()
        try:
            room = recipe.make(self._probe, values)
        except (CodeError, CannotTellError) as error:
            if is_endless(error):
                raise
            return -1
        named = [each for each in stored_in(room) if each.role in values]
        points = len({each.role for each in named if is_same(each.value, values[each.role])})
        if quiz := quiz_method(self._info):
            earned = self._result(lambda: room.call(quiz.name, values["research area"]))
            points += 2 * is_same(earned, values["nuggets"])
        return points + (self._result(lambda: text_of(room)) is not None)

    def _result(self, call: Callable[[], object]) -> object:
        try:
            return None if self._has_hung else call()
        except (CodeError, CannotTellError) as error:
            self._has_hung = is_endless(error)
            return None


def is_endless(error: Exception) -> bool:
    return isinstance(error, CodeError) and error.kind in ("hung", "flooded")


def recipes_for(info: ClassInfo) -> Iterator[Recipe]:
    setters = [
        method
        for method in methods_of(info, 4)
        if role_of(method.name) == "doors"
        or set(roles_of(each.name for each in method.parameters).values()) == set(SIDES)
    ]
    for constructor in sorted(visible(info.constructors), key=lambda each: len(each.parameters)):
        for roles in orders_for(constructor):
            has_doors = not {"doors", *SIDES}.isdisjoint(roles)
            door_setters = [None] if has_doors else [*setters[:1], None]
            walls = (NO_ROOM, None) if setters or len(roles) > 4 else (NO_ROOM,)
            for setter, wall in product(door_setters, walls):
                yield Recipe(info, constructor, roles, wall, setter)


def orders_for(constructor: Method) -> list[tuple[str, ...]]:
    """What its parameters could stand for, with the likeliest first."""
    parameters = [each for each in constructor.parameters if not each.name.startswith("*")]
    named = list(roles_of(each.name for each in parameters).values())
    extras = [role if role in ("doors", *SIDES) else "" for role in named]

    def fits(attribute: str, place: int) -> bool:
        kinds = ("", "text", "number") if attribute in ("number", "nuggets") else ("", "text")
        return kind_of(parameters[place].type) in kinds

    def agreement(places: tuple[int, ...]) -> int:
        return sum(named[place] == role for role, place in zip(ATTRIBUTES, places, strict=True))

    free = [place for place, role in enumerate(extras) if not role][:8]
    orders = [places for places in permutations(free, 4) if all(map(fits, ATTRIBUTES, places))]
    orders.sort(key=lambda places: (-agreement(places), max(places)))
    if orders and agreement(orders[0]) == 4:  # the names settle it, whatever the class then does
        orders = [places for places in orders if agreement(places) == 4]
    return [
        tuple(ATTRIBUTES[places.index(i)] if i in places else role for i, role in enumerate(extras))
        for places in orders[:MOST_ORDERS]
    ]


def no_constructor(info: ClassInfo) -> Wrong | CannotTell:
    lists = [[each.name for each in constructor.parameters] for constructor in info.constructors]
    found = " and ".join(f"{info.simple_name}({', '.join(names)})" for names in lists)
    if any(len(names) >= 4 or "*" in "".join(names) for names in lists):
        looked_for = f"Looked for a way to pass two numbers and two strings, in order, to {found}"
        return CannotTell("the constructor was not understood", happened=looked_for)
    return Wrong(
        "the constructor does not take the four values",
        expected="parameters for the number, name, research area and nuggets",
        happened=f"there is only {found}",
        file=info.file,
        line=info.line or None,
    )
