"""The `start`, `test` and `mark` sub-commands, which every app has. This loads nothing slow."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.marking.terms import LANGUAGES, NOT_A_SANDBOX

if TYPE_CHECKING:
    from argparse import ArgumentParser, _SubParsersAction


def add_assignment_commands(commands: _SubParsersAction[ArgumentParser], app: str) -> None:
    def add(name: str, summary: str, epilog: str | None = None) -> ArgumentParser:
        parser = commands.add_parser(name, help=summary, description=summary, epilog=epilog)
        parser.set_defaults(run=partial(run, name, app))
        return parser

    start = add("start", "write the task, starter code and examples")
    start.add_argument("folder", type=Path, metavar="DIR", help="no file in it is overwritten")
    start.add_argument(
        "--language", type=str.lower, choices=LANGUAGES, default="python", help="default: python"
    )

    test = add("test", "run the assignment's checks on one student's code", NOT_A_SANDBOX)
    test.add_argument("submission", type=Path, metavar="SUBMISSION", help="a folder, zip or file")
    test.add_argument(
        "--json", action="store_true", dest="as_json", help="print Gradescope's results format"
    )
    test.add_argument("--seed", type=int, default=0, metavar="S", help="other cases, as for mark")

    mark = add("mark", "mark a whole class", NOT_A_SANDBOX)
    mark.add_argument(
        "download",
        type=Path,
        metavar="DOWNLOAD",
        help="a Canvas, Blackboard or Moodle zip, or a folder with a folder or zip a student",
    )
    mark.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="where the results go, or go on"
    )
    mark.add_argument(
        "--seed", type=int, metavar="S", help="any but 0 gives cases that students have not seen"
    )
    mark.add_argument(
        "--overwrite", action="store_true", help="replace results in DIR even if they were edited"
    )


def run(name: str, app: str, **options: object) -> int:
    from coursework.marking import console

    return int(getattr(console, name)(app, **options))
