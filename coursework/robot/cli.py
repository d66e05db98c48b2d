"""The `robot` sub-commands."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.console import NEGATIVE_ANSWER, SUCCESS, note
from coursework.core.errors import InputError
from coursework.core.files import write_text
from coursework.core.geometry import Coordinate
from coursework.core.jobs import finish
from coursework.core.paths import Origin
from coursework.marking.commands import add_assignment_commands
from coursework.robot.checks.cli import add_case_commands
from coursework.robot.commands import file_text
from coursework.robot.console import dialog
from coursework.robot.editing.recording import simulate
from coursework.robot.editing.solver import find_route
from coursework.robot.reading.board import parse_square
from coursework.robot.reading.files import load_lines, load_script, load_world, read_files
from coursework.robot.reading.script import parse_script
from coursework.robot.simulation import END, describe_step, transcript
from coursework.ui.start import run_window

if TYPE_CHECKING:
    from argparse import ArgumentParser


def add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    window = commands.add_parser("open", help="open the simulator's window")
    window.add_argument("board", type=Path, nargs="?", metavar="BOARD")
    window.add_argument("commands", type=Path, nargs="?", metavar="COMMANDS")
    window.set_defaults(run=open_window)

    console = commands.add_parser("console", help="hold the assignment's dialog in the terminal")
    console.set_defaults(run=dialog)

    run = commands.add_parser("run", help="print the board after every command")
    run.add_argument("board", type=Path, metavar="BOARD")
    run.add_argument("commands", type=Path, metavar="COMMANDS")
    run.add_argument("--final", action="store_true", help="print only how the run ends")
    run.set_defaults(run=print_run)

    solve = commands.add_parser("solve", help="print a shortest command file")
    solve.add_argument("board", type=Path, metavar="BOARD")
    solve.add_argument(
        "--to",
        type=parse_square,
        metavar="ROW,COL",
        help="counted from 0,0 (default: bottom-right)",
    )
    solve.add_argument("--out", type=Path, metavar="FILE", help="write it there instead")
    solve.set_defaults(run=print_route)

    bench = commands.add_parser("bench", help="watch a queue change, line by line")
    bench.add_argument(
        "submission", type=Path, nargs="?", metavar="SUBMISSION", help="default: the model queue"
    )
    bench.set_defaults(run=open_bench)

    add_assignment_commands(commands, "robot")
    add_case_commands(commands)


def print_run(board: Path, commands: Path, final: bool) -> int:
    world = load_world(board)
    if not final:
        sys.stdout.writelines(transcript(world, load_lines(commands)))
    elif (run := finish(simulate(world, load_script(commands)))).steps:
        square = run.crash_square if run.crashed else run.square_after(run.steps)
        print(describe_step(world, run.steps - 1, square), end=END)
    else:
        sys.stdout.writelines(transcript(world, []))
    return SUCCESS


def print_route(board: Path, to: Coordinate | None, out: Path | None) -> int:
    if out is not None and Origin(board).is_at(out):
        raise InputError("This file holds the board. Choose another name.", out)
    world = load_world(board)
    target = to or world.bottom_right
    route = finish(find_route(world, target)).route
    if route is None:
        note(f"There is no route to {target}.")
        return NEGATIVE_ANSWER
    if out is None:
        print(file_text(route), end="")
    else:
        write_text(out, file_text(route))
    return SUCCESS


def open_window(board: Path | None = None, commands: Path | None = None) -> int:
    files = None
    if board is not None:  # first, so that a bad file is reported without opening a window
        files = finish(read_files(board, commands))
        files = files._replace(script=files.script or finish(parse_script("")))
    return run_window("robot.view.window.RobotWindow", files)


def open_bench(submission: Path | None) -> int:
    if submission is not None and not os.path.exists(submission):
        raise InputError("There is no such file or folder.", submission)
    return run_window("robot.view.bench.QueueBench", submission)
