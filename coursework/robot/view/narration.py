"""A place in a run, in words."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from coursework.core.text import count_of, short_name
from coursework.robot.editing.playback import Dequeued, Playback
from coursework.robot.editing.solver import Search
from coursework.robot.reading.files import NO_COMMANDS
from coursework.ui.look.theme import Tone

SHORT_RUN = 100  # steps
TONES: dict[str, Tone] = {"right": "success", "wrong": "error", "cannot tell": "warning"}

RowKind = Literal["plain", "chosen", "crash", "never runs"]


class Row(NamedTuple):
    number: int | None  # a command's. A search's squares have none
    text: str
    note: str = ""  # in the margin
    kind: RowKind = "plain"


class Rows(NamedTuple):
    """A queue or a list. Only the rows that are seen are ever described."""

    heading: str
    indexes: range
    describe: Callable[[int], Row]
    are_linked: bool = False
    cursor: int | None = None  # while editing, the next command goes in just before this row


# The last step


def step_words(playback: Playback) -> tuple[str, str, str]:
    """A heading, a title and the details."""
    run, index = playback.run, playback.cursor - 1
    if playback.search is not None and playback.is_searching:
        return search_words(playback.search, playback.explored)
    if playback.editing:
        advice = "Click or drag to paint obstacles. Arrow keys record commands."
        title = f"{run.world.height} × {run.world.width} board"
        return "Editing", title, crash_words(playback) if run.crashed else advice
    if playback.has_crashed:
        return "Simulation end", "CRASH!", crash_words(playback)
    if playback.cursor == 0:
        details = f"Commands count from 0\nThe file's lines count from 1\nRobot at {playback.robot}"
        return "Simulation begin", "Ready", details
    number = playback.number_of(index)
    turn = " (0 came first)" if number == index else f", not Command {index}"
    # A long number would wrap the title at some steps and not at others, and shake the panel.
    gap = " " if run.steps <= SHORT_RUN else "\n"
    return (
        "Simulation end" if playback.is_over else "Just dequeued",
        f"Command {number}:{gap}{run.script.commands[index].text}",
        f"The {ordinal(index + 1)} out{turn if number or index else ''}\n"
        f"From line {run.script.lines[index]} of the file\nRobot at {playback.robot}",
    )


def crash_words(playback: Playback) -> str:
    run = playback.run
    command, line = run.script.commands[run.moves], run.script.lines[run.moves]
    number = playback.number_of(run.moves)
    return f"Command {number} ({command.text}, from line {line} of the file) {run.mishap}."


def search_words(search: Search, explored: int) -> tuple[str, str, str]:
    details = f"Looking for a route\nto {search.target}"
    if explored:
        new = count_of(search.found[explored] - search.found[explored - 1], "neighbour")
        details = f"dequeue() gave {search.square(explored - 1)}\n{new} joined"
    return "Breadth-first search", f"{count_of(explored, 'square')} explored", details


def progress_words(playback: Playback, place: int) -> str:
    """What goes beside the timeline."""
    if playback.is_searching:
        return f"{place:,} of {playback.last_place:,} done"
    dequeued = playback.dequeued
    total = dequeued.enqueued if dequeued else len(playback.run.script.commands)
    return f"After {place:,} of {total:,}" if playback.editing else f"{place:,} of {total:,} done"


def ordinal(number: int) -> str:
    last = 0 if number % 100 in (11, 12, 13) else number % 10
    return f"{number:,}" + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


# The queue


def rows_of(playback: Playback) -> Rows:
    if playback.search is not None and playback.is_searching:
        search = playback.search
        squares = range(playback.explored, search.found[playback.explored])
        return queue_rows(squares, lambda n: Row(None, "row {}, col {}".format(*search.square(n))))
    commands = playback.run.script.commands

    def describe(index: int) -> Row:
        command = commands[index]
        return Row(playback.number_of(index), f"{command.direction.arrow} {command.text}")

    if playback.editing:
        return editor_rows(playback, describe)
    waiting = range(playback.cursor, len(commands))
    state = "never ran" if playback.has_crashed else "waiting"
    if playback.dequeued is None:
        return queue_rows(waiting, describe, state)

    def describe_other(index: int) -> Row:
        row = describe(index)
        return row._replace(note="← next", kind="chosen") if index == waiting.start else row

    heading = f"Out of {playback.dequeued.source} · {len(waiting):,} {state}"
    return Rows(heading, waiting, describe_other)


def queue_rows(waiting: range, describe: Callable[[int], Row], state: str = "waiting") -> Rows:
    def with_ends(index: int) -> Row:
        ends = ["← head"] * (index == waiting[0]) + ["← tail"] * (index == waiting[-1])
        kind: RowKind = "chosen" if index == waiting[0] else "plain"
        return describe(index)._replace(note="\n".join(ends), kind=kind)

    return Rows(f"Queue · {len(waiting):,} {state}", waiting, with_ends, are_linked=True)


def editor_rows(playback: Playback, describe: Callable[[int], Row]) -> Rows:
    run, count = playback.run, len(playback.run.script.commands)

    def with_fate(index: int) -> Row:
        row = describe(index)
        if index >= run.steps:
            return row._replace(note="never\nruns", kind="never runs")
        if index == run.moves:
            return row._replace(note="CRASH", kind="crash")
        return row._replace(kind="chosen") if index == playback.cursor - 1 else row

    heading, unrun = count_of(count, "command"), count - run.steps
    if unrun:
        heading += f" · {unrun:,} never {'runs' if unrun == 1 else 'run'}"
    return Rows(heading, range(count), with_fate, cursor=playback.cursor)


# Verdicts


def news_of(playback: Playback) -> tuple[str, Tone]:
    """What to say under the board when there is nothing more pressing. It may be nothing."""
    search = playback.search
    if search is not None and not playback.is_searching:
        if search.route is None:
            return f"There is no route to {search.target}.", "warning"
        moves = count_of(len(search.route), "move")
        return f"A shortest route to {search.target} takes {moves}.", "success"
    if playback.editing or search is not None:
        return "", "plain"
    if playback.comparison is not None:
        name, verdict, _ = playback.comparison
        legend = " Their robot is grey." if playback.ghost else ""
        return f"{short_name(name)}: {verdict}.{legend}", TONES[verdict]
    if playback.dequeued is not None:
        return dequeued_news(playback.dequeued)
    if not playback.run.script.commands:
        return f"{NO_COMMANDS} Open some, or record them in Edit.", "warning"
    return "", "plain"


def dequeued_news(dequeued: Dequeued) -> tuple[str, Tone]:
    start = f"Running from {dequeued.source}"
    if dequeued.is_right:
        return f"{start}. Every command came out in order.", "success"
    if dequeued.is_second_run:
        start += ". It was right until it had been emptied. Filled again"
    for index, number in enumerate(dequeued.numbers):
        if number != index:
            fault = f"the {ordinal(index + 1)} out was Command {number}, not Command {index}"
            return f"{start}: {fault}.", "error"
    return f"{start}: {dequeued.fault.rstrip('.')}.", "error"
