"""The assignment's dialog: ask for two files, run the robot, and offer to go again."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from coursework.core.console import SUCCESS, note
from coursework.core.errors import InputError
from coursework.core.paths import typed_path
from coursework.robot.reading.files import load_lines, load_world
from coursework.robot.simulation import transcript

Content = TypeVar("Content")


def dialog() -> int:
    print("Welcome to the Robot Simulator")
    while True:
        world = ask_for_file("Enter file for the Board", load_world)
        lines = ask_for_file("Enter file for the Robot Commands", load_lines)
        for text in transcript(world, lines):
            print(text, end="")
        print('Quit? Enter "true" to quit or hit enter to run another simulation')
        if input().strip().lower() == "true":
            return SUCCESS


def ask_for_file(prompt: str, load: Callable[[Path], Content]) -> Content:
    """Keep asking until the user names a file that can be loaded."""
    while True:
        print(prompt)
        name = input()
        if name.strip():
            try:
                return load(typed_path(name))
            except InputError as error:
                note(str(error))
