"""The one kind of error that a user can put right."""

from __future__ import annotations

from os import PathLike

AnyPath = str | PathLike[str]


class InputError(Exception):
    """Bad input, and where it is. The command line prints it and a window shows it."""

    def __init__(
        self,
        cause: str,
        file: AnyPath | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        self.cause = cause
        self.file = file
        self.line = line
        self.column = column
        place = [str(file)] if file else []
        if line:
            place.append(f"line {line}")
        if column:
            place.append(f"column {column}")
        super().__init__(f"{', '.join(place)}: {cause}" if place else cause)
