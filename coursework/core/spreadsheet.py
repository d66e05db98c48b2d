"""CSV that a spreadsheet opens correctly, with every cell of text staying text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from coursework.core.errors import AnyPath
from coursework.core.files import write_text
from coursework.core.text import excerpt

Row = Iterable[str | int | float]

LONGEST_CELL = 32_000  # characters; Excel holds no more
BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as the system's code page
# Where a spreadsheet would see a formula begin. In many countries it starts a new cell at a ;
FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[=+@-])""")


def csv_line(row: Row) -> str:
    """One row, with no line end."""
    line = io.StringIO()
    cells = [harmless(cell) if isinstance(cell, str) else cell for cell in row]
    csv.writer(line, lineterminator="").writerow(cells)
    return line.getvalue()


def csv_text(rows: Iterable[Row]) -> str:
    """Everything in a CSV file."""
    return BYTE_ORDER_MARK + "".join(csv_line(row) + "\r\n" for row in rows)


def write_csv(path: AnyPath, rows: Iterable[Row]) -> None:
    write_text(path, csv_text(rows))


def harmless(cell: str) -> str:
    """Students choose their files' names and what they print, so neither may run as a formula."""
    return FORMULA.sub("'", excerpt(cell, LONGEST_CELL))
