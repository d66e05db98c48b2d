"""The `rooms` sub-commands. Each imports what only it needs, so that the window opens quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.core.console import SUCCESS

if TYPE_CHECKING:
    from argparse import ArgumentParser
    from pathlib import Path

    from coursework.rooms.plan import Plan


def add_commands(parser: ArgumentParser) -> None:
    from pathlib import Path

    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, run, summary in (
        ("open", open_window, "open the Room Explorer's window"),
        ("console", play_in_console, "play MinerQuest in the terminal"),
        ("list", list_rooms, "print str(room) for every room"),
    ):
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        command.add_argument(
            "building",
            metavar="BUILDING",
            nargs="?",
            type=Path,
            help="a building file (default: the CS Building)",
        )
        if name == "console":
            command.add_argument(
                "--basic",
                action="store_true",
                help="the lab as set: one office, one quiz, then every room's text",
            )


def open_window(building: Path | None = None) -> int:
    from coursework.ui.start import run_window

    # The user's file is read first, so that a bad one is reported without opening a window.
    opened = () if building is None else (plan_of(building), building)
    return run_window("rooms.view.window.RoomsWindow", *opened)


def plan_of(building: Path | None) -> Plan:
    from coursework.rooms.building_file import BUNDLED_BUILDING, read_plan

    return read_plan(building or BUNDLED_BUILDING)


def play_in_console(building: Path | None, basic: bool) -> int:
    from coursework.rooms import lab
    from coursework.rooms.building import Building
    from coursework.rooms.console import play
    from coursework.rooms.quest import Quest

    if not basic:
        play(Quest(plan_of(building)))
    elif building is None:
        lab.play(lab.make_rooms())
    else:
        lab.play(list(Building(plan_of(building)).rooms.values()))
    return SUCCESS


def list_rooms(building: Path | None) -> int:
    from coursework.rooms.building import Building

    print(Building(plan_of(building)))
    return SUCCESS
