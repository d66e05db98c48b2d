"""The lab as it was set: make some Rooms, give one quiz, and print them all.

This teaches using a class: each call to `Room(...)` makes an object with values of its own.
"""

from coursework.core.geometry import Direction
from coursework.rooms.room import Room

TRIES = 3
MOVES = "Moves: N north, S south, E east, W west, H help, Q quit."


def make_rooms() -> list[Room]:
    entrance = Room(0, "Front Entrance", "", 0)
    martha = Room(209, "Martha's Office", "", 0)
    chair = Room(231, "Dept. Chair's Office", "", 0)
    department = Room(234, "Dept. Office", "", 0)
    foyer = Room(241, "Foyer", "", 0)
    hall = Room(242, "Hallway", "", 0)
    far_hall = Room(243, "Hallway", "", 0)
    novick = Room(244, "Dr. Novick's Office", "interactive systems", 10)
    ward = Room(245, "Dr. Ward's Office", "spoken dialog", 15)
    mondave = Room(246, "Dr. Mondave's Office", "decision making", 20)
    fuentes = Room(247, "Dr. Fuentes's Office", "machine learning", 5)

    foyer.connect(Direction.EAST, entrance)
    foyer.connect(Direction.WEST, martha)
    foyer.connect(Direction.SOUTH, department)
    department.connect(Direction.SOUTH, chair)
    foyer.connect(Direction.NORTH, hall)
    hall.connect(Direction.WEST, mondave)
    hall.connect(Direction.EAST, fuentes)
    hall.connect(Direction.NORTH, far_hall)
    far_hall.connect(Direction.WEST, novick)
    far_hall.connect(Direction.EAST, ward)
    offices = [novick, ward, mondave, fuentes]
    return [entrance, martha, chair, department, foyer, hall, far_hall, *offices]


def quiz_player(office: Room) -> int:
    """Ask until the answer is right or the tries run out, and return the nuggets won."""
    for tries_left in range(TRIES, 0, -1):
        answer = ask(f"What is this professor's research area? Tries left: {tries_left}. ")
        if office.is_right_answer(answer):
            print("Right!")
            return office.quiz_research_area(answer)
        print("Wrong.")
    return 0


def ask(question: str) -> str:
    try:
        return input(question).strip()
    except EOFError:  # there is nothing more to read
        return ""


def play(rooms: list[Room]) -> None:
    print("Welcome to MinerQuest.")
    name = ask("What is your name? ") or "Miner"
    print(f"Hello, {name}. Your mission: name the professor's research area to win gold nuggets.")
    print(MOVES)

    total = 0
    for room in rooms:
        if room.research_area:  # the player stays in the first professor's office
            Room.current_room = room
            print(f"You are in room {room.number}, {room.name}.")
            total += quiz_player(room)
            break
    print(f"You have {total} gold nuggets in total.")

    print("\nAll the rooms:")
    for room in rooms:
        print(room)
