"""Rows of named values, some of them fields whose changes can be refused."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk
from typing import Any

from coursework.ui.look.theme import GAP
from coursework.ui.shell import keys
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.dialogs import confirm
from coursework.ui.widgets.basic import Label, Paragraph, focus_now, set_text, show_refusal

Change = Callable[[str], str | None]  # given what was typed, it returns any reason to refuse


class Field:
    """What is typed takes effect on Enter, or as soon as the user does anything else."""

    def __init__(self, form: Form, window: AppWindow[Any], change: Change) -> None:
        self._window = window
        self._change = change
        self._shown: tuple[object, str] = (None, "")
        self._settled = ""  # the text that was last shown or tried
        apply = UserAction("Apply", self._release)  # like any action, it commits the fields first
        self.entry = window.controls.entry(form, apply, self.revert)
        self.entry.bind(
            "<FocusOut>", lambda _: window.attempt(self.commit) if self.is_edited else None
        )
        for sequence in keys.sequences(*keys.UNDO, window.controls.platform):
            self.entry.bind(sequence, self._undo_typing)
        self.reason = Paragraph(form, kind="Error")

    @property
    def is_edited(self) -> bool:
        return self.entry.get() != self._settled

    def show(self, owner: object, value: object, enabled: bool) -> None:
        """A refused text stays, with its reason, until the value or its owner changes."""
        if (owner, str(value)) != self._shown:
            if self.reason.text and owner != self._shown[0]:
                self._window.tell(f"Not changed: {self.reason.text}", "warning")
            self._shown = (owner, str(value))
            self._reset()
        if self.entry.instate(["disabled"]) == enabled:
            self.entry.state(["!disabled" if enabled else "disabled"])

    @property
    def is_pending(self) -> bool:
        """Does it hold something that has not taken effect?"""
        return self.is_edited or bool(self.reason.text)

    def commit(self) -> None:
        if self.is_edited:
            self._settled = self.entry.get()
            self._explain(self._change(self._settled) or "")
            if not self.reason.text:
                self._shown = (None, "")  # show what was stored, which may have been tidied

    def may_discard(self) -> bool:
        return confirm(self._window, "Close without this change?", self.reason.text, "Close")

    def focus(self) -> None:
        self.entry.selection_range(0, "end")
        focus_now(self.entry)

    def _release(self) -> None:
        if not self.reason.text:
            self.entry.winfo_toplevel().focus_set()

    def revert(self) -> None:
        self._reset()
        self._release()

    def _undo_typing(self, _event: tk.Event[ttk.Entry]) -> str | None:
        """The window's own Undo would first commit the text, and so lose the log and any redo."""
        if not self.is_edited:
            return None
        self._reset()
        return "break"

    def _reset(self) -> None:
        self._settled = self._shown[1]
        if self.is_edited:  # setting the same text would lose the selection that Tab makes
            set_text(self.entry, self._settled)
        self._explain("")

    def _explain(self, reason: str) -> None:
        if reason != self.reason.text:
            show_refusal(self.entry, self.reason, reason)


class Form(ttk.Frame):
    def __init__(self, parent: tk.Misc, window: AppWindow[Any]) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._window = window
        self.fields: dict[str, Field] = {}
        self.columnconfigure(1, weight=1)
        self.pack(fill="x")

    def add_row(self, name: str, value: tk.Widget, remark: tk.Widget | None = None) -> None:
        row = self.grid_size()[1]
        Label(self, name, "Mono").grid(row=row, column=0, sticky="w", padx=(0, GAP))
        value.grid(row=row, column=1, columnspan=1 if remark else 2, sticky="ew", pady=1)
        if remark is not None:
            remark.grid(row=row, column=2, sticky="ew", pady=1)

    def add_field(self, name: str, change: Change) -> None:
        field = self.fields[name] = Field(self, self._window, change)
        self.add_row(name, field.entry)
        field.reason.grid(column=1, columnspan=2, sticky="ew")
        self.rowconfigure(self.grid_size()[1] - 1, pad=1)  # keeps its row while it is hidden
        field.reason.grid_remove()
