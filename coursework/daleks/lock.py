"""Taking turns at a file that several programs change.

This teaches why the lock belongs to the operating system. If the mere existence of a file were the
lock, a program that crashed would hold it for ever; the system lets go when its owner ends.
"""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import reason

PAUSE = 0.01  # seconds; the other program holds the lock only while it writes one small file
ATTEMPTS = 300


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other programs that also use `locked` waiting, for the length of a `with` block."""
    # The lock is on a second file, because saving replaces the first. That file is never removed:
    # a program that had already opened it would then lock a file that nobody else can see.
    try:
        with open(path.with_name(f".{path.name}.lock"), "ab") as file:
            wait_for_lock(file.fileno(), path)
            yield
    except OSError as error:
        raise InputError(f"The file cannot be saved: {reason(error)}.", path) from None


def wait_for_lock(descriptor: int, path: Path) -> None:
    for _ in range(ATTEMPTS):
        try:
            take_lock(descriptor)
        except (BlockingIOError, PermissionError):  # "busy" on Unix and on Windows
            time.sleep(PAUSE)
        else:
            return
    raise InputError("Another program is using this file. Try again in a moment.", path)


def take_lock(descriptor: int) -> None:
    """Lock an open file until it is closed, or fail at once."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
