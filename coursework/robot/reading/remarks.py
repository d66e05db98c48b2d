"""Remarks about lines of a file that was accepted, so that nothing is skipped in silence."""

from __future__ import annotations

from typing import NamedTuple

from coursework.core.text import excerpt

FIRST_FEW = 5


class Remark(NamedTuple):
    line: int
    text: str  # how the line begins
    advice: str

    def __str__(self) -> str:
        return f'Line {self.line}: "{self.text}"'


class Remarks:
    """Remarks of one kind. All are counted, but only the first few are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[Remark] = []

    @property
    def is_full(self) -> bool:
        return self.count >= FIRST_FEW

    @property
    def unlisted(self) -> int:
        return self.count - len(self.first)

    def add(self, line: int, text: str, advice: str) -> None:
        if not self.is_full:
            self.first.append(Remark(line, excerpt(text.strip()), advice))
        self.count += 1
