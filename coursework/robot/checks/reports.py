"""Marks as text, a line each, printed as they come: for reading, or for a spreadsheet."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from coursework.core.console import NEGATIVE_ANSWER, SUCCESS, print_result
from coursework.core.errors import InputError
from coursework.core.files import MIB, read_bytes
from coursework.core.spreadsheet import BYTE_ORDER_MARK, csv_line, write_csv
from coursework.core.text import excerpt
from coursework.marking.results import Result, Verdict, tally
from coursework.robot.checks.marks import Mark

LONGEST_NAME = 4096
VERDICT_WIDTH = max(len(verdict.value) for verdict in Verdict)


class Report:
    """Prints sentences, or CSV, or a table if the names that it is a table of are given."""

    def __init__(
        self, subject: str, as_csv: bool, csv_file: Path | None, table_of: Sequence[str] = ()
    ) -> None:
        self.headings = subject, "verdict", "reason"
        self.as_csv = as_csv
        self.csv_file = csv_file
        self.width = max(map(len, [subject, *table_of])) if table_of else 0
        self.marks: list[tuple[str, Mark]] = []
        if csv_file:
            refuse_other_work(csv_file, self.headings)

    def add(self, name: str, mark: Mark) -> None:
        if not self.marks and (self.as_csv or self.width):
            self._print(*(self.headings if self.as_csv else map(str.title, self.headings)))
        self.marks.append((name, mark))
        self._print(excerpt(name, LONGEST_NAME), mark.verdict.value, mark.reason)

    def _print(self, name: str, verdict: str, reason: str) -> None:
        if self.as_csv:
            print_result(csv_line((name, verdict, reason)))
        elif self.width:
            print_result(f"{name:{self.width}}  {verdict:{VERDICT_WIDTH}}  {reason}")
        else:
            print_result(f"{name}: {verdict}. {reason}")

    @property
    def tally(self) -> str:
        return tally(Result(mark.verdict) for _, mark in self.marks)

    def finish(self) -> int:
        """Write the CSV file, if one is wanted, and give the exit status."""
        if self.csv_file:
            rows = [(name, mark.verdict.value, mark.reason) for name, mark in self.marks]
            write_csv(self.csv_file, [self.headings, *rows])
        return SUCCESS if all(mark.is_right for _, mark in self.marks) else NEGATIVE_ANSWER


def refuse_other_work(path: Path, headings: Sequence[str]) -> None:
    """After `--csv-file *.txt`, the file to be replaced would be the first student's output."""
    if path.suffix.lower() != ".csv" and os.path.isfile(path) and path.stat().st_size:
        start = (BYTE_ORDER_MARK + csv_line(headings)).encode()
        if not read_bytes(path, 64 * MIB).startswith(start):
            raise InputError("This is not a CSV file, so it was left alone. Use a new name.", path)
