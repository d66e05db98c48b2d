"""What an assignment tells the bench, which knows no queue and no room."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from coursework.bench.codes import Code
from coursework.probe.calls import Call
from coursework.probe.members import ClassInfo, Parameter
from coursework.probe.probe import Probe


class MainClass(NamedTuple):
    """The class that the bench is about, as one piece of code has written it."""

    info: ClassInfo
    opening: tuple[Call, ...]  # the calls that the bench starts with; the first constructs
    roles: tuple[str, ...] = ()  # its names for the assignment's methods, with "" for a missing one


class Kit(NamedTuple):
    codes: tuple[Code, ...]  # the model comes first
    find: Callable[[Probe], MainClass]
    names: tuple[str, ...]  # for new objects
    suggest: Callable[[Parameter, int], str]  # an argument, given how often the call has been made
    abreast: int = 1  # how many variables' objects share a row
