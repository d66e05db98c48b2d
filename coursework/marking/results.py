"""What a check answers: a verdict, and all that a student needs in order to act on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any, NamedTuple


class Verdict(Enum):
    RIGHT = "right"
    WRONG = "wrong"
    CANNOT_TELL = "cannot tell"


class Replay(NamedTuple):
    """How to see a failure again. Only the check and its viewer know what is in `data`."""

    place: str  # "bench" or "board"
    data: dict[str, Any]  # it is stored as JSON


class Result(NamedTuple):
    verdict: Verdict
    cause: str = ""  # a few words, the same for everyone with this fault, so that it can be counted
    did: str = ""
    expected: str = ""
    happened: str = ""
    likely: str = ""  # the likely cause in the code
    file: str = ""  # named from the top of the submission
    line: int | None = None
    replay: Replay | None = None
    output: str = ""  # what the program printed
    blocked_by: str = ""  # the check that had to be right before this one could run
    inputs: Sequence[tuple[str, str]] = ()  # each file that the program was given: name and text

    @property
    def place(self) -> str:
        return f"{self.file}, line {self.line}" if self.file and self.line else self.file

    @property
    def details(self) -> list[tuple[str, str]]:
        """The parts that this result has, each with its label."""
        parts = {
            "Did": self.did,
            "Expected": self.expected,
            "Got" if self.expected else "": self.happened,
            "Where": "" if self.line and self.place in self.happened else self.place,
            "Likely cause": self.likely,
        }
        return [(label, text) for label, text in parts.items() if text]

    @property
    def sentences(self) -> list[str]:
        return [
            sentence(f"{label}: {text}" if label else capitalised(text))
            for label, text in self.details
        ]

    @property
    def reason(self) -> str:
        """Everything on one line."""
        words = [sentence(capitalised(self.cause))] if self.cause else []
        return " ".join(" ".join([*words, *self.sentences]).splitlines())


def capitalised(text: str) -> str:
    """Unlike str.capitalize, this leaves the rest alone, and a name such as `size()` too."""
    word = text.partition(" ")[0].rstrip(",:")
    return text[:1].upper() + text[1:] if word.isalpha() and word.islower() else text


def sentence(text: str) -> str:
    return text if text.rstrip().endswith((".", "?", "!", "…")) or "\n" in text else text + "."


def tally(results: Iterable[Result]) -> str:
    """For example "20 right, 1 wrong, 0 cannot tell"."""
    verdicts = [result.verdict for result in results]
    return ", ".join(f"{verdicts.count(verdict)} {verdict.value}" for verdict in Verdict)
