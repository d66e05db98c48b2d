"""The simulator in a terminal: the assignment's dialog, and the same run without questions."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from coursework.core.console import NEGATIVE_ANSWER, SUCCESS, note
from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.core.jobs import finish
from coursework.core.paths import typed_path
from coursework.robot.commands import Script, file_text
from coursework.robot.files import NO_COMMANDS, read_script, read_world, report
from coursework.robot.simulation import simulate
from coursework.robot.solver import find_route
from coursework.robot.transcript import transcript
from coursework.robot.world import World

Content = TypeVar("Content")


def dialog() -> int:
    print("Welcome to the Robot Simulator")
    while True:
        world = ask_for_file("Enter file for the Board", load_world)
        script = ask_for_file("Enter file for the Robot Commands", load_script)
        print_run(world, script)
        print('Quit? Enter "true" to quit or hit enter to run another simulation')
        if input().strip().casefold() == "true":
            return SUCCESS


def ask_for_file(prompt: str, load: Callable[[Path], Content]) -> Content:
    while True:
        print(prompt)
        name = input()
        if name.strip():
            try:
                return load(typed_path(name))
            except InputError as error:
                note(str(error))


def run(board: Path, commands: Path, final: bool = False) -> int:
    print_run(load_world(board), load_script(commands), final)
    return SUCCESS


def solve(board: Path, to: Coordinate | None = None) -> int:
    world = load_world(board)
    target = to or world.bottom_right
    route = finish(find_route(world, target)).route
    if route is None:
        note(f"There is no route to {target}.")
        return NEGATIVE_ANSWER
    print(file_text(route), end="")
    return SUCCESS


def print_run(world: World, script: Script, final_only: bool = False) -> None:
    sys.stdout.writelines(transcript(finish(simulate(world, script)), final_only))


def load_world(path: Path) -> World:
    world, titles = read_world(path)
    for line in report(path, titles, "ignored"):
        note(line)
    return world


def load_script(path: Path) -> Script:
    script = finish(read_script(path))
    if not script.commands:
        note(f"{path}: {NO_COMMANDS}")
    for line in *report(path, script.ignored, "ignored"), *report(path, script.respelt, "accepted"):
        note(line)
    return script
