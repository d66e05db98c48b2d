"""The one kind of error that a user can put right."""

from __future__ import annotations

from os import PathLike


class InputError(Exception):
    """Bad input, and where it is. The command line prints it and a window shows it."""

    def __init__(
        self,
        cause: str,
        file: str | PathLike[str] | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        self.cause = cause
        self.file = file
        self.line = line
        self.column = column
        place = [str(file or ""), line and f"line {line}", column and f"column {column}"]
        where = ", ".join(str(part) for part in place if part)
        super().__init__(f"{where}: {cause}" if where else cause)
