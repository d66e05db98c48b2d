"""Edit map mode: changing the selected room, its doors, and the building."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from tkinter import ttk
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.core.geometry import COMPASS, Direction
from coursework.rooms import edits
from coursework.rooms.explorer import Explorer, typed_value
from coursework.rooms.plan import Plan, RoomPlan
from coursework.rooms.view.form import Form
from coursework.ui.look.theme import GAP, HALF_GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.widgets.basic import Card, Label, add_paragraph
from coursework.ui.widgets.flow import FlowRow

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow


class MapActions:
    """What can be done to the selected room. Each makes a new plan, which undo can take back."""

    def __init__(self, window: RoomsWindow) -> None:
        self._window = window
        self._explorer = window.explorer
        action = partial(UserAction, when=lambda: window.mode == "Edit map")
        self.sides = {
            way: action(
                f"Room or door to the {way.word}",
                partial(self.work_on, way),
                f"Shift+{ARROWS[way]}",
            )
            for way in COMPASS
        }
        self.entrance = action("Make it the entrance", partial(self._apply, edits.choose_entrance))
        self.delete = action("Delete room", partial(self._apply, edits.delete_room), "Delete")
        for way in COMPASS:
            label = f"Select the room to the {way.word}"
            window.controls.bind(action(label, partial(self._select, way), ARROWS[way]))

    def work_on(self, way: Direction) -> None:
        """Add a room on one side or, if there is one, open or close the door to it."""
        plan, number = self._explorer.plan, self._explorer.selected.number
        _, edit = side_edit(plan, number, way)
        changed = edit(plan, number, way)
        is_new = len(changed.rooms) > len(plan.rooms)
        self._explorer.apply_edit(changed, changed.beside(number, way) if is_new else None)
        if is_new:
            self._window.show()
            self._window.map_editor.form.fields["name"].focus()

    def _apply(self, edit: Callable[[Plan, int], Plan]) -> None:
        self._explorer.apply_edit(edit(self._explorer.plan, self._explorer.selected.number))

    def _select(self, way: Direction) -> None:
        other = self._explorer.plan.beside(self._explorer.selected.number, way)
        if other is not None:
            self._explorer.select(other)


def side_edit(
    plan: Plan, number: int, way: Direction
) -> tuple[str, Callable[[Plan, int, Direction], Plan]]:
    """The one thing that can be done on a side of a room, and its name."""
    if plan.beside(number, way) is None:
        return "Add room", edits.add_room
    if plan.through_door(number, way) is None:
        return "Open door", edits.open_door
    return "Close door", edits.close_door


class MapEditor(Card):
    def __init__(self, window: RoomsWindow) -> None:
        super().__init__(window.panel)
        self._explorer = window.explorer
        actions, button = window.map_actions, window.controls.button

        top = self.section("Room")
        self.form = Form(top, window)
        for name in RoomPlan._fields:
            self.form.add_field(name, partial(self._change_room, name))
        add_paragraph(top, "A research area makes it a professor's office, with a quiz.", "Small")
        row = FlowRow(top, HALF_GAP)
        row.pack(fill="x", pady=(GAP, 0))
        row.add(button(row, actions.entrance), button(row, actions.delete), stretch=True)

        doors = Form(self.section("Doors"), window)
        self.sides: dict[Direction, tuple[Label, ttk.Button]] = {}
        for way in COMPASS:
            self.sides[way] = Label(doors), button(doors, actions.sides[way], "Close door")
            doors.add_row(way.word, *self.sides[way])

        bottom = self.section("Building", stretch=True)
        self.building = Form(bottom, window)
        self.building.add_field("name", self._rename)
        row = FlowRow(bottom, HALF_GAP)
        row.pack(fill="x", pady=(GAP, 0))
        row.add(*(button(row, each) for each in window.filing.buttons), stretch=True)

    def show(self, explorer: Explorer) -> None:
        plan, number = explorer.plan, explorer.selected.number
        for name, field in self.form.fields.items():
            field.show(number, getattr(explorer.selected, name), enabled=True)
        self.building.fields["name"].show(None, plan.name, enabled=True)
        for way, (label, button) in self.sides.items():
            other = plan.beside(number, way)
            link = "Wall by" if plan.through_door(number, way) is None else "Door to"
            label.show("Nothing" if other is None else f"{link} {other}")
            button.configure(text=side_edit(plan, number, way)[0])

    def _change_room(self, attribute: str, typed: str) -> str | None:
        value = typed_value(attribute, typed)
        number = self._explorer.selected.number
        try:
            plan = edits.change_room(self._explorer.plan, number, **{attribute: value})
        except InputError as error:
            return error.cause
        self._explorer.apply_edit(plan, plan.numbers[self._explorer.plan.squares[number]])
        return None

    def _rename(self, typed: str) -> str | None:
        try:
            self._explorer.apply_edit(edits.rename_building(self._explorer.plan, typed))
        except InputError as error:
            return error.cause
        return None
