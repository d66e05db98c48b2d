"""MinerQuest in words: it turns typed lines into a Quest's moves, and tells what happened."""

from __future__ import annotations

from enum import Enum
from typing import Literal

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import count_of, excerpt
from coursework.rooms import replies
from coursework.rooms.lab import TRIES
from coursework.rooms.plans.plan import Layout, make_rooms
from coursework.rooms.quest import Quest
from coursework.rooms.room import Room, checked_text

MOVES = "Moves: N north, S south, E east, W west, H help, Q quit. Type the letter or the word."

Tone = Literal["", "success", "warning", "error", "title"]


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
        self.ending = ""  # one line, once the game is over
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
        if self.phase is Phase.NAME and line.strip().lower() == "quit":
            self.quit()
        elif self.phase is Phase.NAME:
            self._greet(line)
        elif self.phase is Phase.ANSWER:
            self._answer(line.strip())
        elif self.phase is Phase.MOVE:
            self.move(line.strip())

    def move(self, typed: str) -> None:
        """An empty move takes up a quiz that was left."""
        command = replies.command_in(typed)
        if isinstance(command, Direction):
            self._walk(command)
        elif command == "quit":
            self.quit()
        elif command is not None:
            if command == "help":
                self._say_mission()
            self._say_where()
        elif typed:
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
            self._say(f"You have already {self._outcome(quest.room)} this professor's quiz.")
        self._finish_if_home()

    def _start_quiz(self) -> None:
        self.phase = Phase.ANSWER
        self._say(f"What is this professor's research area? You have {self._tries_left()}.")
        if len(self.quest.tries_left) == len(self.quest.offices):
            self._say("Not sure? Walk out, or give an empty answer. Neither costs a try.")

    def _answer(self, text: str) -> None:
        """Only a real guess costs a try. The answer comes first, since it could be "west"."""
        area = self.quest.room.research_area
        if not text:
            self.phase = Phase.MOVE
            self._say(f"You leave the quiz with {self._tries_left()}. Enter takes it up again.")
        elif replies.means_the_same(text, area):
            self._spend_try(area)
        elif replies.command_in(text) is not None:
            self.move(text)
        elif replies.is_near_miss(text, area):
            self._say("Close, so that costs no try.", "warning")
            self._say(replies.pattern(text, area))
        else:
            self._spend_try(text)

    def _spend_try(self, text: str) -> None:
        quest, office = self.quest, self.quest.room
        quest.answer(text)
        if quest.has_quiz():
            self._say(f"Wrong. You have {self._tries_left()}.", "error")
            self._say(replies.clue(office.research_area, quest.tries_left[office]))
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
            self._finish(f"Your quest is complete, {self.player}!")
        elif quest.room is quest.entrance and len(quest.visited) > 1:
            self._say(f"You have {quizzes(len(quest.tries_left))} still to settle.")

    def _finish(self, farewell: str) -> None:
        quest = self.quest
        self.phase = Phase.OVER
        haul = f"{quest.total:,} of {gold(sum(office.nuggets for office in quest.offices))}"
        self.ending = f"{farewell} You leave with {haul}."
        self._say(farewell, "title")
        if quest.offices:
            is_perfect = len(quest.won) == len(quest.offices)
            self._say("You named every research area:" if is_perfect else "The answers were:")
        for office in quest.offices:
            tone: Tone = "success" if office in quest.won else ""
            self._say(f"  {office.name}: {office.research_area} ({self._outcome(office)})", tone)
        self._say(
            f"Summary: {haul}, {len(quest.won):,} of {quizzes(len(quest.offices))} won, "
            f"{len(quest.visited):,} of {count_of(len(quest.rooms), 'room')} visited."
        )

    def _outcome(self, office: Room) -> str:
        if office in self.quest.tries_left:
            return "left open"
        return "won" if office in self.quest.won else "lost"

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
        if description := self.layout.rooms[room.number].description:
            self._say(description)

    def _tries_left(self) -> str:
        return f"{count_of(self.quest.tries_left[self.quest.room], 'try', 'tries')} left"

    def _say(self, text: str, tone: Tone = "") -> None:
        self.transcript.append((text, tone))


def gold(nuggets: int) -> str:
    return count_of(nuggets, "gold nugget")


def quizzes(count: int) -> str:
    return count_of(count, "quiz", "quizzes")
