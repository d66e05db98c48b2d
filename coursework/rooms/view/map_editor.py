"""Edit map mode: changing the selected room, its doors, and the building."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.core.geometry import COMPASS, Direction
from coursework.rooms.plans import edits
from coursework.rooms.session import Mode, Session
from coursework.rooms.view.form import Form
from coursework.ui.look.theme import GAP, HALF_GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS, REDO, UNDO
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell
from coursework.ui.widgets.basic import Card, Label, add_paragraph
from coursework.ui.widgets.flow import FlowRow

HINT = "A research area gives it a quiz. A description can hold a clue."


class EditActions:
    def __init__(
        self,
        session: Session,
        shell: Shell,
        name_new_room: Callable[[], None],
        revert_fields: Callable[[], bool],
    ) -> None:
        def undo() -> None:
            if not revert_fields():  # a refused text was the last thing done, so it goes first
                session.undo()

        self._session, self._name_new_room = session, name_new_room
        self.undo = UserAction("Undo", undo, *UNDO, when=session.can_undo)
        self.redo = UserAction("Redo", session.redo, *REDO, when=session.can_redo)
        self.save = UserAction("Save", lambda: shell.save(session.document), "Mod+s")
        action = partial(UserAction, when=lambda: session.mode is Mode.EDIT)
        self.entrance = action("Make it the entrance", partial(session.edit, edits.choose_entrance))
        self.delete = action("Delete room", partial(session.edit, edits.delete_room), "Delete")
        self.sides = {}
        for way in COMPASS:
            place, key = f"to the {way.word}", ARROWS[way]
            edit, select = partial(self.edit_side, way), partial(session.select_beside, way)
            self.sides[way] = action(f"Room or door {place}", edit, f"Shift+{key}")
            shell.controls.bind(action(f"Select the room {place}", select, key))
        self.items: list[Item] = [self.undo, self.redo, SEPARATOR, *self.sides.values()]
        self.items += [self.entrance, self.delete]

    def edit_side(self, way: Direction) -> None:
        if self._session.edit_side(way):
            self._name_new_room()


class MapEditor(Card):
    def __init__(
        self, parent: tk.Misc, session: Session, shell: Shell, actions: EditActions
    ) -> None:
        super().__init__(parent)
        self._session, self._shell = session, shell
        self._shown_number = session.selected.number
        button = shell.controls.button

        def add_buttons(section: ttk.Frame, *actions: UserAction) -> None:
            row = FlowRow(section, HALF_GAP)
            row.pack(fill="x", pady=(GAP, 0))
            row.add(*(button(row, action) for action in actions), stretch=True)

        self._top = top = self.section("Room")
        self.form = Form(top, shell)
        for name in ("number", "name", "research_area", "nuggets", "description"):
            self.form.add_field(name, partial(session.change_room, name))
        self._description = add_paragraph(top, kind="Small")  # its field shows only the start
        add_buttons(top, actions.entrance, actions.delete)

        doors = Form(self.section("Doors"), shell)
        self.sides: dict[Direction, tuple[Label, ttk.Button]] = {}
        for way in COMPASS:
            self.sides[way] = Label(doors), button(doors, actions.sides[way], "Close door")
            doors.add_row(way.word, *self.sides[way])

        bottom = self.section("Building", stretch=True)
        self.building = Form(bottom, shell)
        self.building.add_field("name", session.rename)
        add_buttons(bottom, actions.undo, actions.redo, actions.save)
        self.fields = [*self.form.fields.values(), *self.building.fields.values()]

    def show(self) -> None:
        layout, room = self._session.layout, self._session.selected
        for name, field in self.form.fields.items():
            field.show(room.number, getattr(room, name))
        self._description.show(room.description or HINT)
        self.building.fields["name"].show(None, layout.plan.name)
        for way, (label, button) in self.sides.items():
            other = layout.beside(room.number, way)
            link = "Wall by" if room.through_door(way) is None else "Door to"
            label.show("Nothing" if other is None else f"{link} {other}")
            button.configure(text=self._session.side_edit(way)[0])
        if room.number != self._shown_number:
            self._shown_number = room.number
            self._shell.reveal(self._top)
