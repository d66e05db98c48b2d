"""The robot's lecture demos. Each is a small board and command file, run by the real simulator."""

from __future__ import annotations

from collections.abc import Callable

from coursework.core.jobs import finish
from coursework.core.scenes import Scene, Step
from coursework.robot.bench.stack import Stack
from coursework.robot.commands import file_text, read_commands
from coursework.robot.editing.playback import Dequeued, Playback, playback_of, record
from coursework.robot.editing.recording import run_of
from coursework.robot.editing.solver import explore, find_route, trace_back
from coursework.robot.queue import Queue
from coursework.robot.simulation import walk
from coursework.robot.world import World

YARD = World(("___X_", "_X___", "___X_", "X____"))


def script(*lines: str) -> Callable[[], Playback]:
    return lambda: playback_of(run_of(YARD, "\n".join(lines)))


def search() -> Playback:
    found = finish(find_route(YARD, YARD.bottom_right))
    return playback_of(run_of(YARD, file_text(found.route or ())))._replace(search=found)


def dequeue(count: int) -> Callable[[Playback], Playback]:
    return lambda playback: playback.at(playback.place + count)


def from_a_stack(playback: Playback) -> Playback:
    run, stack = playback.run, Stack[int]()
    numbers = range(len(run.script.commands))
    for number in numbers:
        stack.enqueue(number)
    dequeued = Dequeued("a stack", len(numbers), [stack.dequeue() for _ in numbers])
    return finish(record(run.world, run.script, dequeued))


FIRST_IN_FIRST_OUT = Scene(
    "First in, first out",
    script("Move Down", "Move Down", "Move Right", "Move Right", "Move Up"),
    (
        Step("The file's five commands joined the queue, one by one, at the tail.",
             Queue.enqueue, line="self._tail = node"),
        Step("dequeue() takes the head: Move Down, which was first in.",
             Queue.dequeue, dequeue(1), line="return node.item",
             question="Which command will dequeue() give?"),
        Step("The node behind it had become the head, so it was the next out.",
             Queue.dequeue, dequeue(1), line="self._head = node.next"),
        Step("With one command left, the head and the tail are the same node.",
             Queue.dequeue, dequeue(2), line="self._head = node.next"),
        Step("Move Up was last in and is last out. The queue is empty, so the run ends.",
             walk, dequeue(1), line="while not"),
    ),
    subject="board queue",
)  # fmt: skip

AGAINST_A_STACK = Scene(
    "Queue against stack, on the board",
    script("Move Down", "Move Down", "Move Right", "Move Down", "Move Right"),
    (
        Step("Five commands wait in a queue, in the order of their file.",
             Queue.enqueue, line="self._tail = node"),
        Step("First in, first out: the robot goes round the obstacle, as planned.",
             Queue.dequeue, dequeue(5), line="node = self._head",
             question="Where will the robot stop?"),
        Step("Here are the same five again. This time they will go into a stack.",
             read_commands, lambda playback: playback.at(0), line="queue.enqueue"),
        Step("Each one went on top of the last, so Command 4 will come out first.",
             Stack.enqueue, from_a_stack, line="self._top = node",
             question="Which command will a stack give first?"),
        Step("Last in, first out: the robot sets off to the right, not down.",
             Stack.dequeue, dequeue(1), line="node = self._top"),
        Step("CRASH. The commands are the same, and only their order is wrong.",
             Stack.dequeue, dequeue(1), line="return node.item",
             question="What will the next command do?"),
    ),
    subject="board queue",
)  # fmt: skip

OBSTACLE = Scene(
    "Hitting an obstacle",
    script("Move Right", "Move Right", "Move Right", "Move Down", "Move Down"),
    (
        Step("The robot obeys its queue. It cannot see the obstacle in the top row.",
             walk, line="queue.dequeue()"),
        Step("Two moves lead to free squares. The next leads to row 0, column 3.",
             walk, dequeue(2), line="yield square"),
        Step("That square is an obstacle: CRASH. The robot stays where it was.",
             World.is_free, dequeue(1), line="== EMPTY",
             question="What will the next Move Right do?"),
        Step("The run stops at once, so two commands never leave the queue.",
             walk, line="return"),
    ),
    subject="board queue",
)  # fmt: skip

EDGE = Scene(
    "Leaving the board",
    script("Move Down", "Move Left", "Move Up"),
    (
        Step("Rows and columns count from 0, and the robot starts on the left edge.",
             walk, line="= START"),
        Step("After Move Down it is still in column 0, and Move Left is next.",
             walk, dequeue(1), line="row +="),
        Step("There is no column -1: CRASH.",
             World.is_free, dequeue(1), line="0 <= col"),
        Step("Check the edges first. In Python, index -1 would quietly read the far side.",
             World.is_free, line="== EMPTY"),
    ),
    subject="board queue",
)  # fmt: skip

INVALID_LINES = Scene(
    "Invalid lines",
    script("Move Down", "Move Rigth", "", "Jump", "Move Down", "Move Right"),
    (
        Step("This file has six lines, but only three are commands. Only they are queued.",
             read_commands, line="queue.enqueue"),
        Step("Lines 2, 3 and 4 are not commands, so they are ignored.",
             read_commands, line="is not None"),
        Step("Command 0 comes from line 1.",
             walk, dequeue(1), line="queue.dequeue()"),
        Step("Command 1 comes from line 5: an ignored line takes no number.",
             walk, dequeue(1), line="queue.dequeue()",
             question="Which line does Command 1 come from?"),
    ),
    subject="file queue",
)  # fmt: skip

SEARCH = Scene(
    "Breadth-first search",
    search,
    (
        Step("To find a route to the flag, queue squares. The start goes in first.",
             explore, line="enqueue(START)"),
        Step("Dequeue a square, and enqueue its free neighbours: here there are two.",
             explore, dequeue(1), line="enqueue(neighbour)"),
        Step("First in, first out: both squares one move away leave before any further one.",
             explore, dequeue(2), line="frontier.dequeue()"),
        Step("The queue is a frontier that spreads round the obstacles.",
             explore, dequeue(5), line="enqueue(neighbour)"),
        Step("It reaches the flag. Walking back gives a shortest route, of 7 moves.",
             trace_back, dequeue(100), subject="board", line="min("),
    ),
    subject="board queue",
)  # fmt: skip

SCENES = (FIRST_IN_FIRST_OUT, AGAINST_A_STACK, OBSTACLE, EDGE, INVALID_LINES, SEARCH)
