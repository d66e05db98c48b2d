"""MinerQuest in words: it turns typed lines into a Quest's moves, and tells what happened."""

from __future__ import annotations

from enum import Enum
from typing import Literal

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import count_of, excerpt
from coursework.rooms.lab import MOVES, TRIES
from coursework.rooms.plans.plan import Layout, make_rooms
from coursework.rooms.quest import Quest
from coursework.rooms.room import checked_text

DIRECTIONS = {direction.name[0]: direction for direction in COMPASS}

Tone = Literal["", "success", "error"]


class Phase(Enum):
    """What the narrator is waiting for. Each value is the prompt that asks for it."""

    NAME = "Your name"
    MOVE = "Your move"
    ANSWER = "Your answer"
    OVER = "Game over"


class Narrator:
    """One game, on Rooms of its own. A terminal or a window shows its transcript."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.rooms = make_rooms(layout.plan)
        self.quest = Quest(list(self.rooms.values()), self.rooms[layout.plan.entrance])
        self.transcript: list[tuple[str, Tone]] = []
        self.phase = Phase.NAME
        self.player = "Miner"
        self._say(f"Welcome to MinerQuest: {layout.plan.name}. What is your name?")

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.MOVE, Phase.ANSWER)

    def has_visited(self, number: int) -> bool:
        return self.rooms[number] in self.quest.visited

    def has_seen(self, number: int) -> bool:
        """Has the player been in a room, or seen it through a door?"""
        room = self.rooms[number]
        return not self.quest.visited.isdisjoint([room, *map(room.neighbour, COMPASS)])

    def reply(self, line: str) -> None:
        """Take a typed line as whatever is being waited for."""
        if self.phase is Phase.NAME:
            self._greet(line)
        elif self.phase is Phase.ANSWER:
            self._answer(line.strip())
        elif self.phase is Phase.MOVE:
            self.move(line.strip())

    def move(self, typed: str) -> None:
        """An empty move takes up a quiz that was left."""
        letter = typed.upper()
        if letter in DIRECTIONS:
            self._walk(DIRECTIONS[letter])
        elif letter == "H":
            self._say_mission()
            self._say_where()
        elif letter == "Q":
            self.quit()
        elif letter:
            self._say(f'"{excerpt(typed)}" is not a move. {MOVES}', "error")
        elif self.quest.has_quiz():
            self._start_quiz()
        else:
            self._say(MOVES)

    def walk_to(self, number: int) -> None:
        """Go to a room that was clicked on, if a door leads there."""
        if not self.is_under_way or not self.has_seen(number):
            return
        for direction in COMPASS:
            if self.quest.room.neighbour_number(direction) == number:
                self._walk(direction)
                return
        if number != self.quest.room.number:
            self._say("No door leads there from this room.", "error")

    def quit(self) -> None:
        self._finish(f"Goodbye, {self.player}.")

    def _greet(self, name: str) -> None:
        try:
            self.player = checked_text("name", name) or self.player
        except ValueError as error:
            self._say(f"Your {error}.", "error")
            return
        self._say(f"Hello, {self.player}.")
        self._say_mission()
        self._arrive()

    def _walk(self, direction: Direction) -> None:
        if self.quest.walk(direction):
            self._arrive()
        else:
            self._say(f"There is a wall to the {direction.word}.", "error")

    def _arrive(self) -> None:
        quest = self.quest
        self.phase = Phase.MOVE
        self._say_where()
        if quest.has_quiz():
            self._start_quiz()
            return
        if quest.room.research_area:
            outcome = "won" if quest.room in quest.won else "lost"
            self._say(f"You have already {outcome} this professor's quiz.")
        self._finish_if_home()

    def _start_quiz(self) -> None:
        self.phase = Phase.ANSWER
        self._say(f"What is this professor's research area? You have {self._tries_left()}.")
        self._say("An empty answer leaves the quiz without spending a try.")

    def _answer(self, text: str) -> None:
        quest, office = self.quest, self.quest.room
        if not text:
            self.phase = Phase.MOVE
            self._say(f"You leave the quiz with {self._tries_left()}. Enter takes it up again.")
            return
        quest.answer(text)
        if quest.has_quiz():
            self._say(f"Wrong. You have {self._tries_left()}.", "error")
            self._say(clue(office.research_area, quest.tries_left[office]))
            return
        self.phase = Phase.MOVE
        if office in quest.won:
            self._say(f"Right! You win {gold(office.nuggets)}.", "success")
        else:
            self._say("Wrong, and that was your last try here. You win nothing.", "error")
        self._say(f"You have {gold(quest.total)} in total.")
        if not quest.tries_left and office is not quest.entrance:
            self._say("That was the last quiz. Go back to the entrance.")
        self._finish_if_home()

    def _finish_if_home(self) -> None:
        quest = self.quest
        if quest.is_complete():
            self._finish(f"Your quest is complete, {self.player}!", "success")
        elif quest.room is quest.entrance and len(quest.visited) > 1:
            self._say(f"You have {quizzes(len(quest.tries_left))} still to settle.")

    def _finish(self, farewell: str, tone: Tone = "") -> None:
        quest = self.quest
        self.phase = Phase.OVER
        on_offer = sum(office.nuggets for office in quest.offices)
        self._say(farewell, tone)
        self._say(
            f"Summary: {quest.total:,} of {gold(on_offer)}, "
            f"{len(quest.won):,} of {quizzes(len(quest.offices))} won, "
            f"{len(quest.visited):,} of {count_of(len(quest.rooms), 'room')} visited."
        )

    def _say_mission(self) -> None:
        if self.quest.offices:
            self._say(
                "Your mission: win the professors' gold nuggets by naming their research areas, "
                f"and bring them back to the entrance. Each professor gives you {TRIES} tries."
            )
        else:
            self._say("No professor works here, so your mission is to look around and come back.")
        self._say(MOVES)

    def _say_where(self) -> None:
        room = self.quest.room
        doors = ", ".join(side.word for side in COMPASS if room.neighbour(side)) or "none"
        self._say(f"You are in room {room.number}, {room.name}. Doors: {doors}.")

    def _tries_left(self) -> str:
        return f"{count_of(self.quest.tries_left[self.quest.room], 'try', 'tries')} left"

    def _say(self, text: str, tone: Tone = "") -> None:
        self.transcript.append((text, tone))


def clue(research_area: str, tries_left: int) -> str:
    """The answer's size, and for the last try its first quarter, if it is long enough."""
    words = research_area.split()
    length = len("".join(words))
    start = " ".join(words)[: length // 4].strip()
    if tries_left == 1 and start:
        return f'Clue: it starts with "{start}".'
    return f"Clue: it has {count_of(length, 'character')}, in {count_of(len(words), 'word')}."


def gold(nuggets: int) -> str:
    return count_of(nuggets, "gold nugget")


def quizzes(count: int) -> str:
    return count_of(count, "quiz", "quizzes")
