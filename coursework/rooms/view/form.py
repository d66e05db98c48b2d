"""Rows of named values, some of them fields whose changes can be refused."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Label, Paragraph, focus_now, set_text, show_refusal

Change = Callable[[str], str | None]  # given what was typed, it returns any reason to refuse


class Field:
    """What is typed takes effect on Enter, or as soon as the user does anything else."""

    def __init__(self, form: Form, shell: Shell, change: Change) -> None:
        self._shell = shell
        self._change = change
        self._shown: tuple[object, str] = (None, "")
        self._settled = ""  # the text that was last shown or tried
        apply = UserAction("Apply", self._release)  # like any action, it commits the fields first
        self.entry = shell.controls.entry(form, apply, self.revert)
        self.entry.bind("<FocusOut>", lambda _: self._on_leaving())
        self.entry.bind("<<Undo>>", lambda _: self._reset(), add=True)
        self.reason = Paragraph(form, kind="Error")

    @property
    def is_edited(self) -> bool:
        return self.entry.get() != self._settled

    def show(self, owner: object, value: object) -> None:
        """A refused text stays, with its reason, until the value or its owner changes."""
        if (owner, str(value)) != self._shown:
            self._shown = (owner, str(value))
            self._reset()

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
        if self.reason.text:  # the action that follows may take the field off the screen
            self._shell.tell(f"Not changed: {self.reason.text}", "warning")

    def may_discard(self) -> bool:
        return self._shell.confirm("Close without this change?", self.reason.text, "Close")

    def focus(self) -> None:
        self.entry.selection_range(0, "end")
        focus_now(self.entry)

    def _release(self) -> None:
        self._shell.notice = None  # any reason is there to see, beside the field
        if not self.reason.text:
            self._shell.take_focus()

    def revert(self) -> None:
        self._reset()
        self._release()

    def _on_leaving(self) -> None:
        if self.is_edited:
            self._shell.attempt(self.commit)

    def _reset(self) -> None:
        self._settled = self._shown[1]
        if self.is_edited:  # setting the same text would lose the selection that Tab makes
            set_text(self.entry, self._settled)
        self._explain("")

    def _explain(self, reason: str) -> None:
        if reason != self.reason.text:
            show_refusal(self.entry, self.reason, reason)


class Form(ttk.Frame):
    def __init__(self, parent: tk.Misc, shell: Shell) -> None:
        super().__init__(parent, style="Card.TFrame")
        self._shell = shell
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
        field = self.fields[name] = Field(self, self._shell, change)
        self.add_row(name, field.entry)
        field.reason.grid(column=1, columnspan=2, sticky="ew")
        self.rowconfigure(self.grid_size()[1] - 1, pad=1)  # keeps its row while it is hidden
        field.reason.grid_remove()
