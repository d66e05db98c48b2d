"""Marks as text, a line each, printed as they come: for reading, or for a spreadsheet."""

from __future__ import annotations

import csv
import re
import sys
from collections.abc import Callable, Sequence

from coursework.core.text import excerpt
from coursework.robot.checks.marks import Mark, Verdict

Report = Callable[[str, Mark], None]  # prints the mark of the named file or case

LONGEST_NAME = 4096
VERDICT_WIDTH = max(len(verdict.value) for verdict in Verdict)
# Where a spreadsheet would see a formula begin. In many countries it starts a new cell at a ;
FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+@-])""")


def print_sentence(name: str, mark: Mark) -> None:
    print(f"{printable(name)}: {mark.verdict.value}. {mark.reason}", flush=True)


def start_table(names: Sequence[str]) -> Report:
    width = max(map(len, ["Case", *names]))

    def print_row(name: str, verdict: str, reason: str) -> None:
        print(f"{printable(name):{width}}  {verdict:{VERDICT_WIDTH}}  {reason}", flush=True)

    print_row("Case", "Verdict", "Reason")
    return lambda name, mark: print_row(name, mark.verdict.value, mark.reason)


def start_csv(subject: str) -> Report:
    writer = csv.writer(sys.stdout, lineterminator="\n")

    def print_row(name: str, mark: Mark) -> None:
        writer.writerow(map(harmless, (printable(name), mark.verdict.value, mark.reason)))

    writer.writerow((subject, "verdict", "reason"))
    return print_row


def printable(name: str) -> str:
    return excerpt(name, LONGEST_NAME)


def harmless(cell: str) -> str:
    """Students choose their files' names and what they print, so neither may run as a formula."""
    return FORMULA.sub("'", cell)
