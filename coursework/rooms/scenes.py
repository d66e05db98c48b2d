"""The lecture demos about the Room class. Each step is played on real Rooms."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from coursework.core.geometry import Direction
from coursework.core.scenes import Scene, Step
from coursework.rooms.explorer import Explorer
from coursework.rooms.plans.plan import Layout, Plan, RoomPlan
from coursework.rooms.quest import Quest
from coursework.rooms.room import NO_ROOM, Room, checked_number

HALLWAY, NOVICK, WARD = 243, 244, 245
NUMBER, NAME, NUGGETS, WEST = (  # the properties: fget is an accessor, and fset a mutator
    vars(Room)[name] for name in ("number", "name", "nuggets", "west")
)
# One row fits on any projector, and its research areas spoil no quest.
CORRIDOR = (
    RoomPlan(NOVICK, "Dr. Novick's Office", "graphics", 10).with_door(Direction.EAST, HALLWAY),
    RoomPlan(HALLWAY, "Hallway", doors=(NO_ROOM, NO_ROOM, WARD, NOVICK)),
    RoomPlan(WARD, "Dr. Ward's Office", "robotics", 15).with_door(Direction.WEST, HALLWAY),
)


class Lecture(NamedTuple):
    explorer: Explorer
    quest: Quest  # on the same Rooms


def start() -> Lecture:
    explorer = Explorer(Layout(Plan("Corridor", HALLWAY, CORRIDOR)), selected=WARD)
    return Lecture(explorer, Quest(list(explorer.rooms.values()), explorer.rooms[HALLWAY]))


def do(*calls: Callable[[Lecture], object]) -> Callable[[Lecture], Lecture]:
    def act(lecture: Lecture) -> Lecture:
        for call in calls:
            call(lecture)
        return lecture

    return act


def select(number: int) -> Callable[[Lecture], object]:
    return lambda it: it.explorer.select(number)


def assign(attribute: str, typed: str) -> Callable[[Lecture], object]:
    return lambda it: it.explorer.set_attribute(attribute, typed)


def quiz(answer: str) -> Callable[[Lecture], object]:
    return lambda it: it.explorer.quiz_research_area(answer)


def follow(direction: Direction) -> Callable[[Lecture], object]:
    return lambda it: it.explorer.follow(direction)


MANY_OBJECTS: tuple[Step[Lecture], ...] = (
    Step(
        "There is one Room class. Each of these three rooms is an object made from it.",
        Room.__init__, subject="map", line="self._number =",
    ),
    Step(
        "This object has its own number, name, research area and 15 nuggets.",
        Room.__init__, subject="map room", line="self.nuggets = nuggets",
    ),
    Step(
        "Another object has the same attributes, with other values: it has 10 nuggets.",
        Room.__init__, do(select(NOVICK)), "map room", "self.nuggets = nuggets",
    ),
    Step(
        'A method works on one object\'s own values. Here "robotics" earns 0.',
        Room.quiz_research_area, do(quiz("robotics")), "room", "return 0",
        'What does novick_office.quiz_research_area("robotics") return?',
    ),
    Step(
        "The same method, with the same answer, earns 15 in Dr. Ward's Office.",
        Room.quiz_research_area, do(select(WARD), quiz("robotics")), line="return self.nuggets",
    ),
    Step(
        "str() asks an object to describe itself.",
        Room.__str__, do(lambda it: it.explorer.print_room()), "call", 'f"Room {self.number}',
    ),
)  # fmt: skip

ACCESSORS: tuple[Step[Lecture], ...] = (
    Step(
        "An accessor reads a private variable. This room has 15 nuggets.",
        NUGGETS.fget, subject="room", line="return self._nuggets",
    ),
    Step(
        "Assigning calls the mutator, which stores 25.",
        NUGGETS.fset, do(assign("nuggets", "25")), line="self._nuggets =",
    ),
    Step(
        "The mutator checks first. It refuses -5, and the room still has 25.",
        checked_number, do(assign("nuggets", "-5")), line="raise ValueError",
        question="Now assign -5. How many nuggets will the room have?",
    ),
    Step(
        "It refuses the wrong type too, so a Room can never hold a bad value.",
        checked_number, do(assign("nuggets", "lots")), line="raise TypeError",
    ),
    Step(
        "The number is read-only. Assigning it raises AttributeError.",
        NUMBER.fset, do(assign("number", "7")), line="raise AttributeError",
    ),
)  # fmt: skip

REFERENCES: tuple[Step[Lecture], ...] = (
    Step("This office's west attribute refers to another Room.", WEST.fget, line="return"),
    Step(
        "Following the reference reaches the hallway object itself, not a copy.",
        WEST.fget, do(follow(Direction.WEST)), line="return",
    ),
    Step(
        "The hallway's east refers back to the office. One call to connect set both.",
        Room.connect, line="self._east, other._west",
    ),
    Step(
        "Rename the hallway through its own variable.",
        NAME.fset, do(assign("name", "Gallery")), "map call", "self._name =",
    ),
    Step(
        "The office's west has the new name too: two references, one object.",
        WEST.fget, do(select(WARD)), line="return",
        question="Only the hallway was renamed. What is ward_office.west.name now?",
    ),
    Step(
        "To the north is a wall. That reference is None, and its number is -1.",
        Room.neighbour_number, line="return NO_ROOM",
    ),
)  # fmt: skip

CLASS_VARIABLE: tuple[Step[Lecture], ...] = (
    Step(
        "current_room belongs to the class. It refers to the Hallway, where the miner stands.",
        Room, line="current_room: ClassVar",
    ),
    Step(
        "Walking west assigns the class variable. Now it refers to Dr. Novick's Office.",
        Quest.enter, do(lambda it: it.quest.walk(Direction.WEST)), line="Room.current_room =",
    ),
    Step(
        "Ask any object, and the answer is the same. All Rooms share the one variable.",
        Room, subject="class objects", line="current_room: ClassVar",
    ),
    Step(
        "One assignment changes every answer, although no Room object has changed.",
        Quest.enter, do(lambda it: it.quest.enter(it.explorer.rooms[WARD])), "class objects",
        "Room.current_room =", "Assign it Dr. Ward's Office. Which of these answers change?",
    ),
)  # fmt: skip

SCENES = (
    Scene("One class, many objects", start, MANY_OBJECTS, "room call"),
    Scene("Accessors, mutators and read-only attributes", start, ACCESSORS, "room call"),
    Scene("References to neighbours", start, REFERENCES, "map neighbours"),
    Scene("The class variable", start, CLASS_VARIABLE, "map class"),
)
