"""Explore mode: the selected Room's live attributes, and a log of the Python behind each click."""

from __future__ import annotations

from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import count_of
from coursework.rooms.building import current_room
from coursework.rooms.explorer import Explorer
from coursework.rooms.room import Room
from coursework.rooms.view.form import Form
from coursework.rooms.view.log_view import LogView
from coursework.ui.look.theme import GAP, HALF_GAP, PAD
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.widgets.basic import Card, Label, add_paragraph, set_visible
from coursework.ui.widgets.flow import FlowRow

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow

FIELDS = ("name", "research_area", "nuggets")


class Inspector(ttk.Frame):
    def __init__(self, window: RoomsWindow) -> None:
        super().__init__(window.panel)
        self._window = window
        self._explorer = explorer = window.explorer
        action = partial(UserAction, when=lambda: window.mode == "Explore")
        quiz = action("quiz_research_area(…)", self._ask_answer, "a")
        text = action("str()", self._show_text, "t")
        everything = action("All rooms", self._show_all, "l")
        to_current = action("Select the current room", explorer.select_current_room, "Home")
        self.items: list[Item] = [
            quiz,
            text,
            everything,
            SEPARATOR,
            action("Make it the current room", explorer.enter_selected, "Return"),
            to_current,
            action("Try to change its number", self._try_number),
            SEPARATOR,
            action("Copy the log as a doctest", self._copy_log),
        ]

        card = Card(self)
        card.pack(fill="x")
        top = card.section("Room object")
        self.title = add_paragraph(top, kind="Title")
        self.form = Form(top, window)
        self.number = Label(self.form)
        self.form.add_row("number", self.number, self._read_only())
        for name in FIELDS:
            self.form.add_field(name, partial(explorer.set_attribute, name))
        self.links = {way: self._add_link(way) for way in COMPASS}

        bottom = card.section("Class variable")
        shared = Form(bottom, window)
        self.current = window.controls.button(shared, to_current, style="Link.TButton")
        shared.add_row("Room.current_room", self.current)
        self._calls = card.section()
        self._calls.configure(padding=(PAD, GAP))
        row = FlowRow(self._calls, HALF_GAP)
        row.pack(fill="x")
        row.add(
            *(window.controls.button(row, each) for each in (quiz, text, everything)), stretch=True
        )

        self.log = LogView(self)
        self.log.pack(fill="both", expand=True, pady=(GAP, 0))

    def show(self, explorer: Explorer) -> None:
        room = explorer.selected
        self.title.show(f"{explorer.variables[room.number]} : Room")
        self.number.show(str(room.number))
        for name, field in self.form.fields.items():
            field.show(room, getattr(room, name), enabled=not self._window.in_demo)
        for way, link in self.links.items():
            show_reference(link, room.neighbour(way))
        show_reference(self.current, current_room())
        set_visible(self._calls, not self._window.in_demo)
        self.log.show(explorer.log)

    def _read_only(self) -> Label:
        return Label(self.form, "read-only", "Small")

    def _add_link(self, way: Direction) -> ttk.Button:
        follow = UserAction(
            f"Select the {way.word} neighbour",
            partial(self._explorer.follow, way),
            f"Shift+{ARROWS[way]}",
            when=lambda: self._window.mode == "Explore",
        )
        link = self._window.controls.button(self.form, follow, style="Link.TButton")
        self.form.add_row(way.word, link, self._read_only())
        return link

    def _ask_answer(self) -> None:
        self._window.prompt.ask("What is the selected room's research area?", "", self._quiz)

    def _quiz(self, answer: str) -> None:
        nuggets = self._explorer.quiz_research_area(answer)
        result = f"That answer earns {count_of(nuggets, 'nugget')}."
        self._window.tell(result, "success" if nuggets else "plain")

    def _show_text(self) -> None:
        self._explorer.room_text()
        self._window.reveal(self.log)

    def _show_all(self) -> None:
        from coursework.rooms.view.rooms_page import RoomsPage

        self._explorer.all_rooms_text()
        RoomsPage.open(self._window)

    def _try_number(self) -> None:
        reason = self._explorer.set_attribute("number", str(self._explorer.selected.number + 1))
        self._window.tell(f"AttributeError: {reason}", "warning")

    def _copy_log(self) -> None:
        self.clipboard_clear()
        self.clipboard_append(self._explorer.log.doctest_text())
        self._window.tell(
            "Copied. Saved beside launcher.py, it passes python -m doctest.", "success"
        )


def show_reference(link: ttk.Button, room: Room | None) -> None:
    text = "None (-1)" if room is None else f"→ Room {room.number}"
    if link["text"] != text:
        link.configure(text=text, style="Plain.Link.TButton" if room is None else "Link.TButton")
