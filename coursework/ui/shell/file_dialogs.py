"""Choosing files and folders with Tk's own dialogs."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tkinter import filedialog

from coursework.core.errors import InputError
from coursework.core.paths import is_bundled
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.dialogs import confirm

KINDS = {".txt": "Text files", ".py": "Python files", ".java": "Java files", ".zip": "Zip files"}
# On X11 Tk draws the dialog itself, and lists hidden files. Loading it resets that, so load first.
HIDE_DOT_FILES = """
    auto_load ::tk::dialog::file::
    namespace eval ::tk::dialog::file {variable showHiddenBtn 1 showHiddenVar 0}
"""


def choose_file_to_open(
    window: BaseWindow, title: str, suffixes: Sequence[str], beside: Path | None
) -> Path | None:
    dialog = partial(filedialog.askopenfilename, filetypes=file_types(suffixes))
    return choose(window, dialog, title, beside)


def choose_file_to_save(
    window: BaseWindow, title: str, name: str, suffixes: Sequence[str], beside: Path | None
) -> Path | None:
    """The first suffix, or else the name's own, is added to a name that is typed without one."""
    suffixes = suffixes or [Path(name).suffix]
    # On X11, Tk's question about replacing a file has Yes as its default. macOS always asks.
    system_asks = window.controls.platform == "aqua"
    dialog = partial(
        filedialog.asksaveasfilename,
        initialfile=name,
        defaultextension=suffixes[0],
        filetypes=file_types(suffixes),
        confirmoverwrite=system_asks,
    )
    path = choose(window, dialog, title, beside)
    if path is not None and is_bundled(path):
        raise InputError(f"{path.parent} is part of Coursework. Save somewhere else.", path.name)
    if path is not None and os.path.isfile(path) and not system_asks:
        detail = "There is already a file of that name."
        if not confirm(window, f"Replace {path.name}?", detail, "Replace"):
            return None
    return path


def choose_folder(window: BaseWindow, title: str, beside: Path | None) -> Path | None:
    return choose(window, filedialog.askdirectory, title, beside)


def file_types(suffixes: Sequence[str]) -> list[tuple[str, str]]:
    kinds = [(KINDS.get(each, f"{each[1:].upper()} files"), each) for each in suffixes if each]
    return [*kinds, ("All files", "*")]


def choose(
    window: BaseWindow, dialog: Callable[..., str | tuple[()]], title: str, beside: Path | None
) -> Path | None:
    """Start beside the open file or, if there is none, where the last dialog ended."""
    desktop = window.desktop
    own = [] if beside is None or is_bundled(beside) else [str(beside.parent)]
    folder = next(filter(os.path.isdir, [*own, desktop.settings.folder]), os.curdir)
    try:
        os.getcwd()
    except OSError:  # Tk's dialog cannot open while the current folder is a deleted one
        home = os.path.expanduser("~")
        window.tk.call("cd", home if os.path.isdir(home) else os.sep)
    if window.controls.platform == "x11":
        window.tk.eval(HIDE_DOT_FILES)
    desktop.is_choosing_file = True
    try:
        chosen = dialog(parent=window, title=title, initialdir=folder)
    finally:
        desktop.is_choosing_file = False
    if not chosen:  # Cancel gives "" or ()
        return None
    path = Path(chosen)
    window.change_settings(folder=str(path if os.path.isdir(path) else path.parent))
    return path
