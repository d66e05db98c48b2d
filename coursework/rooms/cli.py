"""Opening the Room Explorer. The other commands load only when asked for, so it opens quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.ui.start import run_window

if TYPE_CHECKING:
    from argparse import ArgumentParser


def add_commands(parser: ArgumentParser) -> None:
    from coursework.rooms import commands

    commands.declare(parser)


def open_window() -> int:
    return run_window("rooms.view.window.RoomsWindow")
