"""The live Room objects that a plan describes.

This teaches making objects that refer to each other: first make them all, then connect them.
"""

from __future__ import annotations

from coursework.core.geometry import Direction
from coursework.rooms.plan import Plan
from coursework.rooms.room import Room

# Each door is the south or east door of exactly one room, so these two find every door once.
FORWARDS = (Direction.SOUTH, Direction.EAST)


class Building:
    """A fresh set of Rooms. Making one leaves `Room.current_room` alone."""

    def __init__(self, plan: Plan) -> None:
        self.rooms = {number: Room(*room) for number, room in plan.rooms.items()}
        for (number, direction), other in plan.doors.items():
            if direction in FORWARDS:
                self.rooms[number].connect(direction, self.rooms[other])
        self.entrance = self.rooms[plan.entrance]
        # There is only one Room.current_room, and the explorer, a quest and a demo take turns
        # with it. So each building remembers where it last put the player.
        self.last_entered = self.entrance

    def enter(self, room: Room) -> None:
        Room.current_room = self.last_entered = room

    def resume(self) -> None:
        """Take `Room.current_room` back from another building."""
        self.enter(self.last_entered)

    def __str__(self) -> str:
        return "\n".join(str(room) for room in self.rooms.values())


def current_room() -> Room:
    """`Room.current_room`, for code that runs only after the player has entered a building."""
    if Room.current_room is None:
        raise RuntimeError("the player has not entered a building")
    return Room.current_room
