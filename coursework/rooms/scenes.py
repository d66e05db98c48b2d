"""The lecture demos about the Room class.

This teaches scenes as data. A step is a caption, the code behind it, and some clicks to play
through a real Explorer, so what the audience sees is what the class really does.
"""

from __future__ import annotations

from collections.abc import Callable

from coursework.core.geometry import Direction
from coursework.core.scenes import Scene, Step
from coursework.rooms.building import Building
from coursework.rooms.building_file import read_plan
from coursework.rooms.edits import change_room
from coursework.rooms.explorer import Explorer
from coursework.rooms.room import Room, checked_number

HALLWAY, NOVICK, WARD = 243, 244, 245
NUGGETS = vars(Room)["nuggets"]  # the property itself: fget is its accessor, and fset its mutator

Click = Callable[[Explorer], object]


def start() -> Explorer:
    """The bundled building with other research areas, so that a demo spoils no quest."""
    plan = read_plan()
    offices = [room.number for room in plan.rooms.values() if room.research_area]
    for number, area in zip(offices, ("graphics", "robotics", "databases", "logic"), strict=True):
        plan = change_room(plan, number, research_area=area)
    return Explorer(plan)


def step(caption: str, code: Callable[..., object], *clicks: Click) -> Step[Explorer]:
    def act(explorer: Explorer) -> Explorer:
        for click in clicks:
            click(explorer)
        return explorer

    return Step(caption, code, act)


def select(number: int) -> Click:
    return lambda explorer: explorer.select(number)


def assign(attribute: str, typed: str) -> Click:
    return lambda explorer: explorer.set_attribute(attribute, typed)


def quiz(answer: str) -> Click:
    return lambda explorer: explorer.quiz_research_area(answer)


def follow(direction: Direction) -> Click:
    return lambda explorer: explorer.follow(direction)


def walk(direction: Direction) -> Click:
    return lambda explorer: explorer.walk(direction)


MANY_OBJECTS = (
    step("There is one Room class. Each of the 11 rooms is an object made from it.", Room.__init__),
    step(
        "This object has its own number, name, research area and 15 nuggets.",
        Room.__init__,
        select(WARD),
    ),
    step(
        "Another object has the same attributes, with other values: it has 10 nuggets.",
        Room.__init__,
        select(NOVICK),
    ),
    step(
        'A method works on one object\'s own values. Here "robotics" earns 0.',
        Room.quiz_research_area,
        quiz("robotics"),
    ),
    step(
        "The same method, with the same answer, earns 15 in Dr. Ward's Office.",
        Room.quiz_research_area,
        select(WARD),
        quiz("robotics"),
    ),
    step("str() asks an object to describe itself.", Room.__str__, Explorer.room_text),
)

ACCESSORS = (
    step(
        "An accessor reads a private variable. This room has 15 nuggets.",
        NUGGETS.fget,
        select(WARD),
    ),
    step("Assigning calls the mutator, which stores 25.", NUGGETS.fset, assign("nuggets", "25")),
    step(
        "The mutator checks first. It refuses -5, and the room still has 25.",
        checked_number,
        assign("nuggets", "-5"),
    ),
    step(
        "It refuses the wrong type too, so a Room can never hold a bad value.",
        checked_number,
        assign("nuggets", "lots"),
    ),
    step(
        "The number is read-only. Assigning it raises AttributeError.",
        vars(Room)["number"].fset,
        assign("number", "7"),
    ),
)

REFERENCES = (
    step("This office's west attribute refers to another Room.", Room.neighbour, select(WARD)),
    step(
        "Following the reference reaches the hallway object itself, not a copy.",
        Room.neighbour,
        follow(Direction.WEST),
    ),
    step(
        "The hallway's east refers back to the office. One call to connect set both.",
        Room.connect,
        follow(Direction.EAST),
    ),
    step(
        "Rename the hallway through its own variable.",
        vars(Room)["name"].fset,
        select(HALLWAY),
        assign("name", "Gallery"),
    ),
    step(
        "The office's west has the new name too: two references, one object.",
        Room.neighbour,
        select(WARD),
        follow(Direction.WEST),
    ),
    step(
        "To the north is a wall. That reference is None, and its number is -1.",
        Room.neighbour_number,
        follow(Direction.NORTH),
        Explorer.room_text,
    ),
)

CLASS_VARIABLE = (
    step(
        "Room.current_room belongs to the class. It refers to room 0, where the miner stands.",
        Building.enter,
        Explorer.select_current_room,
    ),
    step(
        "Walking west assigns the class variable. Now it refers to the Foyer.",
        Explorer.walk,
        walk(Direction.WEST),
    ),
    step(
        "Look at any other object, and it is still the Foyer. All Rooms share the one variable.",
        Explorer.select,
        select(WARD),
    ),
    step(
        "Assign it this office, and the miner is there. No Room object has changed.",
        Building.enter,
        Explorer.enter_selected,
    ),
)

SCENES: tuple[Scene[Explorer], ...] = (
    Scene("One class, many objects", start, MANY_OBJECTS),
    Scene("Accessors, mutators and read-only attributes", start, ACCESSORS),
    Scene("References to neighbours", start, REFERENCES),
    Scene("The class variable", start, CLASS_VARIABLE),
)
