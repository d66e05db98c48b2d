"""Telling a queue of the student's own from a library collection that does the work."""

from __future__ import annotations

import re

from coursework.probe.probe import Probe, Remote
from coursework.probe.snapshot import Ref, Snapshot, Thing, Value
from coursework.probe.sources import without_comments

MANY = 4  # items in one collection: more than a list that serves as a node can seem to hold

JAVA_QUEUES = "Queue|Deque|ArrayDeque|LinkedList|PriorityQueue|[A-Z]\\w*Blocking(?:Queue|Deque)"
JAVA_LISTS = "ArrayList|Vector|Stack"
# Each gives the library's name. A list is a queue only where its first item is taken.
QUEUES = {
    "java": rf"\b(?:new|extends)\s+(?:java\.util\.[\w.]*?)?({JAVA_QUEUES})\b",
    "python": r"(?<![\w.])(?:collections\.|queue\.)?(deque|SimpleQueue|Queue)\s*[()]",
}
TAKING_THE_FIRST = r"\.\s*(?:remove|pop)\s*\(\s*0\s*\)|\.\s*removeFirst\s*\("
LISTS = {"java": rf"\b(?:new|extends)\s+(?:java\.util\.)?({JAVA_LISTS})\b", "python": r"()\.pop\b"}


def library_queue_in_source(probe: Probe) -> tuple[str, str, int] | None:
    """The name, file and line of a library collection that their source uses as a queue."""
    language = probe.submission.language
    theirs = {info.simple_name for info in probe.classes}
    theirs |= {function.name for function in probe.functions}
    for file, text in probe.submission.sources.items():
        code = without_comments(text, language)
        matches = list(re.finditer(QUEUES[language], code))
        if re.search(TAKING_THE_FIRST, code):
            matches += re.finditer(LISTS[language], code)
        for match in matches:
            if match[1] not in theirs or "java.util." in match[0]:
                return match[1] or "list", file, code.count("\n", 0, match.start()) + 1
    return None


def holders(snapshots: list[Snapshot], items: list[object]) -> list[int]:
    """The library collections that hold the items, given a snapshot after each enqueue."""
    last = snapshots[-1]
    marks = as_values(items)

    def holds_one(value: Value) -> bool:
        node = last.objects.get(value.id) if isinstance(value, Ref) else None
        inside = [*node.fields.values(), *node.items] if node else []
        return not marks.isdisjoint([value, *inside])

    def is_an_array(id: int, thing: Thing) -> bool:
        """Python has no arrays but lists. Used as one, a list does not grow with every item."""
        lengths = [s.objects[id].length for s in snapshots[-4:] if id in s.objects]
        return thing.library == "list" and len(set(lengths)) < len(lengths)

    return [
        id
        for id, thing in last.objects.items()
        if thing.library and sum(map(holds_one, thing.items)) >= MANY and not is_an_array(id, thing)
    ]


def is_held_without(avoided: list[int], snapshot: Snapshot, items: list[object]) -> bool:
    """Whether every item is still in the queue when some collections are emptied."""
    emptied = {id: snapshot.objects[id]._replace(items=[]) for id in avoided}
    rest = snapshot._replace(objects=snapshot.objects | emptied)
    shared = [value for values in rest.classes.values() for value in values.values()]
    held: set[Value] = set()
    for start in [rest.variables["queue"], *shared]:
        for id in rest.reachable(start):
            held.update(rest.objects[id].fields.values(), rest.objects[id].items)
    return as_values(items) <= held


def as_values(items: list[object]) -> set[object]:
    """The items as a snapshot shows them."""
    return {Ref(item.id) if isinstance(item, Remote) else item for item in items}
