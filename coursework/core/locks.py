"""Taking turns at a file that several programs change.

The lock belongs to the operating system. If the mere existence of a file were the lock, a program
that crashed would hold it for ever; the system lets go when its owner ends.
"""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from coursework.core.errors import AnyPath, InputError
from coursework.core.files import cannot_save

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

PAUSE = 0.01  # seconds; the other program holds the lock only while it writes one small file
ATTEMPTS = 300


@contextmanager
def locked(path: AnyPath) -> Iterator[None]:
    """Keep other programs that also use `locked` waiting, for the length of a `with` block."""
    # The lock is on a second file, because saving replaces the first. That file is never removed:
    # a program that had already opened it would then lock a file that nobody else can see.
    folder, name = os.path.split(path)
    for _ in range(ATTEMPTS):
        try:
            lock = take_lock(os.path.join(folder, f".{name}.lock"))
        except OSError as error:
            raise cannot_save(path, error) from None
        if lock is not None:
            try:
                yield
            finally:
                os.close(lock)
            return
        time.sleep(PAUSE)
    raise InputError("Another program is using this file. Try again in a moment.", path)


def take_lock(lock_file: AnyPath) -> int | None:
    """A descriptor that holds the lock until it is closed, or None if someone else holds it."""
    try:
        descriptor = os.open(lock_file, os.O_RDWR | os.O_CREAT)
    except PermissionError:
        if not os.path.exists(lock_file):
            raise
        descriptor = os.open(lock_file, os.O_RDONLY)  # another user's, which can still be locked
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            with suppress(OSError):  # the file is empty, and all who share its folder need it
                if os.fstat(descriptor).st_size == 0 and not os.path.islink(lock_file):
                    os.fchmod(descriptor, 0o666)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        os.close(descriptor)
        if isinstance(error, (BlockingIOError, PermissionError)):  # "busy" on Unix and on Windows
            return None
        raise
    return descriptor
