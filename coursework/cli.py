"""The command line: it joins the apps' sub-commands, and turns bad input into one clear line.

Each app has a `cli.py` with two functions: `add_commands`, which declares its sub-commands, and
`open_window`. Only the app that was asked for is imported, so that the program starts quickly.
"""

from __future__ import annotations

import errno
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from coursework import __version__
from coursework.core.console import BAD_INPUT, SUCCESS, note
from coursework.core.errors import InputError

APPS = {
    "robot": "the robot simulator, and marking students' versions of it",
    "daleks": "Magnet Chase, its puzzles, and a bot that plays it",
    "rooms": "the Room class explorer, and MinerQuest",
}
INTERRUPTED = 130  # the status by which shells recognise Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    # Python looks for garbage after every few hundred new objects. Opening a window or filling a
    # long queue makes many thousands, none of them garbage.
    gc.set_threshold(50_000)
    # Windows gives redirected output a code page that cannot hold every name.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = run(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)  # a closed pipe must fail here, not while Python shuts down
    except InputError as error:
        note(str(error))
        return BAD_INPUT
    except EOFError:
        return SUCCESS
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # What is still buffered has nowhere to go, and Python would complain of it at exit.
        if sys.stdout is not None:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return SUCCESS
        note(str(InputError(error.strerror or str(error), error.filename)))
        return BAD_INPUT
    return status


def run(arguments: Sequence[str]) -> int:
    if not arguments:
        return open_launcher()
    if len(arguments) == 1 and arguments[0] in APPS:
        return int(app_cli(arguments[0]).open_window())
    return run_sub_command(arguments)


def app_cli(app: str) -> ModuleType:
    return importlib.import_module(f"coursework.{app}.cli")


def open_launcher() -> int:
    from coursework.ui.start import run_window

    return run_window("home.window.HomeWindow")


def run_sub_command(arguments: Sequence[str]) -> int:
    import argparse

    parser = argparse.ArgumentParser(
        prog="coursework",
        description="Three first-year assignments. With no arguments, opens the launcher.",
    )
    parser.add_argument("--version", action="version", version=f"Coursework {__version__}")
    apps = parser.add_subparsers(metavar="APP", required=True)
    for app, summary in APPS.items():
        app_parser = apps.add_parser(app, help=summary, description=f"Run {summary}.")
        if app == arguments[0]:
            app_cli(app).add_commands(app_parser)

    app, *rest = arguments
    if app in APPS and rest[0].startswith("--") and rest[0] != "--help":
        arguments = [app, "open", *rest]  # `daleks --seed 7` is short for `daleks open --seed 7`
    options = vars(parser.parse_args(arguments))
    command = options.pop("run")
    return int(command(**options))
