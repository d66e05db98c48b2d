"""The only modal dialogs: choosing files, and questions that protect unsaved work."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk

from coursework.core.errors import InputError
from coursework.core.paths import Origin, is_bundled
from coursework.ui.look.theme import GAP, PAD, line_height
from coursework.ui.shell.window import Window
from coursework.ui.widgets.basic import Label

CANCEL = "Cancel"
KINDS = {".txt": "Text files", ".json": "JSON files"}


class Question(tk.Toplevel):
    """A question with a button for each answer. Enter gives the first, and Esc cancels."""

    def __init__(self, window: Window, question: str, detail: str, answers: list[str]) -> None:
        super().__init__(window, class_="Dialog")
        self.withdraw()
        self.answer = CANCEL
        self.title("Question")
        body = ttk.Frame(self, padding="18p")
        body.pack(fill="both", expand=True)
        width = min(26 * line_height(self), self.winfo_screenwidth() * 3 // 4)
        for text, kind in ((question, "Title"), (detail, "Quiet")):
            label = Label(body, text, kind)
            label.configure(wraplength=width)
            label.pack(fill="x", pady=(0, GAP))

        row = ttk.Frame(body)
        row.pack(anchor="e", pady=(PAD, 0))
        self.buttons = {answer: self._add_button(row, answer) for answer in answers}
        self.buttons[answers[0]].configure(style="Primary.TButton")
        self.bind("<Escape>", lambda _: self.destroy())
        self._appear_over(window, self.buttons[answers[0]])

    def _add_button(self, row: ttk.Frame, answer: str) -> ttk.Button:
        button = ttk.Button(row, text=answer, width=-9, command=partial(self._choose, answer))
        button.bind("<Return>", lambda _: button.invoke())
        button.bind("<KP_Enter>", lambda _: button.invoke())
        button.pack(side="left", padx=(GAP, 0))
        return button

    def _appear_over(self, window: Window, first: ttk.Button) -> None:
        self.update_idletasks()
        left = window.winfo_rootx() + (window.winfo_width() - self.winfo_reqwidth()) // 2
        top = window.winfo_rooty() + (window.winfo_height() - self.winfo_reqheight()) // 3
        self.geometry(f"+{left}+{top}")
        self.resizable(False, False)
        self.transient(window)
        self.deiconify()
        self.grab_set()
        first.focus_force()

    def _choose(self, answer: str) -> None:
        self.answer = answer
        self.destroy()


def ask(window: Window, question: str, detail: str, *answers: str) -> str:
    window.come_forward()
    dialog = Question(window, question, detail, [*answers, CANCEL])
    window.wait_window(dialog)
    return dialog.answer


def confirm(window: Window, question: str, detail: str, answer: str) -> bool:
    return ask(window, question, detail, answer) == answer


def may_discard(window: Window, work: str, save: Callable[[], bool]) -> bool:
    """Offer to save some work before it is replaced. `save` says whether it did."""
    detail = "If you don't save, the changes will be lost."
    answer = ask(window, f"Save {work}?", detail, "Save", "Don't save")
    try:
        return save() if answer == "Save" else answer != CANCEL
    except InputError as error:
        window.show_error(error)
        window.show()
        return False


def place_to_save(window: Window, origin: Origin | None, title: str, name: str) -> Path | None:
    """Where Save should write: back to the work's own file, if that destroys nothing else."""
    if origin is None or origin.bundled:
        return choose_file_to_save(window, title, name)
    if origin.changed_on_disk():
        detail = "It has changed on disk since this window read it."
        if not confirm(window, f"Replace {origin.path.name}?", detail, "Replace"):
            return None
    return origin.path


def choose_file_to_open(window: Window, title: str, suffix: str) -> Path | None:
    from tkinter import filedialog

    return choose(window, partial(filedialog.askopenfilename, filetypes=file_types(suffix)), title)


def choose_file_to_save(window: Window, title: str, name: str) -> Path | None:
    from tkinter import filedialog

    suffix = Path(name).suffix
    dialog = partial(
        filedialog.asksaveasfilename,
        initialfile=name,
        defaultextension=suffix,
        filetypes=file_types(suffix),
    )
    path = choose(window, dialog, title)
    if path is not None and is_bundled(path):
        raise InputError("This folder is part of Coursework. Save somewhere else.", path)
    return path


def choose_folder(window: Window, title: str) -> Path | None:
    from tkinter import filedialog

    return choose(window, filedialog.askdirectory, title)


def file_types(suffix: str) -> list[tuple[str, str]]:
    return [(KINDS[suffix], suffix), ("All files", "*")]


def choose(window: Window, dialog: Callable[..., str | tuple[()]], title: str) -> Path | None:
    """Show one of Tk's file dialogs, starting in the folder where the last one ended."""
    desktop = window.desktop
    folder = desktop.settings.folder if os.path.isdir(desktop.settings.folder) else os.curdir
    # On X11 Tk draws the dialog itself, and would list every hidden file.
    window.tk.eval("namespace eval ::tk::dialog::file {variable showHiddenBtn 1 showHiddenVar 0}")
    desktop.is_choosing_file = True
    try:
        chosen = dialog(parent=window, title=title, initialdir=folder)
    finally:
        desktop.is_choosing_file = False
    if not chosen:  # Cancel gives "" or ()
        return None
    path = Path(chosen)
    desktop.change_settings(desktop.settings._replace(folder=str(path.parent)))
    return path
