"""Reading files up to a limit, and writing them so that a failure loses nothing.

The launcher reads the settings through this, so it does without pathlib, which is slow to load.
"""

from __future__ import annotations

import os
import stat
from contextlib import suppress

from coursework.core.errors import AnyPath, InputError

MIB = 1024 * 1024


def read_bytes(path: AnyPath, limit: int) -> bytes:
    """The whole of a file that holds at most `limit` bytes."""
    if os.path.isdir(path):  # asked first, because Windows calls it "permission denied"
        raise InputError("This is a folder, not a file.", path)
    try:
        with open(path, "rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", path) from None
    except (OSError, ValueError) as error:
        raise InputError(f"The file cannot be read: {reason(error)}.", path) from None
    if len(data) > limit:
        raise InputError(f"The file is larger than the limit of {limit / MIB:g} MiB.", path)
    return data


def read_text(path: AnyPath, limit: int) -> str:
    """The text of a UTF-8 file, with every kind of line end turned into a newline."""
    # Line ends are changed first, because a copy of the text can be four times the size.
    data = read_bytes(path, limit).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("This is not UTF-8. Save it as plain UTF-8 text.", path, line) from None


def write_text(path: AnyPath, text: str) -> None:
    """Replace a file all at once: if anything fails, the old file is still whole."""
    target = os.path.realpath(path)  # write through a link instead of replacing it
    draft = os.path.join(os.path.dirname(target), f".coursework-{os.urandom(6).hex()}.tmp")
    try:
        if os.path.exists(target) and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(draft, target)
    except (OSError, UnicodeEncodeError) as error:
        raise InputError(f"The file cannot be saved: {reason(error)}.", path) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def reason(error: Exception) -> str:
    """What the system said was wrong, as the end of a sentence."""
    return str(getattr(error, "strerror", None) or error).lower()
