"""Explore mode: the selected Room's live attributes, and a log of the Python behind each click."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import count_of
from coursework.rooms.explorer import Explorer
from coursework.rooms.log import Log, LogEntry
from coursework.rooms.room import Room
from coursework.rooms.session import Mode, Session
from coursework.rooms.view.form import Form
from coursework.ui.look.theme import GAP, HALF_GAP, PAD
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Card, Label, add_paragraph
from coursework.ui.widgets.flow import FlowRow
from coursework.ui.widgets.textview import CodeView


class Inspector(ttk.Frame):
    def __init__(
        self, parent: tk.Misc, session: Session, shell: Shell, open_rooms_page: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._session, self._shell, self._open_rooms_page = session, shell, open_rooms_page
        self._shown_room = session.explorer.selected
        action = partial(UserAction, when=lambda: session.mode is Mode.EXPLORE)
        button = shell.controls.button
        quiz = action("quiz_research_area(…)", self._ask_answer, "a")
        text = action("str()", self._print_room, "t")
        everything = action("All rooms", self._print_all_rooms, "l")
        to_current = action(
            "Select the current room", lambda: self._explorer.select_current_room(), "Home"
        )
        self.items: list[Item] = [
            quiz,
            text,
            everything,
            SEPARATOR,
            action("Make it the current room", lambda: self._explorer.enter_selected(), "Return"),
            to_current,
            action("Try to change its number", self._try_number),
            SEPARATOR,
            action("Copy the log as a doctest", self._copy_log),
        ]

        card = Card(self)
        card.pack(fill="x")
        self._top = card.section("Room object")
        self.title = add_paragraph(self._top, kind="Title")
        self.form = form = Form(self._top, shell)
        self.number = Label(form)
        form.add_row("number", self.number, Label(form, "read-only", "Small"))
        for name in ("name", "research_area", "nuggets"):
            form.add_field(name, partial(session.set_attribute, name))
        self.fields = list(form.fields.values())
        self.links = {}
        for way in COMPASS:
            shell.controls.bind(action(f"Walk {way.word}", partial(self._walk, way), ARROWS[way]))
            label, key = f"Select the {way.word} neighbour", f"Shift+{ARROWS[way]}"
            follow = action(label, partial(self._follow, way), key)
            self.links[way] = button(form, follow, style="Link.TButton")
            form.add_row(way.word, self.links[way], Label(form, "read-only", "Small"))

        shared = Form(card.section("Class variable"), shell)
        self.current = button(shared, to_current, style="Link.TButton")
        shared.add_row("Room.current_room", self.current)
        calls = card.section()
        calls.configure(padding=(PAD, GAP))
        row = FlowRow(calls, HALF_GAP)
        row.pack(fill="x")
        row.add(*(button(row, each) for each in (quiz, text, everything)), stretch=True)

        self.log = LogView(self)
        self.log.pack(fill="both", expand=True, pady=(GAP, 0))

    @property
    def _explorer(self) -> Explorer:
        return self._session.explorer

    def show(self) -> None:
        explorer, room = self._explorer, self._explorer.selected
        self.title.show(f"{explorer.log.variables[room.number]} : Room")
        self.number.show(str(room.number))
        for name, field in self.form.fields.items():
            field.show(room, getattr(room, name))
        for way, link in self.links.items():
            show_reference(link, room.neighbour(way))
        show_reference(self.current, explorer.standing_in)
        self.log.show(explorer.log)
        if room is not self._shown_room:
            self._shown_room = room
            self._shell.reveal(self._top)

    def _walk(self, way: Direction) -> None:
        if not self._explorer.walk(way):
            self._shell.tell(f"There is a wall to the {way.word}.")

    def _follow(self, way: Direction) -> None:
        self._explorer.follow(way)

    def _ask_answer(self) -> None:
        self._shell.prompt("What is the selected room's research area?", "", self._quiz)

    def _quiz(self, answer: str) -> None:
        nuggets = self._explorer.quiz_research_area(answer)
        result = f"That answer earns {count_of(nuggets, 'nugget')}."
        self._shell.tell(result, "success" if nuggets else "plain")

    def _print_room(self) -> None:
        self._explorer.print_room()
        self._shell.reveal(self.log)

    def _print_all_rooms(self) -> None:
        self._explorer.print_all_rooms()
        self._open_rooms_page()

    def _try_number(self) -> None:
        reason = self._session.set_attribute("number", str(self._explorer.selected.number + 1))
        self._shell.tell(f"AttributeError: {reason}", "warning")

    def _copy_log(self) -> None:
        self.clipboard_clear()
        self.clipboard_append(self._explorer.log.doctest_text())
        self._shell.tell(
            "Copied. Saved beside launcher.py, it passes python -m doctest.", "success"
        )


def show_reference(link: ttk.Button, room: Room | None) -> None:
    text = "None (-1)" if room is None else f"→ Room {room.number}"
    if link["text"] != text:
        link.configure(text=text, style="Plain.Link.TButton" if room is None else "Link.TButton")


class LogView(CodeView):
    """The explorer's log, shown exactly as its doctest reads."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, "THE PYTHON BEHIND EACH CLICK")
        self._log: Log | None = None
        self._written = 0
        self._latest = "1.0"  # where the last click's statement starts
        self.text.configure(height=6)
        self.text.bind("<Configure>", lambda _: self._show_latest())

    def show(self, log: Log) -> None:
        if log is not self._log:
            self._log, self._written = log, 0
            self.clear()
        if self._written < len(log.entries):
            *earlier, latest = log.entries[self._written :]
            self._written = len(log.entries)
            self._write(earlier)
            self._latest = self.text.index("end - 1 char")
            self._write([latest])
            self._show_latest()

    def _write(self, entries: list[LogEntry]) -> None:
        pieces = []
        for entry in entries:
            pieces.append((entry.prompted, "comment" if entry.is_set_up else ""))
            pieces.append((entry.printed, "error" if entry.is_error else "result"))
        self.write_all(pieces)

    def _show_latest(self) -> None:
        """Tk scrolls no further than the end, so a short entry keeps those before it in view."""
        self.text.yview(self._latest)
