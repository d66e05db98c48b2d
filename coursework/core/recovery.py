"""Copies of unsaved work, which outlive a crash, a logout or a closed terminal.

Each window with unsaved work has a folder of its own, and holds a lock on it. The system releases
the lock when the program ends, so a folder that can be locked has been left behind.
"""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from coursework.core.documents import Document
from coursework.core.errors import InputError
from coursework.core.files import MIB, cannot_save, settings_folder, write_text
from coursework.core.locks import take_lock
from coursework.core.paths import Origin
from coursework.core.records import Record, read_record

VERSION = 1
INDEX = "index.json"


class Recovered(NamedTuple):
    """One document, as it was left."""

    file: Path  # the copy, in the document's own format
    name: str
    origin: Origin | None
    was_unsaved: bool

    def restore(self, document: Document[Any]) -> None:
        """Make a document that was read from the copy belong to its own file again."""
        document.origin, document.recovered_from = self.origin, self.file.parent
        if self.was_unsaved or (self.origin is not None and self.origin.changed_on_disk()):
            document.saved = None


class Copy(NamedTuple):
    """What is to be written of one document. It can be handed to another thread."""

    document: Document[Any]
    content: object
    origin: Origin | None
    is_unsaved: bool


def copies_of(documents: Sequence[Document[Any]]) -> list[Copy]:
    """All of the documents if any is unsaved, since they belong together, and otherwise none."""
    copies = [Copy(each, each.current(), each.origin, each.is_unsaved) for each in documents]
    return copies if any(copy.is_unsaved for copy in copies) else []


class RecoveryFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: int | None = None
        self._written: dict[str, object] = {}

    @classmethod
    def new(cls, app: str) -> RecoveryFolder:
        """Nothing is made on disk until there is something to keep."""
        return cls(recovery_root() / f"{app}-{os.urandom(6).hex()}")

    @classmethod
    def left_behind(cls, app: str) -> RecoveryFolder | None:
        """The latest folder that no window holds. The caller now holds it."""
        indexes = []
        with suppress(OSError):
            for name in os.listdir(recovery_root()):
                with suppress(OSError):  # it has no index yet, or has just been removed
                    index = recovery_root() / name / INDEX
                    if name.startswith(f"{app}-"):
                        indexes.append((index.stat().st_mtime, index))
        for _, index in sorted(indexes, reverse=True):
            folder = cls(index.parent)
            with suppress(OSError):
                if folder._hold():
                    return folder
        return None

    def write(self, copies: Sequence[Copy]) -> None:
        if not copies:
            self.remove()
            return
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._hold()
        except OSError as error:
            raise cannot_save(self.path, error) from None
        for document, content, _, _ in copies:
            if self._written.get(document.kind) is not content:
                write_text(self.path / copy_name(document), document.text_of(content))
                self._written[document.kind] = content
        index = {"version": VERSION, "documents": [index_entry(copy) for copy in copies]}
        write_text(self.path / INDEX, json.dumps(index, indent=2) + "\n")

    def read(self) -> dict[str, Recovered]:
        """The documents, by their kinds."""
        index = read_record(self.path / INDEX, MIB, VERSION)
        found = {}
        for value in index.get("documents", list):
            entry, origin = Record(value, index.file), None
            if entry.get("path", str):
                origin = Origin(Path(entry.get("path", str)))
                origin.stamp = (entry.get("modified", int), entry.get("size", int))
            file = self.path / Path(entry.get("copy", str)).name
            name, was_unsaved = entry.get("name", str), entry.get("unsaved", bool)
            found[entry.get("kind", str)] = Recovered(file, name, origin, was_unsaved)
        if not found:
            raise InputError("It lists no documents.", index.file)
        return found

    def last_written(self) -> float:
        return (self.path / INDEX).stat().st_mtime

    def release(self) -> None:
        """Leave the folder for a later start."""
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def remove(self) -> None:
        if self._lock is None:
            return
        self._written.clear()
        with suppress(OSError):
            (self.path / INDEX).unlink()  # first, so that nobody offers half of a folder
        self.release()  # Windows cannot delete an open file
        with suppress(OSError):
            for file in self.path.iterdir():
                file.unlink()
            self.path.rmdir()

    def _hold(self) -> bool:
        if self._lock is None:
            self._lock = take_lock(self.path / "lock")
        return self._lock is not None


def recovery_root() -> Path:
    return Path(settings_folder(), "recovery")


def copy_name(document: Document[Any]) -> str:
    return document.kind + Path(document.default_name).suffix


def index_entry(copy: Copy) -> dict[str, object]:
    path, (modified, size) = "", (0, 0)
    with suppress(OSError):  # the current folder has been deleted, and the file with it
        if copy.origin is not None:
            path, (modified, size) = os.path.abspath(copy.origin.path), copy.origin.stamp or (0, 0)
    return {
        "kind": copy.document.kind,
        "copy": copy_name(copy.document),
        "name": copy.document.name,
        "unsaved": copy.is_unsaved,
        "path": path,
        "modified": modified,
        "size": size,
    }
