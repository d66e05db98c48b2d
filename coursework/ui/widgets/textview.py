"""Text that can be read, scrolled, selected and copied, but not changed."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Iterable
from tkinter import ttk

from coursework.ui.look.theme import BODY, GAP, HEADING, MONO, PAD, TITLE, Themed, line_height
from coursework.ui.widgets.basic import Label
from coursework.ui.widgets.scrolling import FloatingScrollbar


class TextView(ttk.Frame, Themed):
    """Prose on a card. Its tags are "title", "heading", "mono", "quiet" and the tones."""

    def __init__(self, parent: tk.Misc, style: str = "Card.TFrame") -> None:
        super().__init__(parent, style=style)
        self.text = tk.Text(self, width=1, height=4, wrap="word", state="disabled", takefocus=True)
        self.text.configure(padx=PAD, pady=GAP, borderwidth=0, highlightthickness=0, spacing3=3)
        self._bar = FloatingScrollbar(
            self, self.text.yview, in_=self.text, anchor="ne", bordermode="outside"
        )
        self.text.configure(yscrollcommand=self._bar.show)
        self.text.grid(row=1, sticky="nsew")
        self.rowconfigure(1, weight=1)
        self.columnconfigure(0, weight=1)
        self.restyle()

    @property
    def contents(self) -> str:
        return self.text.get("1.0", "end - 1 char")

    def write(self, text: str, tag: str = "") -> None:
        self.write_all([(text, tag)])

    def write_all(self, pieces: Iterable[tuple[str, str]]) -> None:
        """Add pieces of text, each with its tag."""
        words = [word for text, tag in pieces for word in (text, f"all {tag}")]
        if words:
            self.text.configure(state="normal")
            self.text.insert("end", *words)
            self.text.configure(state="disabled")

    def clear(self) -> None:
        self.text.configure(state="normal")
        self.text.delete("1.0", "end")
        self.text.configure(state="disabled")

    def fade(self) -> None:
        """Make what has been written so far quiet, so that what comes next stands out."""
        self.text.tag_add("quiet", "1.0", "end - 1 char")

    def restyle(self) -> None:
        palette = self.palette
        self.text.configure(font=BODY, background=palette.card, foreground=palette.text)
        self.text.configure(selectbackground=palette.accent, selectforeground=palette.on_accent)
        self.text.tag_configure("title", font=TITLE, spacing1=PAD)
        self.text.tag_configure("mono", font=MONO)
        self.text.tag_configure("heading", font=HEADING, foreground=palette.quiet)
        for role in ("quiet", "success", "warning", "error"):
            self.text.tag_configure(role, foreground=getattr(palette, role))


class CodeView(TextView):
    """Python under a heading. Its tags are "result", "error", "keyword" and "comment"."""

    def __init__(self, parent: tk.Misc, heading: str = "") -> None:
        super().__init__(parent, "Code.TFrame")
        self._bar.configure(style="Code.Vertical.TScrollbar")
        self.heading = Label(self, heading)
        self.heading.configure(font=HEADING, width=1)
        self.heading.grid(row=0, sticky="ew", padx=PAD, pady=("9p", 0))

    def restyle(self) -> None:
        palette = self.palette
        self.text.configure(font=MONO, background=palette.code, foreground=palette.code_text)
        self.text.configure(selectbackground=palette.code_keyword, selectforeground=palette.code)
        self.text.tag_configure("result", foreground=palette.code_result)
        self.text.tag_configure("error", foreground=palette.code_error)
        self.text.tag_configure("keyword", foreground=palette.code_keyword)
        self.text.tag_configure("comment", foreground=palette.code_quiet)
        self.text.tag_configure("all", lmargin2=2 * line_height(self, MONO))
