"""A moment of a run, in words."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.text import count_of, short_name
from coursework.robot.editing.solver import Search
from coursework.robot.moment import Moment
from coursework.robot.reading.files import NO_COMMANDS
from coursework.robot.view.queue_view import Nodes
from coursework.ui.look.theme import Tone

SHORT_RUN = 100  # steps
TONES: dict[str, Tone] = {"right": "success", "wrong": "error", "cannot tell": "warning"}


class Story(NamedTuple):
    heading: str
    title: str
    detail: str
    queue_heading: str
    nodes: Nodes


def story_of(moment: Moment) -> Story:
    if moment.search is not None and moment.is_searching:
        return search_story(moment.search, moment.explored)
    commands = moment.run.script.commands

    def describe(number: int) -> str:
        return f"{commands[number].direction.arrow}  {commands[number].text}"

    if moment.editing:
        nodes = Nodes(range(len(commands)), describe, moment.cursor)
        return Story("Editing", *edit_words(moment), count_of(len(commands), "command"), nodes)
    waiting = range(moment.cursor, len(commands))
    state = "never ran" if moment.has_crashed else "waiting"
    heading = f"Queue · {len(waiting):,} {state}"
    return Story(*step_words(moment), heading, Nodes(waiting, describe))


def step_words(moment: Moment) -> tuple[str, str, str]:
    run, number = moment.run, moment.cursor - 1
    if moment.has_crashed:
        return "Simulation end", "CRASH!", f"{run.crash_cause}."
    if moment.cursor == 0:
        return "Simulation begin", "Ready", f"The robot starts top-left,\nat {moment.robot}"
    # A long number would wrap the title at some steps and not at others, and shake the panel.
    gap = " " if run.steps <= SHORT_RUN else "\n"
    return (
        "Simulation end" if moment.is_over else "Last step",
        f"Command {number}:{gap}{run.script.commands[number].text}",
        f"dequeue() gave line {run.script.lines[number]}\nRobot at {moment.robot}",
    )


def edit_words(moment: Moment) -> tuple[str, str]:
    world = moment.run.world
    title = f"{world.height} × {world.width} board"
    if moment.run.crashed:
        return title, f"{moment.run.crash_cause}."
    return title, "Click or drag to paint obstacles. Arrow keys record commands."


def news_of(moment: Moment) -> tuple[str, Tone]:
    """What to say under the board when there is nothing more pressing. It may be nothing."""
    search = moment.search
    if search is not None and not moment.is_searching:
        if search.route is None:
            return f"There is no route to {search.target}.", "warning"
        moves = count_of(len(search.route), "move")
        return f"A shortest route to {search.target} takes {moves}.", "success"
    if moment.editing or search is not None:
        return "", "plain"
    if moment.comparison is not None:
        name, mark = moment.comparison
        legend = " Their robot is grey." if mark.ghost else ""
        return f"{short_name(name)}: {mark.verdict.value}.{legend}", TONES[mark.verdict.value]
    if not moment.run.script.commands:
        return f"{NO_COMMANDS} Open some, or record them in Edit.", "warning"
    return "", "plain"


def search_story(search: Search, explored: int) -> Story:
    waiting = range(explored, search.found[explored])
    if explored:
        new = search.found[explored] - search.found[explored - 1]
        detail = (
            f"dequeue() gave {search.square(explored - 1)}\n{count_of(new, 'neighbour')} joined"
        )
    else:
        detail = f"Looking for a route\nto {search.target}"
    return Story(
        "Breadth-first search",
        f"{count_of(explored, 'square')} explored",
        detail,
        f"Queue · {len(waiting):,} waiting",
        Nodes(waiting, lambda number: "row {}, col {}".format(*search.square(number))),
    )
