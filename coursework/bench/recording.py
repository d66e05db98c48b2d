"""Making one call through the probe, and keeping all that there is to see of it."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from coursework.bench.diagram.picture import HeapPicture, pictures_of
from coursework.bench.diagram.seating import Seating
from coursework.bench.listings import function_at, java_method_at, listings_of
from coursework.core.scenes import Listing
from coursework.probe.calls import Call, show
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import ClassInfo, Method
from coursework.probe.probe import Probe, Remote
from coursework.probe.snapshot import Snapshot, Step, Trace

MOST_OBJECTS = 2500  # in one picture, and items in one array
NEAREST = 100  # of a larger heap, only those nearest to a variable are read again at every line
MOST_TEXT = 2000  # characters of a result, or of what a call printed
NOTHING = Snapshot({}, {}, {}, [])


class Outcome(NamedTuple):
    result: str = ""  # what it returned, unless it is a call that returns nothing
    failure: str = ""
    printed: str = ""
    is_final: bool = False  # the child is gone, and its objects with it


class Recording(NamedTuple):
    """A picture and a listing for each line that a call ran, and then for its end."""

    pictures: Sequence[HeapPicture]
    listings: Sequence[Listing]


class Recorder:
    def __init__(self, probe: Probe, main: ClassInfo, seating: Seating) -> None:
        self._probe, self._main, self._seating = probe, main, seating
        self._sources = probe.submission.sources
        self._is_java = probe.submission.language == "java"

    def still(self) -> Recording:
        """How things stand, with no call."""
        pictures = pictures_of(None, [self._snapshot() or NOTHING], self._seating)
        return Recording(pictures, [self._class_listing()])

    def make(self, call: Call) -> Outcome:
        """Make a call that nobody is watching."""
        try:
            return self._outcome(call, self._probe.perform(call), None)
        except (CodeError, CannotTellError) as error:
            return self._outcome(call, None, error)

    def record(self, call: Call, before: HeapPicture) -> tuple[Outcome, Recording]:
        limit = MOST_OBJECTS if len(before.now.objects) <= NEAREST else NEAREST
        try:
            trace = self._probe.trace(call, limit)
        except CannotTellError as refusal:
            trace, outcome = Trace([], None, None), self._outcome(call, None, refusal)
        else:
            outcome = self._outcome(call, trace.result, trace.error)
        steps, error = trace.steps, trace.error
        listings = listings_of(steps, self._sources)
        last = listings[-1] if steps and not trace.cut else self._listing_for(call)
        snapshots = [step.snapshot for step in steps]

        end = None if outcome.is_final else self._snapshot()
        if error is not None and error.file in self._sources:
            last = self._listing_at(error.file, error.line)._replace(failed=error.line)
            if (index := raising_step(steps, error)) is not None:
                end = snapshots[index]  # which still has the function's own variables
                del snapshots[index:], listings[index:]
        end = end or (snapshots[-1] if snapshots else before.without_lost())
        pictures = pictures_of(before, [*snapshots, end], self._seating)
        return outcome, Recording(pictures, [*listings, last])

    def _snapshot(self) -> Snapshot | None:
        with suppress(CodeError, CannotTellError):
            return self._probe.snapshot(MOST_OBJECTS)
        return None

    def _outcome(self, call: Call, result: object, error: Exception | None) -> Outcome:
        printed = self._probe.printed[:MOST_TEXT].rstrip()
        if isinstance(error, CodeError):
            return Outcome("", str(error), printed, error.kind in ("hung", "exited", "flooded"))
        if error is not None:
            return Outcome("", f"could not be made: {error}")
        if call.kind == "new" or (result is None and self._returns_nothing(call)):
            return Outcome(printed=printed)
        return Outcome(self._text_of(result)[:MOST_TEXT], printed=printed)

    def _text_of(self, result: object) -> str:
        if isinstance(result, list):
            return f"[{', '.join(map(self._text_of, result[:MOST_TEXT]))}]"
        if isinstance(result, Remote):
            kind = result.info.simple_name
            return f"a {kind} object" if result.name[0] == "_" else f"the {kind} {result.name}"
        if isinstance(result, str) and "\n" in result:
            return result.rstrip()
        return show(result, self._probe.submission.language)

    def _returns_nothing(self, call: Call) -> bool:
        if call.kind == "run":  # as at Python's own prompt, a call that gives None shows nothing
            body = ast.parse(call.name).body
            is_expression = len(body) == 1 and isinstance(body[0], ast.Expr)
            return not is_expression or call.name.endswith(")")
        method = self._method_of(call)
        if method is None:
            return call.kind == "set"
        return method.returns in ("void", "None") or (not method.returns and bool(call.arguments))

    def _method_of(self, call: Call) -> Method | None:
        count = len(call.arguments)
        if call.kind == "new" and call.target == self._main.name:
            return next((each for each in self._main.constructors if each.takes(count)), None)
        return self._main.method(call.name, count) if call.kind == "call" else None

    def _listing_for(self, call: Call) -> Listing:
        """For a call with no steps: its Java method, or else the call itself."""
        method = self._method_of(call)
        owner = next((c for c in self._probe.classes if method and c.name == method.owner), None)
        if self._is_java and method and method.line and owner and owner.file in self._sources:
            return java_method_at(owner.file, self._sources[owner.file], method.line)
        if self._is_java:
            return self._class_listing()
        return Listing("The call", str(call), just_ran=1)

    def _listing_at(self, file: str, line: int) -> Listing:
        return function_at(file, self._sources[file], line)[0]

    def _class_listing(self) -> Listing:
        file = self._main.file
        return Listing(file, self._sources.get(file, ""), chosen=self._main.line or None)


def raising_step(steps: Sequence[Step], error: CodeError) -> int | None:
    """The step at which an exception left its function, if no line ran after that."""
    index = len(steps)
    while index and steps[index - 1].event == "return":
        index -= 1
    for candidate in range(index, len(steps)):
        if (steps[candidate].file, steps[candidate].line) == (error.file, error.line):
            return candidate
    return None
