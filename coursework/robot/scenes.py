"""The robot's lecture demos. Each is a small board and command file, run by the real simulator."""

from __future__ import annotations

from collections.abc import Callable

from coursework.core.jobs import finish
from coursework.core.scenes import Scene, Step
from coursework.robot.commands import command_on, file_text, read_commands
from coursework.robot.editing.solver import explore, find_route, trace_back
from coursework.robot.moment import Moment, first_moment
from coursework.robot.queue import Queue
from coursework.robot.reading.board import parse_world
from coursework.robot.reading.script import advice_on, parse_script
from coursework.robot.simulation import walk
from coursework.robot.world import World

Act = Callable[[Moment], Moment]
YARD = "___X_ _X___ ___X_ X____"


def setting(board: str, *lines: str) -> Callable[[], Moment]:
    def start() -> Moment:
        world, _ = parse_world(board.replace(" ", "\n"))
        return finish(first_moment(world, finish(parse_script("\n".join(lines)))))

    return start


def dequeue(count: int) -> Act:
    return lambda moment: moment.at(moment.place + count)


def start_search(moment: Moment) -> Moment:
    world = moment.run.world
    search = finish(find_route(world, world.bottom_right))
    script = finish(parse_script(file_text(search.route or ())))
    return finish(first_moment(world, script))._replace(search=search)


SCENES = (
    Scene(
        "First in, first out",
        setting(YARD, "Move Down", "Move Down", "Move Right", "Move Right", "Move Up"),
        (
            Step(
                "The file's five commands joined the queue, one by one, at the tail.", Queue.enqueue
            ),
            Step(
                "dequeue() takes the head: Move Down, which was first in.",
                Queue.dequeue,
                dequeue(1),
            ),
            Step(
                "The node behind it became the head, so it is the next out.",
                Queue.dequeue,
                dequeue(1),
            ),
            Step(
                "With one command left, the head and the tail are the same node.",
                Queue.dequeue,
                dequeue(2),
            ),
            Step(
                "Move Up was last in and is last out. The queue is empty, so the run ends.",
                walk,
                dequeue(1),
            ),
        ),
    ),
    Scene(
        "Hitting an obstacle",
        setting(YARD, "Move Right", "Move Right", "Move Right", "Move Down", "Move Down"),
        (
            Step("The robot obeys its queue. It cannot see the obstacle in the top row.", walk),
            Step(
                "Two moves lead to free squares. The next leads to row 0, column 3.",
                World.is_free,
                dequeue(2),
            ),
            Step(
                "That square is an obstacle: CRASH. The robot stays where it was.",
                World.is_free,
                dequeue(1),
            ),
            Step("The run stops at once, so two commands never leave the queue.", walk),
        ),
    ),
    Scene(
        "Leaving the board",
        setting(YARD, "Move Down", "Move Left", "Move Up"),
        (
            Step("Rows and columns count from 0, and the robot starts on the left edge.", walk),
            Step(
                "After Move Down it is still in column 0, and Move Left is next.",
                walk,
                dequeue(1),
            ),
            Step("There is no column -1: CRASH.", World.is_free, dequeue(1)),
            Step(
                "Check the edges first. In Python, index -1 would quietly read the far side.",
                World.is_free,
            ),
        ),
    ),
    Scene(
        "Invalid lines",
        setting(YARD, "Move Down", "Move Rigth", "", "Jump", "Move Down", "Move Right"),
        (
            Step(
                "This file has six lines, but only three are commands. Only they are queued.",
                read_commands,
            ),
            Step(
                "Lines 2 and 4 are ignored, and listed. The blank line needs no report.", advice_on
            ),
            Step("Command 0 comes from line 1.", command_on, dequeue(1)),
            Step(
                "Command 1 comes from line 5: an ignored line takes no number.",
                command_on,
                dequeue(1),
            ),
        ),
    ),
    Scene(
        "Breadth-first search",
        lambda: start_search(setting(YARD)()),
        (
            Step("To find a route to the flag, queue squares. The start goes in first.", explore),
            Step(
                "Dequeue a square, and enqueue its free neighbours: here there are two.",
                explore,
                dequeue(1),
            ),
            Step(
                "First in, first out: both squares one move away leave before any further one.",
                explore,
                dequeue(2),
            ),
            Step("The queue is a frontier that spreads round the obstacles.", explore, dequeue(5)),
            Step(
                "It reaches the flag. Walking back gives a shortest route, of 7 moves.",
                trace_back,
                dequeue(100),
            ),
        ),
    ),
)
