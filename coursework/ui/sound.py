"""Sound effects: what they are made of, and whether this machine can play them."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

PLAYERS = (["afplay"], ["pw-play"], ["paplay"], ["aplay", "-q"])


class Note(NamedTuple):
    """A tone that slides from one pitch to another while it fades away."""

    start_hertz: float
    end_hertz: float
    seconds: float
    noise: float = 0  # from 0, a pure tone, to 1, a hiss


Effect = tuple[Note, ...]


def find_player() -> list[str] | None:
    """The command that plays a file. Windows needs none."""
    for program, *options in PLAYERS:
        for folder in os.get_exec_path():
            if os.access(os.path.join(folder, program), os.X_OK):
                return [os.path.join(folder, program), *options]
    return None


def can_play() -> bool:
    return sys.platform == "win32" or find_player() is not None
