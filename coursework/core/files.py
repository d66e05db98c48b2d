"""Reading files up to a limit, and writing them so that a failure loses nothing.

The launcher reads the settings through this, so it does without pathlib, which is slow to load.
"""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from coursework.core.errors import AnyPath, InputError

Result = TypeVar("Result")

MIB = 1024 * 1024
RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3) if sys.platform == "win32" else ()  # seconds


def read_bytes(path: AnyPath, limit: int) -> bytes:
    """The whole of a file that holds at most `limit` bytes."""
    if os.path.isdir(path):  # asked first, because Windows calls it "permission denied"
        raise InputError("This is a folder, not a file.", path)
    try:
        with patiently(lambda: open(path, "rb")) as file:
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


def write_text(path: AnyPath, text: str, shared: bool = False) -> None:
    """Save text as UTF-8, with its line ends as they are. See `write_bytes`."""
    try:
        write_bytes(path, text.encode(), shared)
    except UnicodeEncodeError as error:
        raise InputError(f"The file cannot be saved: {reason(error)}.", path) from None


def write_bytes(path: AnyPath, data: bytes, shared: bool = False) -> None:
    """Replace a file all at once: if anything fails, the old file is still whole.

    A new file that is `shared` can be changed by everyone who can write in its folder.
    """
    draft = ""
    try:
        target = os.path.realpath(path)  # write through a link instead of replacing it
        folder = os.path.dirname(target)
        if os.path.exists(target) and not os.access(target, os.W_OK):
            raise PermissionError("the file is read-only")
        draft = os.path.join(folder, f".coursework-{os.urandom(6).hex()}.tmp")
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            copy_access(target, draft, 0o7777)
        elif shared:
            copy_access(folder, draft, 0o666)
        patiently(lambda: os.replace(draft, target))
    except (OSError, ValueError) as error:
        raise cannot_save(path, error) from None
    finally:
        with suppress(OSError):
            os.remove(draft)


def copy_access(source: str, target: str, permissions: int) -> None:
    """Give a file another's group, owner and permissions, as far as this user is allowed to."""
    facts = os.stat(source)
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(target, -1, facts.st_gid)
            os.chown(target, facts.st_uid, -1)
    with suppress(OSError):  # some memory sticks and network drives have no permissions
        os.chmod(target, facts.st_mode & permissions)


def patiently(operation: Callable[[], Result]) -> Result:
    """On Windows a file is refused while another process, such as a virus scanner, has it open."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            return operation()
        time.sleep(pause)
    return operation()


def cannot_save(path: AnyPath, error: Exception) -> InputError:
    try:
        folder = f"the folder {os.path.dirname(os.path.abspath(path))}"
    except OSError:  # the current folder has been deleted
        folder = "the current folder"
    cause = "it does not exist" if isinstance(error, FileNotFoundError) else reason(error)
    return InputError(f"The file cannot be saved in {folder}: {cause}.", path)


def settings_folder() -> str:
    """Where the program keeps what belongs to this user. It may not exist yet."""
    if sys.platform == "win32":
        folder = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        folder = "~/Library/Application Support"
    else:
        folder = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return os.path.join(os.path.expanduser(folder), "coursework")


def reason(error: Exception) -> str:
    """What the system said was wrong, as the end of a sentence."""
    return str(getattr(error, "strerror", None) or error).lower()
