"""How the bench finds a Room class in someone's code, and what it makes Rooms from."""

from __future__ import annotations

from coursework.bench.kit import Kit, MainClass
from coursework.bench.offers import argument_from
from coursework.marking.checks import CannotTell
from coursework.probe.calls import Call
from coursework.probe.errors import CannotTellError
from coursework.probe.members import Parameter
from coursework.probe.probe import Probe
from coursework.rooms.bench.codes import CODES
from coursework.rooms.checks.finder import find_class
from coursework.rooms.checks.names import SIDES, role_of
from coursework.rooms.checks.objects import kind_of, quiz_method

NAMES = ("a", "b", "c", "d", "e")
EXAMPLES = {
    "name": ("Lab", "Office", "Studio", "Library"),
    "research area": ("robotics", "graphics", "music", "logic"),
    "nuggets": ("15", "20", "5", "10"),
}
BY_KIND = {"list": "[-1, -1, -1, -1]", "flag": "False", "object": "None"}


def find(probe: Probe) -> MainClass:
    try:
        info = find_class(probe)
    except CannotTell:
        raise CannotTellError("there is no Room class") from None
    longest = max((each.parameters for each in info.constructors), key=len, default=())
    needed = [each for place, each in enumerate(longest) if place < 4 or not each.optional]
    opening = tuple(
        Call("new", info.name, "", [argument_from(suggest(p, n), p, ()) for p in needed], name)
        for n, name in enumerate(NAMES[:2])
    )
    methods = quiz_method(info), info.method(("to string", "__str__"), 0), info.method("connect")
    return MainClass(info, opening, tuple(method.name if method else "" for method in methods))


def suggest(parameter: Parameter, times: int) -> str:
    role, kind = role_of(parameter.name), kind_of(parameter.type)
    if parameter.type == "Direction":
        return f"Direction.{('EAST', 'NORTH', 'WEST', 'SOUTH')[times % 4]}"
    if kind in BY_KIND:
        return BY_KIND[kind]
    if role in (*SIDES, "doors"):
        return "-1"
    if role == "number" or (kind == "number" and role != "nuggets"):
        return str(245 + times)
    return EXAMPLES.get(role, EXAMPLES["name"])[times % 4]


KIT = Kit(CODES, find, NAMES, suggest, abreast=4)
