"""Reading files up to a limit, and writing them so that a failure loses nothing."""

from __future__ import annotations

import os
import stat
from contextlib import suppress
from pathlib import Path

from coursework.core.errors import InputError

MIB = 1024 * 1024


def read_bytes(path: Path, limit: int) -> bytes:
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


def read_text(path: Path, limit: int) -> str:
    """The text of a UTF-8 file, with every kind of line end turned into a newline."""
    # Line ends are changed first, because a copy of the text can be four times the size.
    data = read_bytes(path, limit).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError("This is not UTF-8. Save it as plain UTF-8 text.", path, line) from None


def write_text(path: Path, text: str) -> None:
    """Replace a file all at once: if anything fails, the old file is still whole."""
    target = Path(os.path.realpath(path))  # write through a link instead of replacing it
    draft = target.parent / f".coursework-{os.urandom(6).hex()}.tmp"
    try:
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        with open(draft, "x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        os.replace(draft, target)
    except (OSError, UnicodeEncodeError) as error:
        raise InputError(f"The file cannot be saved: {reason(error)}.", path) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def reason(error: Exception) -> str:
    """What the system said was wrong, as the end of a sentence."""
    return str(getattr(error, "strerror", None) or error).lower()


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
        self._stamp = self._stamp_now()

    def is_at(self, path: Path) -> bool:
        """Is this the same file, however its path is spelt?"""
        with suppress(OSError, ValueError):
            return self.path.samefile(path)
        return False

    def has_vanished(self) -> bool:
        return self._stamp_now() is None

    def changed_on_disk(self) -> bool:
        """Would saving now destroy something that we have not seen?"""
        return self._stamp_now() not in (self._stamp, None)

    def _stamp_now(self) -> tuple[int, int] | None:
        try:
            facts = self.path.stat()
        except (OSError, ValueError):
            return None
        return facts.st_mtime_ns, facts.st_size


def is_bundled(path: Path) -> bool:
    """Is this one of the program's own files, which are never overwritten?"""
    return Path(os.path.realpath(path)).is_relative_to(Path(__file__).resolve().parents[1])
