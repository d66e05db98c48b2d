"""The command line: it joins the apps' sub-commands, and turns bad input into one clear line.

Each app has a `cli.py` with two functions: `add_commands`, which declares its sub-commands, and
`open_window`. Only the app that was asked for is imported, so that the program starts quickly.
"""

from __future__ import annotations

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from types import ModuleType

from coursework import __version__
from coursework.core.alert import alert
from coursework.core.console import BAD_INPUT, SUCCESS, discard_output, is_closed_pipe, note
from coursework.core.errors import InputError

if sys.platform == "win32":
    import glob

APPS = {
    "robot": "the robot simulator, which is driven by a queue",
    "daleks": "Magnet Chase, its puzzles, and a bot that plays it",
    "rooms": "the Room class explorer, and MinerQuest",
}
STREAMS = (("stdin", "r", "utf-8-sig"), ("stdout", "w", "utf-8"), ("stderr", "w", "utf-8"))
INTERRUPTED = 130  # the status by which shells recognise Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    # Python looks for garbage after every few hundred new objects. Opening a window or filling a
    # long queue makes many thousands, none of them garbage.
    gc.set_threshold(50_000)
    set_up_streams()
    status = SUCCESS
    try:
        status = run(expand_wildcards(sys.argv[1:]) if arguments is None else arguments)
        sys.stdout.flush()  # a closed pipe must fail here, not while Python shuts down
    except InputError as error:
        return refuse(error)
    except EOFError:
        return SUCCESS
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        discard_output()
        if not is_closed_pipe(error):
            return refuse(InputError(error.strerror or str(error), error.filename))
    except Exception as error:
        alert(f"Coursework stopped because of a fault: {error!r}")
        raise
    return status


def refuse(error: InputError) -> int:
    note(str(error))
    alert(str(error))
    return BAD_INPUT


def set_up_streams() -> None:
    """Files and pipes are UTF-8, whatever the system's code page. A closed stream is empty."""
    for name, mode, encoding in STREAMS:
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding=encoding))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else encoding, errors="replace")


def expand_wildcards(arguments: list[str]) -> list[str]:
    """Unix shells do this before a program starts, and Windows' shells leave it to the program."""
    expanded: list[str] = []
    for argument in arguments:
        matches: list[str] = []
        # What follows "--" is another program's command line.
        if sys.platform == "win32" and {"*", "?"} & set(argument) and "--" not in expanded:
            matches = sorted(glob.glob(argument.replace("[", "[[]")))
        expanded += matches or [argument]
    return expanded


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
        description="Three first-year assignments to show, step through, test and mark. "
        "With no arguments, opens the launcher.",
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
