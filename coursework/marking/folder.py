"""A folder of results. It knows which of its files are as they were written, and which are not.

marks.csv, summary.txt
marking.json                 what was marked, so that the folder can be reopened
students/NAME/               feedback.txt, output/, code/ and results.json
"""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.files import MIB, reason, write_bytes, write_text
from coursework.core.locks import take_lock
from coursework.core.records import Record, read_record
from coursework.core.spreadsheet import csv_text
from coursework.marking.assignment import Assignment
from coursework.marking.reports import RESULTS_FILE, Report, read_report
from coursework.marking.rows import Row, Student, row_of, sheet, summary
from coursework.probe.archive import is_litter

VERSION = 1
INDEX_FILE, MARKS_FILE, SUMMARY_FILE = "marking.json", "marks.csv", "summary.txt"
LOCK_FILE = ".marking.lock"
STUDENTS, FEEDBACK_FILE, CODE = "students", "feedback.txt", "code"


class Index(NamedTuple):
    app: str
    download: str
    seed: int
    students: Sequence[Student]
    strays: Sequence[str]
    written: Mapping[str, str]  # a digest of each file, by which an edit is noticed


class ResultsFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.index = read_index(path / INDEX_FILE) if (path / INDEX_FILE).is_file() else None

    def place_of(self, student: Student) -> Path:
        return self.path / STUDENTS / student.folder

    def report_of(self, student: Student) -> Report | None:
        try:
            return read_report(self.place_of(student))
        except InputError:  # not marked yet, or damaged and so to be marked again
            return None

    def rows(self, assignment: Assignment) -> list[Row]:
        students = self.index.students if self.index else ()
        return [row_for(assignment, each, self.report_of(each)) for each in students]

    def edited_tables(self) -> list[Path]:
        written = self.index.written if self.index else {}
        paths = (self.path / name for name in (MARKS_FILE, SUMMARY_FILE))
        return [path for path in paths if path.exists() and digest(path) != written.get(path.name)]

    def edited_files(self, student: Student, report: Report | None) -> list[Path]:
        """What a person has changed or added in a student's folder."""
        place, written = self.place_of(student), report.written if report else {}
        return [place / name for name, now in digests(place).items() if now != written.get(name)]

    def lock(self) -> int:
        """Make the folder, and keep other runs out until the descriptor is closed."""
        try:
            (self.path / STUDENTS).mkdir(parents=True, exist_ok=True)
            lock = take_lock(self.path / LOCK_FILE)
        except OSError as error:
            raise InputError(f"The folder cannot be made: {reason(error)}.", self.path) from None
        if lock is None:
            raise InputError("Another run is marking into this folder.", self.path)
        return lock

    def write_tables(self, assignment: Assignment, index: Index, rows: Sequence[Row]) -> None:
        texts = {
            MARKS_FILE: csv_text(sheet(assignment, rows)),
            SUMMARY_FILE: summary(assignment, rows, index.strays, index.seed),
        }
        for name, text in texts.items():
            write_bytes(self.path / name, text.encode("utf-8", "replace"))
        self.index = index._replace(written={name: digest(self.path / name) for name in texts})
        students = [student._asdict() for student in index.students]
        record = {"version": VERSION, **self.index._asdict(), "students": students}
        write_text(self.path / INDEX_FILE, json.dumps(record, indent=1) + "\n")


def row_for(assignment: Assignment, student: Student, report: Report | None) -> Row:
    if report is None or report.stamp != student.stamp:
        return Row(student)
    return row_of(assignment, student, report.results, report.notes)


def read_index(path: Path) -> Index:
    record = read_record(path, 16 * MIB, VERSION)
    students = [student_from(Record(each, path)) for each in record.get("students", list)]
    app, download = record.get("app", str), record.get("download", str)
    strays, written = record.get("strays", list), record.get("written", dict)
    return Index(app, download, record.get("seed", int), students, strays, written)


def student_from(record: Record) -> Student:
    folder, name, number, stamp = (record.get(key, str) for key in Student._fields[:4])
    return Student(folder, name, number, stamp, record.get("remarks", list))


def digests(folder: Path) -> dict[str, str]:
    found = {}
    for parent, _, names in os.walk(folder):
        for name in names:
            inside = Path(parent, name).relative_to(folder)
            if inside != Path(RESULTS_FILE) and not is_litter(Path(name)):
                found[inside.as_posix()] = digest(folder / inside)
    return found


def digest(path: Path) -> str:
    total = hashlib.blake2b(digest_size=8)
    try:
        with path.open("rb") as file:
            while block := file.read(MIB):
                total.update(block)
    except OSError:
        return "unreadable"  # so it counts as edited, and is left alone
    return total.hexdigest()
