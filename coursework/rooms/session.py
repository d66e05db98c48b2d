"""Everything that the Room Explorer's window shows, and every way to change it.

The plan is what is saved and undone, and the live Rooms are made from it. A mutator that accepts
a value makes a new plan; any other new plan makes new Rooms.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from pathlib import Path

from coursework.core.documents import Document
from coursework.core.errors import InputError
from coursework.core.geometry import Direction
from coursework.core.history import History
from coursework.rooms.explorer import Explorer, typed_value
from coursework.rooms.narrator import Narrator
from coursework.rooms.plans import edits
from coursework.rooms.plans.building_file import plan_text
from coursework.rooms.plans.plan import Layout, Plan, RoomPlan
from coursework.rooms.room import Room


class Mode(Enum):
    EXPLORE = "Explore"
    QUEST = "Quest"
    EDIT = "Edit map"


class Session:
    def __init__(self, layout: Layout, path: Path | None) -> None:
        self.mode = Mode.EXPLORE
        self.narrator: Narrator | None = None  # there is one only in Quest mode
        self.open(layout, path)

    @property
    def layout(self) -> Layout:
        return self.explorer.layout

    @property
    def selected(self) -> RoomPlan:
        return self.layout.rooms[self.explorer.selected.number]

    @property
    def standing_in(self) -> Room:
        return self.explorer.standing_in if self.narrator is None else self.narrator.quest.room

    def open(self, layout: Layout, path: Path | None) -> None:
        """Start on another building, with nothing to undo."""
        self.explorer = Explorer(layout)
        self.history: History[Plan] = History(layout.plan)
        self.document: Document[Plan] = Document(
            "building", "building.json", lambda: self.layout.plan, plan_text, layout.plan, path
        )
        self.enter_mode(self.mode)

    def enter_mode(self, mode: Mode) -> None:
        """Entering Quest mode always begins a new quest."""
        self.mode = mode
        self.narrator = Narrator(self.layout) if mode is Mode.QUEST else None
        self.resume()

    def resume(self) -> None:
        """There is only one `Room.current_room`: take it back from a quest or a demo."""
        Room.current_room = self.standing_in

    def has_quest_to_lose(self) -> bool:
        narrator = self.narrator
        return narrator is not None and narrator.is_under_way and len(narrator.quest.visited) > 1

    # Changing the building. Where a field's text can be refused, the reason is returned.

    def set_attribute(self, attribute: str, typed: str) -> str | None:
        """Change the selected Room through its mutator, which keeps the Rooms and the log."""
        refusal = self.explorer.set_attribute(attribute, typed)
        if self.layout.plan != self.history.current:
            self.history.push(self.layout.plan)
        return refusal

    def change_room(self, attribute: str, typed: str) -> str | None:
        """Change the selected room's plan, in which even its number can change."""
        try:
            changes = {attribute: typed_value(attribute, typed)}
            self.edit(lambda layout, number: edits.change_room(layout, number, **changes))
        except InputError as error:
            return error.cause
        return None

    def rename(self, typed: str) -> str | None:
        try:
            self.edit(lambda layout, _: edits.rename_building(layout, typed))
        except InputError as error:
            return error.cause
        return None

    def side_edit(self, way: Direction) -> tuple[str, Callable[[Layout, int, Direction], Layout]]:
        """The one thing that can be done on a side of the selected room, and its name."""
        if self.layout.beside(self.selected.number, way) is None:
            return "Add room", edits.add_room
        if self.selected.through_door(way) is None:
            return "Open door", edits.open_door
        return "Close door", edits.close_door

    def edit_side(self, way: Direction) -> bool:
        """Make the `side_edit`. Returns True if it added a room, which is then the selected one."""
        _, edit = self.side_edit(way)
        self.edit(lambda layout, number: edit(layout, number, way))
        if edit is edits.add_room:
            self.select_beside(way)
        return edit is edits.add_room

    def select_beside(self, way: Direction) -> None:
        other = self.layout.beside(self.selected.number, way)
        if other is not None:
            self.explorer.select(other)

    def edit(self, change: Callable[[Layout, int], Layout]) -> None:
        """Apply one of `edits` to the selected room."""
        layout = change(self.layout, self.selected.number)
        if layout.plan != self.layout.plan:
            self.history.push(layout.plan)
            self._rebuild(layout)

    def can_undo(self) -> bool:
        return self.history.can_undo and self.narrator is None

    def can_redo(self) -> bool:
        return self.history.can_redo and self.narrator is None

    def undo(self) -> None:
        if self.can_undo():
            self._rebuild(Layout(self.history.undo()))

    def redo(self) -> None:
        if self.can_redo():
            self._rebuild(Layout(self.history.redo()))

    def _rebuild(self, layout: Layout) -> None:
        old, explorer = self.layout, self.explorer

        def successor(room: Room) -> int:
            """The same room, perhaps renumbered, or a neighbour if it has been deleted."""
            if room.number in layout.rooms:
                return room.number
            if len(layout.rooms) == len(old.rooms):
                return layout.numbers[old.squares[room.number]]
            return max(old.rooms[room.number].doors)

        self.explorer = Explorer(
            layout, successor(explorer.selected), successor(explorer.standing_in)
        )
