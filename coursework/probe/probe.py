"""Someone's classes, objects and program, used as if they were here.

with open_submission(path) as submission, Probe(submission) as probe:
    room = probe.new("Room", 1, "Hall")
    room.set("name", "Lab")
    assert room.get("name") == "Lab"
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from coursework.core.text import count_of
from coursework.probe.calls import Call, Variable, encode
from coursework.probe.channel import Message
from coursework.probe.child import Child, Contents
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import ClassInfo, Method, Names, either, named, plain
from coursework.probe.snapshot import MOST_STEPS, Snapshot, Step, Trace, read_snapshot, read_value
from coursework.probe.submission import Submission

MOST_OBJECTS = 300  # in a snapshot, unless it asks for more


class Turn(NamedTuple):
    """What a program did until it wanted the keyboard, ended or failed."""

    output: str
    waiting: bool
    error: CodeError | None


class Probe:
    """One thread's view of a submission. `seconds` replaces the submission's own time limits."""

    def __init__(self, submission: Submission, seconds: float | None = None) -> None:
        self.submission = submission
        self.calls: list[Call] = []  # since the last reset
        self.printed = ""  # by the last call
        self._child = Child(submission, seconds)
        self._contents: Contents | None = None

    def __enter__(self) -> Probe:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End the child. Any thread may do this: a call in progress raises CannotTellError."""
        self._child.close()

    def reset(self) -> None:
        """Forget every object, and give every class variable its first value again."""
        self.calls = []
        self._child.forget()

    # What there is

    @property
    def contents(self) -> Contents:
        self._contents = self._contents or self._child.contents()
        return self._contents

    @property
    def classes(self) -> list[ClassInfo]:
        return self.contents.classes

    @property
    def functions(self) -> list[Method]:
        return self.contents.functions

    @property
    def load_errors(self) -> list[CodeError]:
        """What Python files raised as they were imported. Their definitions are there anyway."""
        return self.contents.errors

    def find_class(self, *names: str) -> ClassInfo:
        for name in names:
            matches = [
                c for c in self.classes if plain(name) in map(plain, (c.name, c.simple_name))
            ]
            if matches:
                return min(matches, key=lambda match: match.name != name)
        raise CannotTellError(f"there is no class called {either(names)}")

    # Using it

    def new(self, cls: ClassInfo | str, *arguments: object, name: str = "") -> Remote:
        """Construct an object, and keep it in a variable."""
        info = self.find_class(cls) if isinstance(cls, str) else cls
        if not name:
            number = 1 + sum(call.kind == "new" and call.target == info.name for call in self.calls)
            name = f"{info.simple_name.lower()}{number}"
        made: Remote = self.perform(Call("new", info.name, "", encode(list(arguments)), name))
        return made

    def static(self, cls: ClassInfo | str) -> Remote:
        """A class itself, for its class variables and static methods."""
        info = self.find_class(cls) if isinstance(cls, str) else cls
        return Remote(self, info.name, 0, info.statics())

    def call(self, names: Names, *arguments: object, record: bool = True) -> Any:
        """Call a function of a Python module."""
        function = named((f for f in self.functions if f.takes(len(arguments))), names)
        if function is None:
            raise CannotTellError(f"there is no function {either(names)}{taking(len(arguments))}")
        try:
            return self.perform(
                Call("call", function.owner, function.name, encode(list(arguments)))
            )
        finally:
            if not record:
                del self.calls[-1:]

    def run(self, source: str) -> Any:
        """Run a Python statement or expression among the variables."""
        return self.perform(Call("run", name=source))

    def perform(self, call: Call) -> Any:
        return self.perform_all([call])[0]

    def perform_all(self, calls: Sequence[Call]) -> list[Any]:
        """Make calls in one go, up to the first that fails."""
        results = []
        self._ask({"do": "calls", "calls": calls})
        for call in calls:
            self.calls.append(call)
            results.append(self._result(self._child.receive()))
        return results

    def replay(self, calls: Iterable[Call]) -> list[Any]:
        calls = list(calls)
        self.reset()
        return self.perform_all(calls)

    def trace(self, call: Call, limit: int = MOST_OBJECTS) -> Trace:
        """Make a call, with a snapshot at each line of Python that it runs."""
        self._ask({"do": "trace", "call": call, "limit": limit, "steps": MOST_STEPS})
        self.calls.append(call)
        steps = []
        while "step" in (reply := self._child.receive()):
            file, line, event = reply["step"]
            steps.append(Step(file, line, event, read_snapshot(reply)))
        try:
            return Trace(steps, self._result(reply), None)
        except CodeError as error:
            return Trace(steps, None, error)

    def snapshot(self, limit: int = MOST_OBJECTS) -> Snapshot:
        """Everything that the variables and class variables lead to, up to `limit` objects."""
        self._child.send({"do": "snapshot", "limit": limit})
        reply = self._child.receive()
        if "error" in reply:
            raise CodeError(**reply["error"])
        return read_snapshot(reply)

    def _ask(self, request: Message) -> None:
        """Results need the list of classes, which cannot be asked for between two replies."""
        _ = self.contents
        self._child.send(request)

    def _result(self, reply: Message) -> Any:
        self.printed = reply.get("output", "")
        if "refusal" in reply:
            raise CannotTellError(reply["refusal"])
        if "error" in reply:
            raise CodeError(**reply["error"])
        return self._decode(reply["value"])

    def _decode(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._decode(item) for item in value]
        if isinstance(value, dict) and "variable" in value:
            info = next((c for c in self.classes if c.name == value["type"]), None)
            info = info or ClassInfo(value["type"], "", 0, "class", (), (), (), (), ())
            return Remote(self, value["variable"], value["id"], info)
        return read_value(value)

    # Running the whole program

    def start(self, main: str, files: Mapping[str, bytes]) -> Turn:
        """Run one of the submission's `mains` afresh, in a folder that holds only these files."""
        self.calls = []
        self._child.start_program(main, files)
        return self._turn()

    def type(self, line: str | None) -> Turn:
        """Give a waiting program a line, or None for the end of its input."""
        self._child.send({"do": "type", "line": line})
        return self._turn()

    def _turn(self) -> Turn:
        reply = self._child.receive()
        error = CodeError(**reply["error"]) if "error" in reply else None
        if error and error.kind == "exited":
            error = None  # which is as good a way to end as any
        return Turn(reply.get("output", ""), "waiting" in reply, error)


class Remote(Variable):
    """An object in the child. Its members are found however their names are spelt."""

    def __init__(self, probe: Probe, name: str, id: int, info: ClassInfo) -> None:
        super().__init__(name)
        self.probe = probe
        self.id = id
        self.info = info

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Remote) and (self.id, self.info) == (other.id, other.info)

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{self.info.simple_name} {self.name}>"

    def call(self, names: Names, *arguments: object) -> Any:
        return self.call_each(names, [arguments])[0]

    def call_each(self, names: Names, rows: Sequence[Sequence[object]]) -> list[Any]:
        """Call a method once for each row of arguments."""
        count = len(rows[0]) if rows else None
        method = self.info.method(names, count)
        if method is None:
            raise self._lacks(f"method {either(names)}{taking(count or 0)}")
        calls = [Call("call", self.name, method.name, encode(list(row))) for row in rows]
        return self.probe.perform_all(calls)

    def get(self, names: Names) -> Any:
        """Read a value with its getter or property, or else straight from its field."""
        member = self.info.getter(names) or self.info.field(names)
        if member is None:
            raise self._lacks(f"getter or field for {either(names)}")
        kind = "call" if isinstance(member, Method) else "get"
        return self.probe.perform(Call(kind, self.name, member.name))

    def set(self, names: Names, value: object) -> None:
        member = self.info.setter(names) or self.info.field(names)
        if member is None:
            raise self._lacks(f"setter or field for {either(names)}")
        kind = "call" if isinstance(member, Method) else "set"
        self.probe.perform(Call(kind, self.name, member.name, [encode(value)]))

    def text(self) -> Any:
        """What the object's `toString` or `__str__` says."""
        name = "toString" if self.probe.submission.language == "java" else "__str__"
        return self.probe.perform(Call("call", self.name, name))

    def _lacks(self, what: str) -> CannotTellError:
        return CannotTellError(f"{self.info.simple_name} has no {what}")


def taking(count: int) -> str:
    return f" that takes {count_of(count, 'argument')}"
