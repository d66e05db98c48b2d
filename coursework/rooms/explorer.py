"""A building's live Rooms, one of them selected. Each click on them is a method, and is logged."""

from __future__ import annotations

import re

from coursework.core.geometry import COMPASS, Direction
from coursework.rooms.log import Log, literal
from coursework.rooms.plans import edits
from coursework.rooms.plans.plan import Layout, make_rooms
from coursework.rooms.room import NO_ROOM, Room


class Explorer:
    def __init__(self, layout: Layout, selected: int = NO_ROOM, standing_in: int = NO_ROOM) -> None:
        """The entrance takes the place of a room that is not in the building."""
        self.layout = layout
        self.rooms = make_rooms(layout.plan)
        self.log = Log(layout.plan)
        entrance = self.rooms[layout.plan.entrance]
        self.selected = self.rooms.get(selected, entrance)
        self._enter(self.rooms.get(standing_in, entrance))

    # Looking at Rooms

    def select(self, number: int) -> None:
        self.selected = self.rooms[number]
        self.log.record(self.log.introduce(self.selected), repr(self.selected))

    def select_current_room(self) -> None:
        self.selected = self.standing_in
        self.log.record("Room.current_room", repr(Room.current_room))

    def follow(self, direction: Direction) -> None:
        """Select the neighbour on one side of the selected Room, if there is one."""
        source = f"{self.log.introduce(self.selected, [direction])}.{direction.word}"
        neighbour = self.selected.neighbour(direction)
        if neighbour is None:
            self.log.record(f"{source} is None", "True")
        else:
            self.log.record(source, repr(neighbour))
            self.selected = neighbour

    # Calling their methods

    def set_attribute(self, attribute: str, typed: str) -> str | None:
        """Assign what was typed in a field. Returns the reason if the Room refuses it."""
        room = self.selected
        value = typed_value(attribute, typed)
        source = f"{self.log.introduce(room)}.{attribute} = {literal(value)}"
        try:
            setattr(room, attribute, value)
        except (AttributeError, TypeError, ValueError) as error:
            self.log.record_error(source, error)
            return str(error)
        self.log.record(source)
        self.layout = edits.change_room(self.layout, room.number, **{attribute: value})
        return None

    def quiz_research_area(self, answer: str) -> int:
        nuggets = self.selected.quiz_research_area(answer)
        variable = self.log.introduce(self.selected)
        self.log.record(f"{variable}.quiz_research_area({literal(answer)})", repr(nuggets))
        return nuggets

    def print_room(self) -> None:
        variable = self.log.introduce(self.selected, COMPASS)
        self.log.record(f"print(str({variable}))", str(self.selected))

    def print_all_rooms(self) -> None:
        rooms = self.log.introduce_all(self.rooms.values())
        self.log.record(f"for room in {rooms}:\n    print(room)", self.all_rooms_text())

    def all_rooms_text(self) -> str:
        return "\n".join(str(room) for room in self.rooms.values())

    # Moving Room.current_room. A quest or a demo borrows it, so `standing_in` keeps our place.

    def enter_selected(self) -> None:
        self._enter(self.selected)

    def _enter(self, room: Room) -> None:
        Room.current_room = self.standing_in = room
        self.log.record(f"Room.current_room = {self.log.introduce(room)}")

    def walk(self, direction: Direction) -> bool:
        """Go through a door, and select the room beyond. Returns False if that side is a wall."""
        self.log.introduce(self.standing_in, [direction])
        source = f"Room.current_room.{direction.word}"
        neighbour = self.standing_in.neighbour(direction)
        if neighbour is None:
            self.log.record(f"{source} is None", "True")
            return False
        Room.current_room = self.standing_in = self.selected = neighbour
        self.log.record(f"Room.current_room = {source}")
        return True


def typed_value(attribute: str, typed: str) -> int | str:
    """What was typed in a field. A number that is not one stays text, for the Room to refuse."""
    if attribute not in ("number", "nuggets"):
        return typed
    try:
        return int(re.sub(r"(?<=\d),(?=\d{3}\b)", "", typed))  # 1,000 is how we print it too
    except ValueError:
        return typed
