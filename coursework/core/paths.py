"""Where files are: the path that a user typed, and the one that some work came from."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path


def typed_path(text: str) -> Path:
    """A path as people type or paste it: perhaps in quotes, perhaps starting with ~."""
    text = text.strip()
    if len(text) > 1 and text[0] + text[-1] in ('""', "''", "“”", "‘’"):
        text = text[1:-1]
    return Path(os.path.expanduser(text))


class Origin:
    """The file that some work came from, as it was when we last read or wrote it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.bundled = is_bundled(path)
        self.stamp = self._stamp_now()  # its time in microseconds, and its size

    def is_at(self, path: Path) -> bool:
        """Is this the same file, however its path is spelt?"""
        with suppress(OSError, ValueError):
            return self.path.samefile(path)
        return False

    def has_vanished(self) -> bool:
        return self._stamp_now() is None

    def changed_on_disk(self) -> bool:
        """Would saving now destroy something that we have not seen?"""
        return self._stamp_now() not in (self.stamp, None)

    def _stamp_now(self) -> tuple[int, int] | None:
        try:
            facts = self.path.stat()
        except (OSError, ValueError):
            return None
        return facts.st_mtime_ns // 1000, facts.st_size


def is_bundled(path: Path) -> bool:
    """Is this one of the program's own files, which are never overwritten?"""
    with suppress(OSError, ValueError):  # such as when the current folder has been deleted
        return Path(os.path.realpath(path)).is_relative_to(Path(__file__).resolve().parents[1])
    return False
