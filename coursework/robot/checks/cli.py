"""Declares `robot generate`, `robot check` and `robot grade`. `console` carries them out."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import ArgumentParser, _SubParsersAction


def add_case_commands(commands: _SubParsersAction[ArgumentParser]) -> None:
    add_generate(commands.add_parser("generate", help="write test cases for students' programs"))
    add_check(commands.add_parser("check", help="mark what students' programs printed"))
    add_grade(commands.add_parser("grade", help="run a program on every test case and mark it"))


def add_generate(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--count", type=int, metavar="N", help="default: one of each kind")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.set_defaults(run=partial(run, "generate"))


def add_check(parser: ArgumentParser) -> None:
    parser.add_argument("board", type=Path, metavar="BOARD")
    parser.add_argument("commands", type=Path, metavar="COMMANDS")
    parser.add_argument("outputs", nargs="+", metavar="OUTPUT", help="a file, or - for stdin")
    add_csv_options(parser)
    parser.set_defaults(run=partial(run, "check"))


def add_grade(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s DIR [OPTION...] -- PROGRAM..."
    parser.epilog = "The program runs with your own rights, so read it before you grade it."
    parser.add_argument("folder", type=Path, metavar="DIR", help="made by `robot generate`")
    parser.add_argument("program", nargs="+", metavar="PROGRAM", help="and its arguments")
    parser.add_argument(
        "--answers",
        metavar="TEXT",
        help=r"what to type, as in {commands}\n{board} (default: found by trying)",
    )
    parser.add_argument(
        "--timeout", type=float, default=10, metavar="S", help="seconds a case (default: 10)"
    )
    add_csv_options(parser)
    parser.set_defaults(run=partial(run, "grade"))


def add_csv_options(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", dest="as_csv", help="print CSV")
    parser.add_argument("--csv-file", type=Path, metavar="FILE", help="write CSV for a spreadsheet")


def run(command: str, **options: object) -> int:
    from coursework.robot.checks import console  # late, so that other commands start quickly

    return int(getattr(console, command)(**options))
