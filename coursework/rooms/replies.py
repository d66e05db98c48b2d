"""Making sense of what a MinerQuest player types, and the clues for a wrong answer."""

from __future__ import annotations

import re

from coursework.core.geometry import COMPASS, Direction
from coursework.core.text import closest, count_of
from coursework.rooms.room import comparable

END_PUNCTUATION = ".,;:!?…。\"'“”‘ "  # not + or #, which tell C from C++ and C#
HYPHEN_OR_SPACE = re.compile(r"[-\u2010-\u2015\s]+")
COMMANDS: dict[str, Direction | str] = {
    **{word: way for way in COMPASS for word in (way.word, way.word[0])},
    "h": "help",
    "help": "help",
    "look": "look",
    "q": "quit",
    "quit": "quit",
    "exit": "quit",
}


def words_of(text: str) -> list[str]:
    return HYPHEN_OR_SPACE.sub(" ", comparable(text).strip(END_PUNCTUATION)).split()


def command_in(text: str) -> Direction | str | None:
    """The way to walk, or "help", "look" or "quit", or None if the text is none of these."""
    phrase = re.sub(r"^(go|walk|move) (to the )?", "", " ".join(words_of(text)))
    return COMMANDS.get(phrase)


def means_the_same(answer: str, research_area: str) -> bool:
    """Hyphens, spaces and end punctuation do not make an answer wrong."""
    wanted = "".join(words_of(research_area))
    if not wanted:  # the research area is nothing but punctuation
        return comparable(answer) == comparable(research_area)
    return "".join(words_of(answer)) == wanted


def is_near_miss(answer: str, research_area: str) -> bool:
    return closest(" ".join(words_of(answer)), [" ".join(words_of(research_area))]) is not None


def pattern(answer: str, research_area: str) -> str:
    """The words that a near miss has right, and the length of each of the others."""
    given = words_of(answer)
    shown = [word if word in given else "?" * len(word) for word in words_of(research_area)]
    return f'Clue: it looks like "{" ".join(shown)}".'


def clue(research_area: str, tries_left: int) -> str:
    """The answer's size, and for the last try its first quarter, if it is long enough."""
    words = research_area.split()
    length = len("".join(words))
    start = " ".join(words)[: length // 4].strip()
    if tries_left == 1 and start:
        return f'Clue: it starts with "{start}".'
    unit = "letter" if "".join(words).isalpha() else "non-space character"
    return f"Clue: it has {count_of(length, unit)}, in {count_of(len(words), 'word')}."
