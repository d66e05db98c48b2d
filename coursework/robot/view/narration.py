"""A place in a run, in words."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.text import count_of, short_name
from coursework.robot.editing.playback import Playback
from coursework.robot.editing.solver import Search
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


def story_of(playback: Playback) -> Story:
    if playback.search is not None and playback.is_searching:
        return search_story(playback.search, playback.explored)
    commands = playback.run.script.commands

    def describe(number: int) -> str:
        return f"{commands[number].direction.arrow}  {commands[number].text}"

    if playback.editing:
        nodes = Nodes(range(len(commands)), describe, playback.cursor)
        return Story("Editing", *edit_words(playback), count_of(len(commands), "command"), nodes)
    waiting = range(playback.cursor, len(commands))
    state = "never ran" if playback.has_crashed else "waiting"
    heading = f"Queue · {len(waiting):,} {state}"
    return Story(*step_words(playback), heading, Nodes(waiting, describe))


def step_words(playback: Playback) -> tuple[str, str, str]:
    run, number = playback.run, playback.cursor - 1
    if playback.has_crashed:
        return "Simulation end", "CRASH!", f"{run.crash_cause}."
    if playback.cursor == 0:
        return "Simulation begin", "Ready", f"The robot starts top-left,\nat {playback.robot}"
    # A long number would wrap the title at some steps and not at others, and shake the panel.
    gap = " " if run.steps <= SHORT_RUN else "\n"
    return (
        "Simulation end" if playback.is_over else "Last step",
        f"Command {number}:{gap}{run.script.commands[number].text}",
        f"dequeue() gave line {run.script.lines[number]}\nRobot at {playback.robot}",
    )


def edit_words(playback: Playback) -> tuple[str, str]:
    world = playback.run.world
    title = f"{world.height} × {world.width} board"
    if playback.run.crashed:
        return title, f"{playback.run.crash_cause}."
    return title, "Click or drag to paint obstacles. Arrow keys record commands."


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
    if not playback.run.script.commands:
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
