"""The line along the bottom of every window."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.ui.look.theme import HALF_GAP, PAD
from coursework.ui.widgets.basic import Label, Paragraph


class StatusLine(ttk.Frame):
    """A `hint` about the keys on the left, and a `summary` of what is open on the right."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Edge.TFrame", padding=(0, 1, 0, 0))
        strip = ttk.Frame(self, style="Card.TFrame", padding=(PAD, HALF_GAP))
        strip.pack(fill="x")
        self.hint = Paragraph(strip, kind="Small")
        self.summary = Label(strip, kind="Small")
        self.summary.pack(side="right", padx=(PAD, 0), pady=2)
        self.hint.pack(fill="x", expand=True, pady=2)
