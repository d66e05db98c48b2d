"""The `robot` sub-commands."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.console import SUCCESS
from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.ui.start import start_desktop

if TYPE_CHECKING:
    from argparse import ArgumentParser


def add_commands(parser: ArgumentParser) -> None:
    from coursework.robot import console

    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    window = commands.add_parser("open", help="open the simulator's window")
    window.add_argument("board", type=Path, nargs="?", metavar="BOARD")
    window.add_argument("commands", type=Path, nargs="?", metavar="COMMANDS")
    window.set_defaults(run=open_window)

    dialog = commands.add_parser("console", help="hold the assignment's dialog in the terminal")
    dialog.set_defaults(run=console.dialog)

    run = commands.add_parser("run", help="print the board after every command")
    run.add_argument("board", type=Path, metavar="BOARD")
    run.add_argument("commands", type=Path, metavar="COMMANDS")
    run.add_argument("--final", action="store_true", help="print only how the run ends")
    run.set_defaults(run=console.run)

    solve = commands.add_parser("solve", help="print a shortest command file")
    solve.add_argument("board", type=Path, metavar="BOARD")
    solve.add_argument(
        "--to", type=square, metavar="ROW,COL", help="counted from 0,0 (default: bottom-right)"
    )
    solve.set_defaults(run=console.solve)


def square(text: str) -> Coordinate:
    match = re.fullmatch(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*", text)
    if match is None:
        raise InputError("Give --to a row and a column, such as --to 4,7")
    return Coordinate(int(match[1]), int(match[2]))


def open_window(board: Path | None = None, commands: Path | None = None) -> int:
    desktop = start_desktop()  # first, because it explains a missing tkinter
    from coursework.robot.view.window import RobotWindow

    RobotWindow(desktop, board, commands)
    desktop.mainloop()
    return SUCCESS
