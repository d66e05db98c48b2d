"""A student's program, with a choice of harmless habits and of faults.

It shares no code with the simulator, so it is also an oracle. Run as a program, it asks for its
two files, and takes the name of a fault as its argument.
"""

import sys
from pathlib import Path
from typing import NamedTuple

MOVES = {"Move Up": (-1, 0), "Move Down": (1, 0), "Move Left": (0, -1), "Move Right": (0, 1)}
FAULTS = (
    "swaps up and down", "leaves a trail", "erases obstacles", "walks through", "wraps",
    "stops at invalid", "moves on invalid", "drops the last", "throws at the edge",
    "says out of bounds", "crashes at the end", "crashes at invalid", "goes on", "board too small",
    "hides the robot",
)  # fmt: skip


class Habits(NamedTuple):
    robot: str = "O"
    empty: str = "_"
    obstacle: str = "X"
    row: tuple = ("", "", "")  # before, between and after the cells
    welcome: str = "Welcome\nEnter the board file\nEnter the command file\n"
    start: str = "with robot"  # or "bare", "both" or "none"
    heading: str = "Command {number}\n"
    row_end: str = "\n"
    board_end: str = ""
    repeats_invalid: bool = False
    at_crash: str = "word"  # or "word, board" or "board, word"
    crash: str = "CRASH!\n"
    farewell: str = "Simulation end\nQuit?\n"
    tidy: object = str  # what it does to a line before looking it up


def play(board, commands, habits=Habits(), fault=None):  # noqa: B008
    """The program's output, and what happened: the different boards that it drew, and CRASH."""
    rows = board.split()
    size = len(rows), len(rows[0])
    said, happened, trail = [habits.welcome], [], set()

    def draw(robot):
        shown = {robot, *trail} if fault != "hides the robot" else set()
        picture = [
            ["O" if (row, col) in shown else cell for col, cell in enumerate(cells)]
            for row, cells in enumerate(rows)
        ]
        glyphs = {"O": habits.robot, "_": habits.empty, "X": habits.obstacle}
        before, between, after = habits.row
        for cells in picture:
            said.append(before + between.join(map(glyphs.get, cells)) + after + habits.row_end)
        said.append(habits.board_end)
        return picture

    def crash(robot):
        if habits.at_crash == "board, word":
            draw(robot)
        said.append(habits.crash)
        happened.append("CRASH")
        if habits.at_crash == "word, board":
            draw(robot)

    robot = 0, 0
    for shown in {"with robot": [robot], "bare": [None], "both": [None, robot]}.get(
        habits.start, []
    ):
        draw(shown)
    lines = commands.splitlines()
    for number, line in enumerate(lines[:-1] if fault == "drops the last" else lines):
        move = MOVES.get(habits.tidy(line))
        if move is None and fault == "moves on invalid":
            move = MOVES["Move Right"]
        if move is None:
            if fault == "crashes at invalid":
                crash(robot)
            if fault in ("stops at invalid", "crashes at invalid"):
                break
            if habits.repeats_invalid:
                said.append(habits.heading.format(number=number, line=line))
                draw(robot)
            continue

        said.append(habits.heading.format(number=number, line=line))
        down = -move[0] if fault == "swaps up and down" else move[0]
        row, col = robot[0] + down, robot[1] + move[1]
        if fault == "wraps":
            row, col = row % size[0], col % size[1]
        margin = fault == "board too small"
        outside = not (0 <= row < size[0] - margin and 0 <= col < size[1] - margin)
        if outside and fault == "throws at the edge":
            said.append(
                'Exception in thread "main" java.lang.ArrayIndexOutOfBoundsException: -1\n'
                "\tat Robot.crash(Robot.java:40)\n"
            )
            return "".join(said), happened
        if outside and fault == "says out of bounds":
            said.append("Out of bounds\n")
            break
        if not outside and fault == "erases obstacles":
            rows[row] = rows[row][:col] + "_" + rows[row][col + 1 :]
        if outside or (rows[row][col] == "X" and fault != "walks through"):
            crash(robot)
            if fault == "goes on":
                continue
            break
        if fault == "leaves a trail":
            trail.add(robot)
        robot = row, col
        happened.append(draw(robot))
    else:
        if fault == "crashes at the end":
            crash(robot)
    return "".join(said) + habits.farewell, happened


if __name__ == "__main__":
    texts = [Path(input(f"Enter the {kind} file: ")).read_text() for kind in ("board", "command")]
    print(play(*texts, Habits(welcome=""), *sys.argv[1:])[0])
    input()
