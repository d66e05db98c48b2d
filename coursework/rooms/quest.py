"""The extra credit: walk from Room to Room, win the nuggets, and bring them back.

This teaches keeping a game's rules apart from its interface. A Quest never prints and never asks,
so the terminal and the window can both play it.
"""

from coursework.core.geometry import Direction
from coursework.rooms.lab import TRIES
from coursework.rooms.room import Room


class Quest:
    def __init__(self, rooms: list[Room], entrance: Room) -> None:
        self.rooms = rooms
        self.entrance = entrance
        self.offices = [room for room in rooms if room.research_area]
        self.tries_left = dict.fromkeys(self.offices, TRIES)  # a settled quiz is taken out
        self.won: set[Room] = set()
        self.total = 0
        self.visited: set[Room] = set()
        self.enter(entrance)

    def enter(self, room: Room) -> None:
        self.room = room
        self.visited.add(room)
        Room.current_room = room

    def walk(self, direction: Direction) -> bool:
        """Go through a door. Returns False if that side is a wall."""
        neighbour = self.room.neighbour(direction)
        if neighbour is None:
            return False
        self.enter(neighbour)
        return True

    def has_quiz(self) -> bool:
        return self.room in self.tries_left

    def answer(self, text: str) -> None:
        """Spend one try on this room's quiz."""
        self.tries_left[self.room] -= 1
        if self.room.is_right_answer(text):
            self.total += self.room.quiz_research_area(text)
            self.won.add(self.room)
        if self.room in self.won or self.tries_left[self.room] == 0:
            del self.tries_left[self.room]

    def is_complete(self) -> bool:
        # With no quizzes at all, the player must still go out before coming back.
        has_set_out = len(self.offices) > 0 or len(self.visited) > 1 or len(self.rooms) == 1
        return has_set_out and not self.tries_left and self.room is self.entrance
