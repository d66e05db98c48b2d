"""The screen and keyboard that their code sees, which are kept apart from our own pipes."""

from __future__ import annotations

import io
import sys
from collections.abc import Callable
from typing import Any

MOST_OUTPUT = 1024 * 1024  # bytes, from one call or one run


class Interruption(BaseException):
    """Unwinds their code, past `except Exception`. Its argument is a kind of CodeError."""


class Screen(io.RawIOBase):
    def __init__(self, when_full: Callable[[], None]) -> None:
        self._when_full = when_full
        self._unread = bytearray()
        self.room = MOST_OUTPUT

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._unread += data[: max(self.room, 0)]
        self.room -= len(data)
        if self.room < 0:
            self._when_full()
        return len(data)

    def close(self) -> None:
        """Stay open: each run has a wrapper of its own, which would close this as it went."""

    def take(self) -> str:
        unread, self._unread = self._unread, bytearray()
        return unread.decode("utf-8", "replace")


class Keyboard(io.RawIOBase):
    """Asks for a line only when their code reads. No line means the end of the input."""

    def __init__(self, next_line: Callable[[], str | None]) -> None:
        self._next_line = next_line
        self._unread = b""
        self._has_ended = False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not self._unread and not self._has_ended:
            line = self._next_line()
            self._has_ended = line is None
            self._unread = b"" if line is None else f"{line}\n".encode()
        count = min(len(buffer), len(self._unread))
        buffer[:count], self._unread = self._unread[:count], self._unread[count:]
        return count


def connect(screen: Screen, next_line: Callable[[], str | None]) -> None:
    """Give their code new standard streams, whatever it did to the old ones."""
    screen.room = MOST_OUTPUT
    output: Any = screen
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard(next_line)), "utf-8")
    sys.stdout = io.TextIOWrapper(output, "utf-8", "replace", newline="\n", write_through=True)
    sys.stderr = sys.stdout
