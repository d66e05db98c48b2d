"""Finding the queue among a student's classes, and how to use it, whatever they have called it."""

from __future__ import annotations

import ast
import difflib
import re
from contextlib import suppress
from typing import NamedTuple

from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import ClassInfo, Method, Parameter, plain
from coursework.probe.probe import Probe, Remote
from coursework.probe.python import NOT_OURS
from coursework.probe.snapshot import Constant
from coursework.probe.sources import without_comments
from coursework.robot.commands import Command

ENQUEUE = ("enqueue", "enque", "enq", "inqueue", "enqueue item", "enqueue command")
DEQUEUE = ("dequeue", "deque", "deq", "dequeue item", "dequeue command")
# Lists and stacks have these too, so they count only in a class that is called a queue.
ADD = ("offer", "add", "add last", "push back", "put", "push", "append", "insert", "queue")
TAKE = ("poll", "remove", "remove first", "pop front", "pop left", "pop", "take", "get")
PEEK = ("peek", "peak", "front", "first", "get front", "get first", "element")
SIZE = ("size", "get size", "length", "get length", "len", "count", "get count", "count queue")

ROOMY = 2000  # the capacity for a queue that has to be told one
CAPACITY = re.compile(r"cap|size|max|len|limit|^n$", re.IGNORECASE)
WHOLE_NUMBERS = ("int", "Integer", "long", "Long", "short", "Short")
OTHER_NUMBERS = ("double", "Double", "float", "Float", "Number")
COMMANDS = [command.text for command in Command]


class QueueClass(NamedTuple):
    """A queue's class, and the exact names of its methods: "" for one that it lacks."""

    info: ClassInfo
    enqueue: str
    dequeue: str
    peek: str
    size: str
    is_empty: str
    returns_item: bool  # whether dequeue does; if not, peek is the way to read one

    def new(self, probe: Probe, name: str = "queue", capacity: int | None = None) -> Remote:
        """An empty queue. With a capacity, a constructor that takes one is preferred."""

        def rank(constructor: Method) -> tuple[bool, bool]:
            sized = any(map(is_capacity, constructor.parameters))
            return (sized, True) if capacity else (constructor.takes(0), sized)

        if not self.info.constructors:
            raise CannotTellError(f"{self.info.name} has no constructor")
        chosen = max(self.info.constructors, key=rank)
        parameters = chosen.parameters
        if not (capacity and any(map(is_capacity, parameters))):
            parameters = tuple(p for p in parameters if not p.optional)
        if any(p.type == self.item_type != "" and not is_capacity(p) for p in parameters):
            raise CannotTellError(f"{self.info.name} cannot be made without a first item")
        arguments = [(capacity or ROOMY) if is_capacity(p) else None for p in parameters]
        try:
            return probe.new(self.info, *arguments, name=name)
        except CodeError as error:
            if None in arguments or error.kind == "asked":  # so the fault may be in our guess
                raise CannotTellError(f"{probe.calls[-1]} {error}") from None
            raise

    @property
    def item_type(self) -> str:
        method = self.info.method(self.enqueue, 1)
        assert method
        return method.parameters[0].type

    def sample_items(self, probe: Probe) -> list[object]:
        """Four different things that it can hold: if possible, the commands themselves."""
        if probe.submission.language == "python":
            return list(COMMANDS)
        return samples_of(self.item_type, probe)

    def is_used(self, probe: Probe) -> bool:
        """Whether any of their code makes one, or extends its class."""
        name = re.escape(self.info.simple_name)
        pattern = rf"\b(new|extends)\s+[\w.]*\b{name}\b|\b{name}::new"
        if probe.submission.language == "python":
            pattern = rf"(?<!class )\b{name}\b(?!\s+as\b)\s*[(\[)]|\b{name}\s+as\b"
        return bool(re.search(pattern, code_of(probe)))


def code_of(probe: Probe) -> str:
    """All their source, without its comments and the contents of its strings."""
    submission = probe.submission
    return "\n".join(without_comments(s, submission.language) for s in submission.sources.values())


def is_capacity(parameter: Parameter) -> bool:
    return parameter.type in WHOLE_NUMBERS or bool(CAPACITY.search(parameter.name))


def samples_of(type_name: str, probe: Probe, depth: int = 0) -> list[object]:
    if type_name in WHOLE_NUMBERS + OTHER_NUMBERS:
        return [1, 2, 3, 4]
    if type_name in ("char", "Character"):
        return list("UDLR")
    info = next((c for c in probe.classes if c.simple_name == type_name.partition("<")[0]), None)
    if info is None:
        return list(COMMANDS)
    if info.kind == "enum":
        names = [field.name for field in info.fields if field.type == info.simple_name]
        return [Constant(info.simple_name, name) for name in (names * 4)[:4]]
    if not info.constructors or depth:
        return [None] * 4
    simplest = min(info.constructors, key=lambda constructor: len(constructor.parameters))
    columns = [samples_of(p.type, probe, depth + 1) for p in simplest.parameters]
    try:
        return [probe.new(info, *(column[i] for column in columns)) for i in range(4)]
    except CodeError:
        raise CannotTellError(f"no {type_name} could be made to put in the queue") from None


def as_queue(info: ClassInfo, probe: Probe) -> QueueClass | None:
    def name_of(names: tuple[str, ...], arguments: int) -> str:
        method = info.method(names, arguments)
        return method.name if method else ""

    has_the_name = "queue" in plain(info.simple_name) or name_of(ENQUEUE, 1) or name_of(DEQUEUE, 0)
    enqueue = name_of(ENQUEUE + ADD, 1) or misspelling(info, "enqueue", 1)
    dequeue = name_of(DEQUEUE + TAKE, 0) or misspelling(info, "dequeue", 0)
    if info.kind != "class" or not (has_the_name and enqueue and dequeue):
        return None
    is_empty = name_of(("is empty", "empty"), 0)
    peek = name_of(PEEK, 0)
    taking = info.method(dequeue, 0)
    assert taking
    returns_item = taking.returns not in ("void", "boolean", "bool", "None")
    if probe.submission.language == "python" and peek and f".{peek}(" in code_of(probe):
        returns_item &= returns_a_value(taking, probe.submission.sources[info.file])
    return QueueClass(info, enqueue, dequeue, peek, name_of(SIZE, 0), is_empty, returns_item)


def misspelling(info: ClassInfo, word: str, arguments: int) -> str:
    """The method whose name is the word with one letter too many or too few, or ""."""
    names = {plain(method.name): method.name for method in info.methods if method.takes(arguments)}
    return "".join(names[name] for name in difflib.get_close_matches(word, names, 1, 0.9))


def returns_a_value(method: Method, source: str) -> bool:
    """False for a Python method with no `return` of anything but None."""
    for node in ast.walk(ast.parse(source, NOT_OURS)):
        if isinstance(node, ast.FunctionDef) and node.name == method.name:
            results = (n.value for n in ast.walk(node) if isinstance(n, ast.Return))
            return any(value and not isinstance(value, ast.Constant) for value in results)
    return True


def find_queue(probe: Probe) -> QueueClass:
    """The class that is their queue. The probe is reset if there are several to try."""
    found = [queue for info in probe.classes if (queue := as_queue(info, probe))]
    if not found:
        among = " among the classes that build" if probe.submission.errors else ""
        raise CannotTellError(f"there is no class with enqueue(item) and dequeue(){among}")
    if len(found) == 1:
        return found[0]

    def promise(queue: QueueClass) -> tuple[bool, ...]:
        info = queue.info
        is_named = "queue" in plain(info.simple_name)
        is_real = keeps_items(queue, probe)
        return is_real, queue.is_used(probe), bool(info.type_parameters), is_named

    best = max(found, key=promise)
    probe.reset()
    return best


def keeps_items(found: QueueClass, probe: Probe) -> bool:
    """Whether enqueue changes anything, which a stub with the right name does not."""
    probe.reset()
    with suppress(CodeError, CannotTellError):
        queue, item = found.new(probe), found.sample_items(probe)[0]
        before = probe.snapshot()
        with suppress(CodeError):
            queue.call(found.enqueue, item)
        return probe.snapshot() != before
    return False
