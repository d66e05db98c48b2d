"""Starting Tk, or saying what to do when it cannot start. This module loads without tkinter."""

from __future__ import annotations

import importlib
import signal
import sys
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Any

from coursework.core.console import SUCCESS
from coursework.core.errors import InputError

if sys.platform == "win32":
    import ctypes
if TYPE_CHECKING:
    from coursework.ui.shell.desktop import Desktop

NO_TKINTER = (
    "Coursework's windows need tkinter, which this Python does not have.\n"
    "On Debian or Ubuntu run `sudo apt install python3-tk`; elsewhere get Python from python.org."
)
OLD_TK = (
    "Coursework needs Tk 8.6 or newer, and this Python has Tk {version}.\n"
    "Install Python from python.org, which comes with a newer Tk."
)
NO_DISPLAY = (
    "Coursework cannot open a window: {reason}.\n"
    "Run it on a desktop, or use its console commands, which `--help` lists."
)


def run_window(name: str, *arguments: object) -> int:
    """Open the program's first window, and return when its last one has closed."""
    desktop = start_desktop()
    importer = Thread(target=window_class, args=[name])  # it works while Tk loads its fonts
    importer.start()
    desktop.warm_up()
    importer.join()

    from coursework.ui.settings import load_settings  # the window's imports have loaded it

    desktop.change_settings(load_settings())
    window_class(name)(desktop, *arguments)
    desktop.mainloop()
    return SUCCESS


def window_class(name: str) -> Any:
    """Import a class that is named from the top of the package: "home.window.HomeWindow"."""
    module, _, class_name = name.rpartition(".")
    return getattr(importlib.import_module(f"coursework.{module}"), class_name)


def start_desktop() -> Desktop:
    try:
        import tkinter
    except ImportError:
        raise InputError(NO_TKINTER) from None
    if tkinter.TkVersion < 8.6:
        raise InputError(OLD_TK.format(version=tkinter.TkVersion))

    from coursework.ui.shell.desktop import Desktop

    ask_for_sharp_text()
    try:
        desktop = Desktop()
    except tkinter.TclError as error:
        raise InputError(NO_DISPLAY.format(reason=str(error).partition("\n")[0])) from None
    desktop.report_callback_exception = lambda _kind, error, _trace: report_error(desktop, error)
    # Python notices Ctrl+C only while it runs, and an idle window does not run it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return desktop


def report_error(desktop: Desktop, error: BaseException) -> None:
    """Show an exception that a callback raised. The program carries on."""
    window_class("ui.shell.pages.ErrorReport").open(desktop).add(error)


def ask_for_sharp_text() -> None:
    """Unless it is told otherwise, Windows blurs a program to enlarge it on a HiDPI screen."""
    if sys.platform == "win32":
        with suppress(OSError, AttributeError):
            ctypes.OleDLL("shcore").SetProcessDpiAwareness(1)
