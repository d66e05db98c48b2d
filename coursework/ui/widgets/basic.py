"""The small pieces that panels are made of."""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.ui.look.theme import BODY, GAP, PAD, STRONG, Themed, Tone, tone_colours


class Label(ttk.Label):
    """A label whose text can be set again and again at no cost unless it changes."""

    def __init__(self, parent: tk.Misc, text: str = "", kind: str = "") -> None:
        self._surface = parent["style"].replace("TFrame", "TLabel") or "TLabel"
        super().__init__(parent, text=text, style=self._style_for(kind))
        self.text = text
        self._kind = kind

    def show(self, text: str, kind: str | None = None) -> None:
        kind = self._kind if kind is None else kind
        if (text, kind) != (self.text, self._kind):
            self.text, self._kind = text, kind
            self.configure(text=text, style=self._style_for(kind))

    def _style_for(self, kind: str) -> str:
        return f"{kind}.{self._surface}" if kind else self._surface


class Paragraph(Label):
    """A label that wraps its text to whatever width it is given."""

    def __init__(self, parent: tk.Misc, text: str = "", kind: str = "", least: int = 1) -> None:
        """It asks for only `least` characters of width, so that long text never widens a panel."""
        super().__init__(parent, text, kind)
        self.configure(width=least)
        self.bind("<Configure>", self._wrap)

    def _wrap(self, event: tk.Event[Paragraph]) -> None:
        room = event.width - self._margins()
        if str(self["wraplength"]) != str(room):
            self.configure(wraplength=room)

    def _margins(self) -> int:
        return 2


class Banner(Paragraph, Themed):
    """A message on a strip of colour."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent)
        self.configure(anchor="center", justify="center", font=STRONG, padding=GAP)
        self.tone: Tone = "plain"
        self.restyle()

    def announce(self, text: str, tone: Tone) -> None:
        self.show(text)
        if tone != self.tone:
            self.tone = tone
            self.restyle()

    def restyle(self) -> None:
        ink, wash = tone_colours(self.palette, self.tone)
        self.configure(foreground=ink, background=wash)

    def _margins(self) -> int:
        return 2 * self.winfo_pixels(PAD)


class TextField(ttk.Entry, Themed):
    """An entry with the editing keys that Tk leaves out: undo, redo and deleting a word."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, width=6)
        self.start_from("")
        self.bind("<<Undo>>", lambda _: self._undo())
        self.bind("<<Redo>>", lambda _: self._redo())
        self.bind("<Control-BackSpace>", lambda _: self._delete_word())

    def start_from(self, text: str) -> None:
        """Undo goes back as far as this text."""
        self._given = text
        self._deletion = self._undone = (text, text)  # each is the text before and after

    def restyle(self) -> None:
        self.configure(font=BODY)  # or Tk would go on placing its text for the old size

    def _undo(self) -> None:
        """A deleted word comes back first, and then all the typing goes."""
        before, after = self._deletion
        earlier = before if self.get() == after != before else self._given
        if self.get() != earlier:
            self._undone = (earlier, self.get())
            self._replace(earlier)

    def _redo(self) -> None:
        if self.get() == self._undone[0]:
            self._replace(self._undone[1])

    def _replace(self, text: str) -> None:
        self.delete(0, "end")
        self.insert(0, text)

    def _delete_word(self) -> str:
        if not self.selection_present():
            self.event_generate("<<SelectPrevWord>>")
        if self.selection_present():
            before = self.get()
            self.delete("sel.first", "sel.last")
            self._deletion = (before, self.get())
        return "break"


class Card(ttk.Frame):
    """A white box with a thin border, made of sections with a thin line between them."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, style="Edge.TFrame", padding=(1, 1, 1, 0))
        self.columnconfigure(0, weight=1)

    def section(self, heading: str = "", stretch: bool = False) -> ttk.Frame:
        row = len(self.children)
        section = ttk.Frame(self, style="Card.TFrame", padding=(PAD, "9p"))
        section.grid(row=row, sticky="nsew", pady=(0, 1))  # the card shows through as the line
        self.rowconfigure(row, weight=int(stretch))
        if heading:
            add_heading(section, heading)
        return section


def add_heading(parent: tk.Misc, text: str = "") -> Label:
    heading = Label(parent, text.upper(), "Heading")
    heading.pack(fill="x", pady=(0, "3p"))
    return heading


def add_paragraph(parent: tk.Misc, text: str = "", kind: str = "") -> Paragraph:
    paragraph = Paragraph(parent, text, kind)
    paragraph.pack(fill="x", pady=1)
    return paragraph


def add_figures(parent: tk.Misc, *headings: str) -> list[Label]:
    """A row of large numbers, each under its heading."""
    row = frame_in(parent)
    row.pack(fill="x")
    figures = [Label(row, kind="Display") for _ in headings]
    for column, heading in enumerate(headings):
        Label(row, heading.upper(), "Heading").grid(row=0, column=column, sticky="w")
        figures[column].grid(row=1, column=column, sticky="w")
        row.columnconfigure(column, weight=1)
    return figures


def frame_in(parent: tk.Misc) -> ttk.Frame:
    """An invisible frame, for arranging other widgets."""
    return ttk.Frame(parent, style=parent["style"])


def set_text(entry: ttk.Entry, text: str) -> None:
    """Replace what an entry holds, even if it is disabled."""
    was = entry.state(["!disabled"])
    entry.delete(0, "end")
    entry.insert(0, text)
    entry.state(was)
    if isinstance(entry, TextField):
        entry.start_from(text)


def show_refusal(entry: ttk.Entry, label: Label, reason: str) -> None:
    """Mark an entry as wrong and give the reason in its label or, with "", clear both."""
    label.show(reason)
    entry.state(["invalid" if reason else "!invalid"])
    set_visible(label, bool(reason))


def focus_now(entry: ttk.Entry) -> None:
    """Tk would wait for a new entry to be seen, and a quick typist's first keys would miss it."""
    entry.update_idletasks()
    entry.focus_set()


def set_visible(widget: tk.Widget, visible: bool) -> None:
    """Show or hide a widget that has a place in a grid."""
    if visible != bool(widget.winfo_manager()):
        if visible:
            widget.grid()
        else:
            widget.grid_remove()
