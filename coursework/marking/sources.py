"""A download is a zip or a folder. Either can be listed, and have a part of it copied out."""

from __future__ import annotations

import os
from collections import defaultdict
from pathlib import Path, PurePath, PurePosixPath
from threading import Lock

from coursework.core.errors import InputError
from coursework.core.files import reason
from coursework.probe.archive import (
    ZIP_ERRORS,
    Allowance,
    Entry,
    Unpacker,
    entries,
    extract,
    is_litter,
    name_of,
    open_zip,
    portable,
)

RECEIPT_BYTES = 1000  # the name is on the first line


class ZipSource:
    def __init__(self, path: Path) -> None:
        try:
            self._archive = open_zip(path)
        except InputError as error:
            raise InputError(error.cause, path) from None
        self._turn = Lock()  # before Python 3.12, threads cannot safely share a ZipFile
        self._top = PurePosixPath()
        self._entries = list(entries(self._archive))
        # Litter and empty folders are listed too, because they may be all that someone sent.
        self._names = [
            (name_of(info).parts, info.filename.endswith(("/", "\\")))
            for info in self._archive.infolist()
        ]
        self.outside = [str(entry.name) for entry in self._entries if is_outside(entry.name)]
        self._group()

    def _group(self) -> None:
        self._under: dict[str, list[Entry]] = defaultdict(list)
        depth = len(self._top.parts)
        for entry in self._entries:
            if self._top in entry.name.parents:
                self._under[entry.name.parts[depth]].append(entry)

    def listing(self, folder: str = "") -> tuple[list[str], list[str]]:
        """The files and the folders at the top, or in a folder below it."""
        above = (self._top / folder).parts
        files: set[str] = set()
        folders: set[str] = set()
        for parts, is_folder in self._names:
            rest = parts[len(above) :]
            if rest and parts[: len(above)] == above and not is_outside(PurePosixPath(rest[0])):
                (folders if is_folder or len(rest) > 1 else files).add(rest[0])
        return sorted(files - folders), sorted(folders)

    def enter(self, folder: str) -> None:
        """Make a folder the top."""
        self._top /= folder
        self._group()

    def contents(self, name: str) -> list[tuple[str, int, int]]:
        """Each file under a name at the top, with two numbers that change when it does."""
        found = self._under[name]
        return [
            (str(each.name.relative_to(self._top)), each.info.file_size, each.info.CRC)
            for each in found
        ]

    def start_of(self, name: str) -> bytes:
        try:
            with self._archive.open(self._under[name][0].info) as file:
                return file.read(RECEIPT_BYTES)
        except (IndexError, *ZIP_ERRORS):
            return b""

    def copy(self, name: str, folder: Path, original: str, allowance: Allowance) -> list[str]:
        """Copy what is under a name at the top into `folder`, as `original`. Says what is not."""
        notes = []
        for entry in self._under[name]:
            inside = PurePosixPath(original) / entry.name.relative_to(self._top / name)
            if entry.refusal:
                notes.append(f"{inside} was left out: {entry.refusal}.")
            else:
                target = folder / portable(inside if inside.name else PurePath(name))
                with self._turn:
                    extract(self._archive, entry, target, allowance)
        return notes

    def close(self) -> None:
        self._archive.close()


class FolderSource:
    """It has the methods of ZipSource."""

    def __init__(self, path: Path) -> None:
        self._top = path
        self.outside: list[str] = []

    def listing(self, folder: str = "") -> tuple[list[str], list[str]]:
        try:
            paths = sorted((self._top / folder).iterdir())
        except OSError as error:
            cause = f"The folder cannot be read: {reason(error)}."
            raise InputError(cause, self._top / folder) from None
        folders = [path.name for path in paths if os.path.isdir(path)]
        return sorted({path.name for path in paths} - set(folders)), folders

    def enter(self, folder: str) -> None:
        self._top /= folder

    def contents(self, name: str) -> list[tuple[str, int, int]]:
        paths = [self._top / name] if os.path.isfile(self._top / name) else []
        for parent, folders, files in os.walk(self._top / name):
            folders[:] = sorted(each for each in folders if not is_litter(PurePath(each)))
            paths += [Path(parent, each) for each in sorted(files) if not is_litter(PurePath(each))]
        found = ((path, path.stat()) for path in paths if os.path.isfile(path))
        return [(str(p.relative_to(self._top)), s.st_size, s.st_mtime_ns) for p, s in found]

    def start_of(self, name: str) -> bytes:
        try:
            with open(self._top / name, "rb") as file:
                return file.read(RECEIPT_BYTES)
        except OSError:
            return b""

    def copy(self, name: str, folder: Path, original: str, allowance: Allowance) -> list[str]:
        path, unpacker = self._top / name, Unpacker(allowance)
        if path.is_symlink():
            return [f"{original or name} was left out: it is a link."]
        if path.is_dir():
            unpacker.copy_folder(path, folder / portable(PurePath(original)))
        elif path.is_file():
            unpacker.copy_file(path, folder / portable(PurePath(original or name)))
        return unpacker.notes

    def close(self) -> None:
        pass


def is_outside(name: PurePosixPath) -> bool:
    """Whether a name in a zip leads out before it leads into anyone's folder."""
    return name.is_absolute() or name.parts[0] == ".." or name.parts[0][1:] == ":"


Source = ZipSource | FolderSource


def open_source(path: Path) -> Source:
    if not path.exists():
        raise InputError("There is no such file or folder.", path)
    return FolderSource(path) if path.is_dir() else ZipSource(path)
