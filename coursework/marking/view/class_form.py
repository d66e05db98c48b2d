"""The first page of Mark a class: what to mark, where the results go, and what that will do."""

from __future__ import annotations

import os
import tkinter as tk
from collections.abc import Callable
from pathlib import Path
from tkinter import ttk

from coursework.core.errors import InputError
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Card, add_paragraph, frame_in, set_text
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.scrolling import ScrollPane

WARNING = (
    "Marking runs the students' programs with your own rights. It is not a sandbox: they can read,"
    " change and send whatever you can. For work that you do not trust, use a spare account."
)


class ClassForm(ScrollPane):
    def __init__(
        self,
        parent: tk.Misc,
        shell: Shell,
        app: str,
        mark: Callable[[Path, Path, int | None], object],
        reopen: UserAction,
    ) -> None:
        super().__init__(parent)
        self._shell, self._app, self._mark = shell, app, mark
        self._suggested = ""
        self._submit = UserAction("Mark the class", self._on_submit, once=True)
        self._card = Card(self.content)
        self._card.pack(fill="both", expand=True)
        self.download = self._add_field(
            "The download",
            "A Canvas, Blackboard or Moodle zip, or a folder of the students' folders or zips.",
            UserAction("Zip…", self._choose_zip),
            UserAction("Folder…", self._choose_folder),
        )
        self.out = self._add_field(
            "The results",
            "A folder for the marks and feedback. An unfinished run in it goes on.",
            UserAction("Change…", self._choose_out),
        )
        self.seed = self._add_field(
            "Seed",
            "Leave it empty for the cases that students test with, or type a number for others.",
        )
        self.seed.configure(width=12)
        self.seed.pack(fill="none", expand=False)
        last = self._card.section(stretch=True)
        add_paragraph(last, WARNING, "Warning")
        row = FlowRow(last)
        row.pack(fill="x", pady=(GAP, 0))
        row.add(shell.controls.button(row, self._submit, style="Primary.TButton"))
        row.add(shell.controls.button(row, reopen))

    def _add_field(self, heading: str, advice: str, *choosers: UserAction) -> ttk.Entry:
        section = self._card.section(heading)
        row = frame_in(section)
        row.pack(fill="x", pady=(0, GAP))
        entry = self._shell.controls.entry(row, self._submit, self._shell.take_focus)
        entry.pack(side="left", fill="both", expand=True)
        for action in choosers:
            self._shell.controls.button(row, action).pack(side="left", padx=(GAP, 0))
        add_paragraph(section, advice, "Small")
        return entry

    def _choose_zip(self) -> None:
        self._use_download(self._shell.choose_file_to_open("Choose the class's download", ".zip"))

    def _choose_folder(self) -> None:
        self._use_download(self._shell.choose_folder("Choose the folder of the class's work"))

    def _use_download(self, download: Path | None) -> None:
        if download is not None:
            show_path(self.download, download)
            if self.out.get() in ("", self._suggested):
                self._suggested = str(results_beside(download, self._app))
                show_path(self.out, Path(self._suggested))

    def _choose_out(self) -> None:
        if out := self._shell.choose_folder("Choose a folder for the results"):
            show_path(self.out, out)

    def _on_submit(self) -> None:
        download, out = (typed_path(field) for field in (self.download, self.out))
        if download is None:
            raise InputError("Choose the class's download first.")
        try:
            seed = int(self.seed.get()) if self.seed.get().strip() else None
        except ValueError:
            raise InputError("The seed must be a whole number, or empty.") from None
        self._mark(download, out or results_beside(download, self._app), seed)


def results_beside(download: Path, app: str) -> Path:
    download = download.resolve()
    return download.parent / f"{download.name.removesuffix('.zip')}-{app}-marks"


def show_path(entry: ttk.Entry, path: Path) -> None:
    set_text(entry, str(path))
    entry.xview_moveto(1)


def typed_path(entry: ttk.Entry) -> Path | None:
    text = entry.get().strip().strip('"')  # Windows' "Copy as path" adds the quotes
    return Path(os.path.expanduser(text)) if text else None
