"""Splitting a class's download into students, so that nobody is dropped or merged."""

from __future__ import annotations

import hashlib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePath, PurePosixPath
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.marking.names import Owner, count_people, owners_of, read_receipt
from coursework.marking.rows import Student
from coursework.marking.sources import Source, open_source
from coursework.probe.archive import Allowance, is_litter, portable, unpack
from coursework.probe.scratch import remove, scratch_folder

MOST_STUDENTS = 2000
LONGEST_NAME = 40  # characters of a name or an id in a folder's name, so that Windows can open it
SOURCE = (".py", ".java")
PROJECT_FOLDERS = {"src", "bin", "out", "lib", "test", "tests", "build", "target"}
NO_STUDENTS = (
    "No student was found. Give a Canvas, Blackboard or Moodle zip, or a folder that holds a"
    " folder or zip for each student."
)


class Handed(NamedTuple):
    """What one student handed in."""

    student: Student
    originals: dict[str, str]  # for each of their names in the download, the name that they gave


class Download:
    def __init__(self, path: Path) -> None:
        self._source = open_source(path)
        try:
            self.handed, self.strays = self._split(path)
        except InputError:
            self.close()
            raise

    def close(self) -> None:
        self._source.close()

    def _split(self, path: Path) -> tuple[list[Handed], list[str]]:
        files, folders, strays = unwrap(self._source)
        owners = owners_of(files, folders)
        groups: dict[str, dict[str, Owner]] = defaultdict(dict)
        for name in sorted(owners):
            groups[owners[name].key][name] = owners[name]
        if not groups:
            raise InputError(NO_STUDENTS, path)
        if len(groups) > MOST_STUDENTS:
            raise InputError(f"It has more than the limit of {MOST_STUDENTS:,} students.", path)
        strays += [name for name in files if name not in owners and not is_litter(PurePath(name))]
        handed = with_own_folders({key: self._handed(group) for key, group in groups.items()})
        handed.sort(key=lambda each: (in_order(each.student.name), each.student.folder))
        return handed, [*strays, *self._source.outside]

    def _handed(self, group: dict[str, Owner]) -> Handed:
        first = next(iter(group.values()))
        name, number = first.name, first.id
        if receipt := next((each for each in group if group[each].is_receipt), None):
            text = self._source.start_of(receipt).decode("utf-8-sig", "replace")
            name, number = read_receipt(text) or (name, number)
        remarks = ["Handed in late."] if any(owner.late for owner in group.values()) else []

        attempts = sorted({owner.attempt for owner in group.values()})
        work = {each: owner for each, owner in group.items() if not owner.is_receipt}
        # A last attempt may be only a comment or a report, which withdraws no code.
        coded = [o.attempt for o in work.values() if o.original.lower().endswith((*SOURCE, ".zip"))]
        attempt = max(coded or attempts)
        if len(attempts) > 1:
            remarks.append(f"Attempt {attempts.index(attempt) + 1} of {len(attempts)} was marked.")
        originals = {
            each: owner.original for each, owner in work.items() if owner.attempt == attempt
        }
        if sum(original.lower().endswith(".zip") for original in originals.values()) > 1:
            remarks.append("Several zips were marked together.")
        stamp = short_digest(repr([self._source.contents(each) for each in originals]))
        name = unicodedata.normalize("NFC", name.encode("utf-8", "replace").decode())
        return Handed(Student("", name, number, stamp, remarks), originals)

    def copy(self, handed: Handed, folder: Path) -> list[str]:
        """Put a student's files in a folder, with their zips opened. Says what was left out."""
        raw, allowance, notes = scratch_folder(), Allowance(), []
        try:
            for name, original in handed.originals.items():
                notes += self._source.copy(name, raw, original, allowance)
            notes += unpack(raw, folder)
        finally:
            remove(raw)
        if count_people([path.name for path in folder.rglob("*")]) > 1:
            raise InputError("This holds the work of several students. Mark it by itself.")
        return notes


def unwrap(source: Source) -> tuple[list[str], list[str], list[str]]:
    """The files and folders of a class, and the files outside any folder that only wraps it."""
    top = files, folders = visible(source.listing())
    inside = PurePosixPath()
    beside: list[str] = []
    owners = owners_of(files, folders)
    while len(folders) == len(owners) == 1 and not owners[folders[0]].id:
        inside, beside = inside / folders[0], beside + files
        files, folders = visible(source.listing(str(inside)))
        owners = owners_of(files, folders)
    # Or the class is of one, and these are the folders of that student's project.
    has_loose_code = any(name.endswith(SOURCE) and name not in owners for name in files)
    is_class = len(owners) > (2 if has_loose_code else 1) and PROJECT_FOLDERS.isdisjoint(folders)
    if not (is_class or any(owner.id for owner in owners.values())):
        return *top, []
    source.enter(str(inside))
    return files, folders, beside


def visible(listing: tuple[list[str], list[str]]) -> tuple[list[str], list[str]]:
    files, folders = listing
    files = [name for name in files if not name.startswith(".")]
    return files, [name for name in folders if not is_litter(PurePath(name, "file"))]


def with_own_folders(handed: dict[str, Handed]) -> list[Handed]:
    """Give each a folder, and an id too if their name alone would not say whose row it is."""
    folders = {key: folder_name(each.student) for key, each in handed.items()}
    uses = Counter(folder.casefold() for folder in folders.values())  # as Windows and macOS compare
    found = []
    for key, each in handed.items():
        student = each.student._replace(folder=folders[key])
        if uses[student.folder.casefold()] > 1:
            folder = f"{student.folder}-{short_digest(key)[:6]}"
            student = student._replace(folder=folder, id=student.id or key)
        found.append(each._replace(student=student))
    return found


def folder_name(student: Student) -> str:
    parts = dict.fromkeys(part[:LONGEST_NAME] for part in (student.name, student.id) if part)
    name = re.sub(r"[\s/\\]+", "_", "_".join(parts)).lstrip(".")
    return str(portable(PurePath(name or "student")))


def in_order(name: str) -> Sequence[str | int]:
    """A key that puts student2 before student10, and Émile among the Es."""
    pieces = re.split("([0-9]{1,18})", unicodedata.normalize("NFD", name.casefold()))
    return [int(piece) if number % 2 else piece for number, piece in enumerate(pieces)]


def short_digest(text: str) -> str:
    return hashlib.blake2b(text.encode("utf-8", "backslashreplace"), digest_size=8).hexdigest()
