"""Copying what someone handed in, with limits, and never to outside the folder that is meant."""

from __future__ import annotations

import os
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from coursework.core.errors import InputError
from coursework.core.files import MIB, reason

MOST_BYTES = 200 * MIB
MOST_FILES = 5000
MOST_LEVELS = 3  # of zip within zip

LITTER_FOLDERS = {"__macosx", "__pycache__", "node_modules", "site-packages", "venv"}
LITTER_FILES = re.compile(r"thumbs\.db|desktop\.ini|#.*#|.*(~|\.(class|pyc|iml|ctxt|swp))")
NOT_ON_WINDOWS = re.compile(
    r'[<>:"|?*\x00-\x1f]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)
NAME_IS_UTF8 = 0x800  # a flag of a zip's entry
ZIP_ERRORS = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error)


class Allowance:
    """How much more may be unpacked for one student."""

    def __init__(self) -> None:
        self.bytes = MOST_BYTES
        self.files = MOST_FILES

    def take(self, size: int) -> None:
        self.bytes -= size
        self.files -= 1
        if self.bytes < 0:
            raise InputError(f"It unpacks to more than the limit of {MOST_BYTES // MIB} MiB.")
        if self.files < 0:
            raise InputError(f"It holds more than the limit of {MOST_FILES:,} files.")


class Entry(NamedTuple):
    name: PurePosixPath
    info: ZipInfo
    refusal: str  # why it must not be written, or "" if it is safe


def is_litter(name: PurePath) -> bool:
    """Whether an editor, a compiler or the system left this behind."""
    parts = [part.lower() for part in name.parts if part != ".."]
    if any(part.startswith(".") or part in LITTER_FOLDERS for part in parts):
        return True
    return bool(LITTER_FILES.fullmatch(name.name.lower()))


def open_zip(path: Path) -> ZipFile:
    try:
        return ZipFile(path)
    except ZIP_ERRORS as error:
        raise InputError(f"The zip cannot be opened: {reason(error)}.", path.name) from None


def name_of(info: ZipInfo) -> PurePosixPath:
    text = info.filename
    if not info.flag_bits & NAME_IS_UTF8:
        with suppress(UnicodeError):  # macOS writes UTF-8, and does not say so
            text = text.encode("cp437").decode("utf-8")
    return PurePosixPath(text.replace("\\", "/"))


def entries(archive: ZipFile) -> Iterator[Entry]:
    """The files in a zip, without the litter."""
    for info in archive.infolist():
        name = name_of(info)
        if info.filename.endswith(("/", "\\")) or not name.name:
            continue
        if name.is_absolute() or ".." in name.parts or re.fullmatch("[A-Za-z]:", name.parts[0]):
            yield Entry(name, info, "it would land outside its folder")
        elif not is_litter(name):
            is_link = stat.S_ISLNK(info.external_attr >> 16)
            yield Entry(name, info, "it is a link" if is_link else "")


def extract(archive: ZipFile, entry: Entry, target: Path, allowance: Allowance) -> Path:
    """Write one entry, and say where: a name that is taken gets a number."""
    if entry.info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no limit
        raise InputError("The file is packed in an unusual way. Make a plain zip.", entry.name)
    allowance.take(entry.info.file_size)  # zipfile never reads more than this size
    try:
        with archive.open(entry.info) as content:
            return write_new(content, target)
    except ZIP_ERRORS as error:
        cause = "it needs a password" if entry.info.flag_bits & 1 else reason(error)
        raise InputError(f"The file cannot be unpacked: {cause}.", entry.name) from None


def write_new(content: IO[bytes], target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    target = unused(target)
    with open(target, "xb") as file:
        while piece := content.read(MIB):
            file.write(piece)
    return target


def unused(path: Path) -> Path:
    """The path, or the first of "name (2)", "name (3)" and so on that does not exist."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_name(f"{path.stem} ({number}){path.suffix}")
    return candidate


def portable(name: PurePath) -> Path:
    """A relative name that every system can store."""
    return Path(*(NOT_ON_WINDOWS.sub("_", part) for part in name.parts))


def unpack(source: Path, folder: Path, allowance: Allowance | None = None) -> list[str]:
    """Copy a folder, zip or file into a folder, opening every zip. Says what was left out."""
    unpacker = Unpacker(allowance or Allowance())
    folder.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        unpacker.copy_folder(source, folder)
    elif not source.is_file():
        raise InputError("There is no such file or folder.", source)
    elif source.suffix.lower() == ".zip":
        with open_zip(source) as archive:
            unpacker.copy_zip(archive, folder, level=1)
    else:
        unpacker.copy_file(source, folder / portable(PurePath(source.name)))
    return unpacker.notes


class Unpacker:
    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.notes: list[str] = []

    def copy_folder(self, source: Path, folder: Path) -> None:
        ours = folder.resolve()  # which may be inside the source, as when that is /tmp
        for parent, folders, files in os.walk(source):
            for name in sorted(folders + files):
                path = Path(parent, name)
                relative = path.relative_to(source)
                if is_litter(relative) or (name in folders and path.resolve() == ours):
                    if name in folders:
                        folders.remove(name)
                elif path.is_symlink():
                    self.notes.append(f"{relative.as_posix()} was left out: it is a link.")
                elif path.is_file():
                    self.open_if_zip(self.copy_file(path, folder / portable(relative)), level=1)
            folders.sort()

    def copy_file(self, source: Path, target: Path) -> Path:
        try:
            self.allowance.take(source.stat().st_size)
            with open(source, "rb") as content:
                return write_new(content, target)
        except OSError as error:
            raise InputError(f"The file cannot be copied: {reason(error)}.", source.name) from None

    def copy_zip(self, archive: ZipFile, folder: Path, level: int) -> None:
        if level > MOST_LEVELS:
            raise InputError(f"It has more than the limit of {MOST_LEVELS} levels of zip.")
        for entry in entries(archive):
            if entry.refusal:
                self.notes.append(f"{entry.name} was left out: {entry.refusal}.")
            else:
                file = extract(archive, entry, folder / portable(entry.name), self.allowance)
                self.open_if_zip(file, level + 1)

    def open_if_zip(self, file: Path, level: int) -> None:
        """Replace a copied zip with a folder of its name."""
        if file.suffix.lower() != ".zip":
            return
        try:
            archive = open_zip(file)
        except InputError as error:
            self.notes.append(str(error))
            return
        with archive:
            self.copy_zip(archive, unused(file.with_suffix("")), level)
        file.unlink()
