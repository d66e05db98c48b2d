"""The object explorer without its window: each click is a method here.

This teaches keeping one truth. The plan is what is saved and undone, and the live Rooms are made
from it. A mutator that accepts a value commits a new plan; any other new plan makes new Rooms.
"""

from __future__ import annotations

from collections.abc import Callable

from coursework.core.geometry import COMPASS, Direction
from coursework.core.history import History
from coursework.rooms.building import Building, current_room
from coursework.rooms.checks import number_or_text
from coursework.rooms.edits import change_room
from coursework.rooms.log import Log, literal
from coursework.rooms.plan import Plan
from coursework.rooms.room import Room
from coursework.rooms.variables import variable_names

TEXT_ATTRIBUTES = ("name", "research_area")


def typed_value(attribute: str, typed: str) -> int | str:
    return typed if attribute in TEXT_ATTRIBUTES else number_or_text(typed)


class Explorer:
    """A building's Rooms, one of them selected, and a log of what has been done to them."""

    def __init__(self, plan: Plan) -> None:
        self.building: Building
        self.selected: Room
        self.variables: dict[int, str]  # each Room's name in the log, by number
        self.log: Log
        self.history: History[Plan]
        self.replace_plan(plan)

    @property
    def plan(self) -> Plan:
        return self.history.current

    def resume(self) -> None:
        """Put `Room.current_room` back as it was before a quest or a demo."""
        self.building.resume()

    # Looking at Rooms.

    def select(self, number: int) -> None:
        self.selected = self.building.rooms[number]
        self.log.record(self.log.introduce(self.selected), repr(self.selected))

    def select_current_room(self) -> None:
        self.selected = current_room()
        self.log.record("Room.current_room", repr(self.selected))

    def follow(self, direction: Direction) -> None:
        """Select the neighbour on one side of the selected Room, if there is one."""
        source = f"{self.log.introduce(self.selected, [direction])}.{direction.word}"
        neighbour = self.selected.neighbour(direction)
        if neighbour is None:
            self.log.record(f"{source} is None", "True")
        else:
            self.log.record(source, repr(neighbour))
            self.selected = neighbour

    # Calling their methods.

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
        self._commit(change_room(self.plan, room.number, **{attribute: value}))
        return None

    def quiz_research_area(self, answer: str) -> int:
        nuggets = self.selected.quiz_research_area(answer)
        variable = self.log.introduce(self.selected)
        self.log.record(f"{variable}.quiz_research_area({literal(answer)})", repr(nuggets))
        return nuggets

    def room_text(self) -> str:
        text = str(self.selected)
        self.log.record(f"print(str({self.log.introduce(self.selected, COMPASS)}))", text)
        return text

    def all_rooms_text(self) -> str:
        text = str(self.building)
        rooms = self.log.introduce_all(self.building.rooms.values())
        self.log.record(f"for room in {rooms}:\n    print(room)", text)
        return text

    # Moving Room.current_room.

    def walk(self, direction: Direction) -> bool:
        """Go through a door of the current room. Returns False if that side is a wall."""
        self.log.introduce(current_room(), [direction])
        source = f"Room.current_room.{direction.word}"
        neighbour = current_room().neighbour(direction)
        if neighbour is None:
            self.log.record(f"{source} is None", "True")
            return False
        self.building.enter(neighbour)
        self.log.record(f"Room.current_room = {source}")
        return True

    def enter_selected(self) -> None:
        self._enter(self.selected)

    # Changing the plan. Each of these makes new Rooms and a new log.

    def replace_plan(self, plan: Plan) -> None:
        """Start on another building, with nothing to undo."""
        self.history = History(plan)
        self._build(selected=plan.entrance, standing_in=plan.entrance)

    def apply_edit(self, plan: Plan, select: int | None = None) -> None:
        """Take a plan from `edits`. `select` is for a room that is new or has a new number."""
        if self._commit(plan):
            self._rebuild(select)

    def undo(self) -> None:
        if self.history.can_undo:
            self._travel(self.history.undo)

    def redo(self) -> None:
        if self.history.can_redo:
            self._travel(self.history.redo)

    def _travel(self, step: Callable[[], Plan]) -> None:
        """If the selected room had another number then, it is still the one on the same square."""
        square = self.plan.squares[self.selected.number]
        plan = step()
        self._rebuild(None if self.selected.number in plan.rooms else plan.numbers.get(square))

    def _commit(self, plan: Plan) -> bool:
        """Make a plan current, unless it is no different and so would be nothing to undo."""
        is_different = plan != self.plan
        if is_different:
            self.history.push(plan)
        return is_different

    def _rebuild(self, select: int | None = None) -> None:
        selected = self.selected.number if select is None else select
        self._build(selected, standing_in=self.building.last_entered.number)

    def _build(self, selected: int, standing_in: int) -> None:
        """Make the Rooms afresh. The entrance stands in for a room that is no longer there."""
        self.building = Building(self.plan)
        self.variables = variable_names(self.plan)
        self.log = Log(self.variables)
        self.selected = self.building.rooms.get(selected, self.building.entrance)
        self._enter(self.building.rooms.get(standing_in, self.building.entrance))

    def _enter(self, room: Room) -> None:
        self.building.enter(room)
        self.log.record(f"Room.current_room = {self.log.introduce(room)}")
