"""What can go wrong in looking at someone's code."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.text import excerpt

WHAT_IT_DID = {
    "hung": "did not finish",
    "exited": "ended the program",
    "asked": "waited for the keyboard",
    "flooded": "printed without end",
}


class CodeError(Exception):
    """Their code failed. `kind` is "raised", or a key of WHAT_IT_DID."""

    def __init__(
        self, kind: str, type: str = "", message: str = "", file: str = "", line: int = 0
    ) -> None:
        super().__init__(kind, type, message, file, line)
        self.kind = kind
        self.type = type
        self.message = message
        self.file = file
        self.line = line

    @property
    def what(self) -> str:
        """What the code did, without the place."""
        details = f": {excerpt(self.message, 200)}" if self.message else ""
        return WHAT_IT_DID.get(self.kind, f"raised {self.type}") + details

    def __str__(self) -> str:
        return f"{self.what} ({self.file}, line {self.line})" if self.line else self.what


class CannotTellError(Exception):
    """The code could not be tried, which does not make it wrong."""


class NoJdkError(InputError):
    def __init__(self) -> None:
        super().__init__("Java needs a JDK, version 11 or newer, and none was found.")


class BuildError(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message
