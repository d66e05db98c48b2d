"""The `robot` sub-commands."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.robot.world import parse_square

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
        "--to",
        type=parse_square,
        metavar="ROW,COL",
        help="counted from 0,0 (default: bottom-right)",
    )
    solve.set_defaults(run=console.solve)

    add_generate(commands.add_parser("generate", help="write test cases for students' programs"))
    add_check(commands.add_parser("check", help="mark what students' programs printed"))
    add_grade(commands.add_parser("grade", help="run a program on every test case and mark it"))


def add_generate(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--count", type=int, metavar="N", help="default: one of each kind")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.set_defaults(run=marking("generate"))


def add_check(parser: ArgumentParser) -> None:
    parser.add_argument("board", type=Path, metavar="BOARD")
    parser.add_argument("commands", type=Path, metavar="COMMANDS")
    parser.add_argument("outputs", nargs="+", metavar="OUTPUT", help="a file, or - for stdin")
    parser.add_argument("--csv", action="store_true", dest="as_csv", help="print CSV")
    parser.set_defaults(run=marking("check"))


def add_grade(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s DIR [--answers TEXT] [--timeout S] [--csv] -- PROGRAM..."
    parser.epilog = "The program runs with your own rights, so read it before you grade it."
    parser.add_argument("folder", type=Path, metavar="DIR", help="made by `robot generate`")
    parser.add_argument("program", nargs="+", metavar="PROGRAM", help="and its arguments")
    parser.add_argument(
        "--answers",
        default=r"{board}\n{commands}\ntrue",
        metavar="TEXT",
        help="what to type (default: %(default)s)",
    )
    parser.add_argument(
        "--timeout", type=float, default=10, metavar="S", help="seconds a case (default: 10)"
    )
    parser.add_argument("--csv", action="store_true", dest="as_csv", help="print CSV")
    parser.set_defaults(run=marking("grade"))


def marking(name: str) -> Callable[..., int]:
    """A marking command that is imported only if it runs, so that the others start quickly."""

    def command(**options: object) -> int:
        from coursework.robot.marking import console

        return int(getattr(console, name)(**options))

    return command


def open_window(board: Path | None = None, commands: Path | None = None) -> int:
    from coursework.ui.start import run_window

    draft = None
    if board is not None:  # first, so that a bad file is reported without opening a window
        from coursework.robot.workspace import starting_draft

        draft = starting_draft(board, commands)
    return run_window("robot.view.window.RobotWindow", draft)
