"""A professor's quiz: three tries to name the research area.

This teaches generators. `quiz_player` is the lab's ordinary loop, except that it pauses at `yield`
where the lab would call `input`. So a terminal and a window can both send it the answers.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from enum import Enum, auto
from typing import NamedTuple

from coursework.core.text import count_of
from coursework.rooms.room import Room

TRIES = 3
SHARE_GIVEN_AWAY = 4  # the last clue shows one character in this many


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Message(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


class Outcome(Enum):
    OPEN = auto()
    WON = auto()
    LOST = auto()


class Quiz:
    """How the player stands with one professor. It lasts for the whole game."""

    def __init__(self, office: Room) -> None:
        self.office = office
        self.tries_left = TRIES
        self.outcome = Outcome.OPEN
        self.winnings = 0


def quiz_player(quiz: Quiz, say: Callable[[Message], None]) -> Generator[None, str, None]:
    """Ask until the answer is right, the tries run out, or an empty answer leaves the quiz."""
    say(Message(f"What is this professor's research area? You have {tries(quiz)}."))
    say(Message("An empty answer leaves the quiz without spending a try."))
    while quiz.outcome is Outcome.OPEN:
        answer = yield
        if not answer.strip():
            say(Message(f"You leave the quiz with {tries(quiz)}."))
            return
        quiz.tries_left -= 1
        # Winning 0 nuggets is still winning, so the winnings cannot tell right from wrong.
        if quiz.office.is_right_answer(answer):
            quiz.outcome = Outcome.WON
            quiz.winnings = quiz.office.quiz_research_area(answer)
            say(Message(f"Right! You win {gold(quiz.winnings)}.", Tone.GOOD))
        elif quiz.tries_left == 0:
            quiz.outcome = Outcome.LOST
            say(Message("Wrong, and that was your last try here. You win nothing.", Tone.BAD))
        else:
            say(Message(f"Wrong. You have {tries(quiz)}.", Tone.BAD))
            say(Message(clue(quiz.office.research_area, quiz.tries_left)))


def clue(research_area: str, tries_left: int) -> str:
    """The answer's size, and for the last try its start, unless it is too short to spare any."""
    words = research_area.split()
    start = " ".join(words)[: len("".join(words)) // SHARE_GIVEN_AWAY].strip()
    if tries_left == 1 and start:
        return f'Clue: it starts with "{start}".'
    characters = count_of(len("".join(words)), "character")
    return f"Clue: it has {characters}, in {count_of(len(words), 'word')}."


def tries(quiz: Quiz) -> str:
    return f"{count_of(quiz.tries_left, 'try', 'tries')} left"


def gold(nuggets: int) -> str:
    return count_of(nuggets, "gold nugget")
