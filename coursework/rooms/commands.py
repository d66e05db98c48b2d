"""The `rooms` sub-commands."""

import os
from argparse import ArgumentParser
from pathlib import Path

from coursework.core.console import SUCCESS
from coursework.core.errors import InputError
from coursework.marking.commands import add_assignment_commands
from coursework.rooms import lab
from coursework.rooms.narrator import Narrator, Phase
from coursework.rooms.plans.building_file import BUNDLED_BUILDING, read_building
from coursework.rooms.plans.plan import make_rooms
from coursework.ui.start import run_window


def declare(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, run, summary in (
        ("open", open_building, "open the Room Explorer's window"),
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
            default=BUNDLED_BUILDING,
            help="a building file (default: the CS Building)",
        )
        if name == "console":
            command.add_argument(
                "--basic",
                action="store_true",
                help="the lab as set: one office, one quiz, then every room's text",
            )
    bench = commands.add_parser("bench", help="watch Room objects change, line by line")
    bench.set_defaults(run=open_bench)
    bench.add_argument(
        "submission", type=Path, nargs="?", metavar="SUBMISSION", help="default: the model Room"
    )
    add_assignment_commands(commands, "rooms")


def open_building(building: Path) -> int:
    # The file is read first, so that a bad one is reported without opening a window.
    return run_window("rooms.view.window.RoomsWindow", read_building(building), building)


def open_bench(submission: Path | None) -> int:
    if submission is not None and not os.path.exists(submission):
        raise InputError("There is no such file or folder.", submission)
    return run_window("rooms.view.bench.RoomBench", submission)


def list_rooms(building: Path) -> int:
    for room in make_rooms(read_building(building).plan).values():
        print(room)
    return SUCCESS


def play_in_console(building: Path, basic: bool) -> int:
    if not basic:
        play_quest(Narrator(read_building(building)))
    elif building == BUNDLED_BUILDING:
        lab.play(lab.make_rooms())
    else:
        lab.play(list(make_rooms(read_building(building).plan).values()))
    return SUCCESS


def play_quest(narrator: Narrator) -> None:
    shown = 0
    while True:
        for text, _ in narrator.transcript[shown:]:
            print(text)
        shown = len(narrator.transcript)
        if narrator.phase is Phase.OVER:
            return
        try:
            narrator.reply(input(f"{narrator.phase.value}: "))
        except EOFError:
            print()  # ends the prompt's line, as Enter would have
            narrator.quit()
