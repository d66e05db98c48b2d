"""MinerQuest: win the professors' nuggets, and bring them back to the entrance.

This teaches keeping a game apart from its interface. A Quest never prints and never waits. It is
told what the player did, and adds its reply to a transcript that a terminal or a window shows.
"""

from __future__ import annotations

from collections.abc import Generator
from enum import Enum

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import count_of, excerpt
from coursework.rooms.building import Building, current_room
from coursework.rooms.checks import checked_name
from coursework.rooms.plan import Plan
from coursework.rooms.quiz import TRIES, Message, Outcome, Quiz, Tone, gold, quiz_player
from coursework.rooms.room import Room

DIRECTIONS = {direction.name[0]: direction for direction in COMPASS}
MOVES = "Moves: N north, S south, E east, W west, H help, Q quit."
NAMELESS = "Miner"


class Phase(Enum):
    """What the quest is waiting for. Each value is the prompt that asks for it."""

    NAME = "Your name"
    MOVE = "Your move"
    ANSWER = "Your answer"
    OVER = "Game over"


class Quest:
    """One game, on Rooms of its own. What does not fit the current phase is ignored."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.building = Building(plan)
        self.transcript: list[Message] = []
        self.phase = Phase.NAME
        self.player = NAMELESS
        self.total = 0
        rooms = self.building.rooms
        self.quizzes = {number: Quiz(room) for number, room in rooms.items() if room.research_area}
        self.settled = 0  # counted as it happens, so that no move has to look at every quiz
        self.visited: set[int] = set()
        self.revealed: set[int] = set()  # visited, or seen through a door
        self._questions: Generator[None, str, None]  # the paused quiz, while in Phase.ANSWER
        self._enter(self.building.entrance)
        self._say(f"Welcome to MinerQuest: {plan.name}. What is your name?")

    @property
    def quiz(self) -> Quiz | None:
        """The current room's quiz, if it is an office."""
        return self.quizzes.get(current_room().number)

    @property
    def wants_text(self) -> bool:
        """Is it waiting for a line of text, and not for a move?"""
        return self.phase in (Phase.NAME, Phase.ANSWER)

    def resume(self) -> None:
        """Put `Room.current_room` back where the player was before the explorer or a demo."""
        self.building.resume()

    def reply(self, line: str) -> None:
        """Take a typed line as whatever the quest is waiting for."""
        if self.phase is Phase.NAME:
            self.give_name(line)
        elif self.phase is Phase.ANSWER:
            self.answer(line)
        else:
            self.move(line)

    def give_name(self, name: str) -> None:
        if self.phase is not Phase.NAME:
            return
        try:
            self.player = checked_name(name.strip() or NAMELESS)
        except ValueError as error:
            self._say(f"Your {error}.", Tone.BAD)
            return
        self._say(f"Hello, {self.player}. {self._mission()}")
        self._say(MOVES)
        self._arrive()

    def move(self, typed: str) -> None:
        """Make a single-character move. An empty one takes up a quiz that was left."""
        if not self.is_under_way:
            return
        letter = typed.strip().upper()
        if letter in DIRECTIONS:
            self.walk(DIRECTIONS[letter])
        elif letter == "H":
            self._say(self._mission())
            self._say(MOVES)
            self._say_where()
        elif letter == "Q":
            self.quit()
        elif letter:
            self._say(f'"{excerpt(typed.strip())}" is not a move. {MOVES}', Tone.BAD)
        elif self.quiz and self.quiz.outcome is Outcome.OPEN:
            self._start_quiz(self.quiz)
        else:
            self._say(MOVES)

    def walk(self, direction: Direction) -> None:
        """Go through a door. Walking out of a quiz costs no try."""
        if not self.is_under_way:
            return
        neighbour = current_room().neighbour(direction)
        if neighbour is None:
            self._say(f"There is a wall to the {direction.word}.", Tone.BAD)
        else:
            self._enter(neighbour)
            self._arrive()

    def walk_to(self, number: int) -> None:
        """Go to a room that was clicked on, if a door leads there."""
        if not self.is_under_way or number == current_room().number:
            return
        for direction in COMPASS:
            if current_room().neighbour_number(direction) == number:
                self.walk(direction)
                return
        self._say("No door leads there from this room.", Tone.BAD)

    def answer(self, text: str) -> None:
        quiz = self.quiz
        if self.phase is not Phase.ANSWER or quiz is None:
            return
        try:
            self._questions.send(text)
        except StopIteration:  # quiz_player has returned
            self._end_quiz(quiz)

    def quit(self) -> None:
        if self.phase is not Phase.OVER:
            self._finish(f"Goodbye, {self.player}.", Tone.PLAIN)

    def summary(self) -> str:
        won = sum(quiz.outcome is Outcome.WON for quiz in self.quizzes.values())
        on_offer = sum(quiz.office.nuggets for quiz in self.quizzes.values())
        return (
            f"Summary: {self.total:,} of {gold(on_offer)}, "
            f"{won:,} of {count_of(len(self.quizzes), 'quiz', 'quizzes')} won, "
            f"{len(self.visited):,} of {count_of(len(self.plan.rooms), 'room')} visited."
        )

    def _mission(self) -> str:
        if not self.quizzes:
            return "No professor works here, so your mission is to look around and come back."
        return (
            "Your mission: win the professors' gold nuggets by naming their research areas, and "
            f"bring them back to the entrance. Each professor gives you {TRIES} tries."
        )

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.MOVE, Phase.ANSWER)

    def _enter(self, room: Room) -> None:
        self.building.enter(room)
        self.visited.add(room.number)
        self.revealed.add(room.number)
        self.revealed.update(room.neighbour_number(side) for side in doors_of(room))

    def _arrive(self) -> None:
        self.phase = Phase.MOVE
        self._say_where()
        if self.quiz and self.quiz.outcome is Outcome.OPEN:
            self._start_quiz(self.quiz)
            return
        if self.quiz:
            self._say(f"You have already {self.quiz.outcome.name.lower()} this professor's quiz.")
        self._finish_if_home()

    def _start_quiz(self, quiz: Quiz) -> None:
        self.phase = Phase.ANSWER
        self._questions = quiz_player(quiz, self.transcript.append)
        next(self._questions)  # run it as far as its first question

    def _end_quiz(self, quiz: Quiz) -> None:
        self.phase = Phase.MOVE
        self.total += quiz.winnings
        self._say(f"You have {gold(self.total)} in total.")
        if quiz.outcome is Outcome.OPEN:
            self._say("To try again, come back later or press Enter now.")
            return
        self.settled += 1
        if self.settled == len(self.quizzes) and current_room() is not self.building.entrance:
            self._say("That was the last quiz. Go back to the entrance.")
        self._finish_if_home()

    def _finish_if_home(self) -> None:
        if current_room() is not self.building.entrance:
            return
        # With no quizzes at all, the game would otherwise end before its first move.
        has_set_out = len(self.visited) > 1 or self.settled > 0 or len(self.plan.rooms) == 1
        still_open = len(self.quizzes) - self.settled
        if has_set_out and still_open:
            self._say(f"You have {count_of(still_open, 'quiz', 'quizzes')} still to settle.")
        elif has_set_out:
            self._finish(f"Your quest is complete, {self.player}!", Tone.GOOD)

    def _finish(self, farewell: str, tone: Tone) -> None:
        self.phase = Phase.OVER
        self._say(farewell, tone)
        self._say(self.summary())

    def _say_where(self) -> None:
        room = current_room()
        doors = ", ".join(side.word for side in doors_of(room)) or "none"
        self._say(f"You are in room {room.number}, {room.name}. Doors: {doors}.")

    def _say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.transcript.append(Message(text, tone))


def doors_of(room: Room) -> list[Direction]:
    return [side for side in COMPASS if room.neighbour(side) is not None]
