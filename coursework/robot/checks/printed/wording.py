"""The little that marking needs to understand of a student's own words.

The assignment requires one word, "crash". But it also turns up in welcomes, file names, prompts
and sentences such as "No crash!", so each use is weighed by the words around it.
"""

from __future__ import annotations

import re
from enum import IntEnum
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

NEARBY = 100  # how many characters on each side of "crash" can change its meaning
MOST_USES = 8  # of "crash" on one line; with NEARBY, this bounds the work that a line can cause
LONGEST_PROMPT = 300


class Claim(IntEnum):
    """How firmly a line says that the robot has crashed."""

    NONE = 0  # "Finished without crashing", "Loading crash.txt"
    ASIDE = 1  # "If you hit an X, you crash"
    LOOSE = 2  # "That is a crash"
    PLAIN = 3  # "CRASH!", "The robot crashed into a wall"


def any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


WORD = any_of(r"[^\W_]")
CRASH = any_of("crash")
HERE = "\0"  # stands for the use of "crash" that is being weighed
NAME = any_of(
    r"[/\\][\w.-]*\0",
    r"\0[\w/\\.-]*\.(txt|dat|java|py)\b",
    r"\0\w*(exception|error\b|\(\))",
)
DENIAL = any_of(
    r"(\b(?<!oh )no|\bnot|n['’]t|\bnever|\bwithout|\bzero|\bavoided)"
    r" ((a|an|any|ever|even|yet|have|been|single|more|robot) ){0,2}\0",
    r"\b0 \0es",
    r"\0\w*( count| status| detected)?\s*[:=?]\s*(false|no|none|0)\s*($|[.,;!)|])",
    r"\0[ -]?(free|less|avoided)",
)
HEDGE = any_of(
    r"\b(if|when|whenever|unless|until|avoid|beware|careful|welcome|thanks?|check\w*)\b[^.!?]*\0",
    r"\b(may|might|could|can|or|after|program) (\w+ ){0,2}\0",
    r"\b(invalid|unknown|unrecogni[sz]ed|ignor\w+|skip\w+) (command|line)[^.!?]*\0",
    r"\0\w* or (\w+ ){0,2}(finish|end|complet|done|stop|succe|r[au]n)",
    r"\0[ -]?(simulator|test|course|bot)",
    r"\0[\w ]*\?",
)
ANNOUNCEMENT = any_of(
    r"\0ed",
    r"(^|[^\w\s]|\d|\t|\brobot)\s*\0\w*\s*($|[^\w\s]|\d)",
    r"\0(es)? (detected|occurred|into|at|on)\b",
)

HEADING = any_of(r"^\W{0,40}(command|step|move|turn)\W{0,3}\d")
COMMAND = any_of(r"\bmov(e|ing) (up|down|left|right)\b")
CLOSING = any_of(
    r"\b(quit|exit|again|restart|another|goodbye|game over|y/n)\b",
    r"\bsimulation (has |is )?(end|over|complete|finish|stop)",
)
FILE_PROMPT = any_of(
    r"\b(enter|type|input|provide|give|choose|which|what)\b.{0,60}(file|board|path)",
    r"(file|path|board)( ?name)?\s?[:?>].{0,60}(file|path|commands)( ?name)?\s?[:?>]",
    r"(file|path)( ?name)?\s?[:?>]\s*$",
)
OUT_OF_INPUT = any_of(r"NoSuchElementException", r"\bEOFError")
PAUSE = any_of(r"\b(press|hit) (enter|return|any key)\b.{0,20}\b(continue|next|step)")


class Words(NamedTuple):
    """A line of output that is not just a row of a board."""

    line: int
    text: str

    @property
    def claim(self) -> Claim:
        return claim_in(self.text)

    @property
    def shape(self) -> str:
        """What stays the same each time that one print statement runs."""
        return re.sub(r"\d+", "0", COMMAND.sub("move", self.text[:LONGEST_PROMPT].strip()))

    def is_a(self, kind: re.Pattern[str]) -> bool:
        return kind.search(self.text[:LONGEST_PROMPT]) is not None


def claim_in(text: str) -> Claim:
    if not CRASH.search(text):
        return Claim.NONE
    text = text.replace(HERE, " ")
    contexts = (
        text[max(use.start() - NEARBY, 0) : use.start()] + HERE + text[use.end() :][:NEARBY]
        for use in islice(CRASH.finditer(text), MOST_USES)
    )
    return max(map(weigh, contexts))


@lru_cache(maxsize=1024)
def weigh(context: str) -> Claim:
    if NAME.search(context) or DENIAL.search(context):
        return Claim.NONE
    if HEDGE.search(context):
        return Claim.ASIDE
    return Claim.PLAIN if ANNOUNCEMENT.search(context) else Claim.LOOSE
