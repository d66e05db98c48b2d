"""Finding a student's two classes, and making and reading their objects."""

from __future__ import annotations

import re
from collections.abc import Sequence

from coursework.core.geometry import Coordinate
from coursework.marking.checks import CannotTell, Work, Wrong
from coursework.probe.calls import show
from coursework.probe.errors import CannotTellError
from coursework.probe.members import ClassInfo
from coursework.probe.probe import Remote

PLAYER = ("Doctor", "Hex", "Player")
CHASER = ("Dalek", "Magnet", "Chaser")
CRASH = ("crash", "stick")
CRASHED = ("crashed", "has crashed", "is crashed", "stuck")
ROW, COLUMN = ("row",), ("col", "column")


def find_class(work: Work, names: Sequence[str]) -> ClassInfo:
    try:
        return work.probe.find_class(*names)
    except CannotTellError:
        blame_the_build(work, rf"class\s+({'|'.join(names)})\b")
        raise


def blame_the_build(work: Work, declaration: str) -> None:
    """Something was not found. Say so if it is there, but does not compile."""
    sources, errors = work.submission.sources, work.submission.errors
    files = {name for name in sources if re.search(declaration, sources[name], re.IGNORECASE)}
    if files and errors:
        file, line, message = min(errors, key=lambda error: error.file not in files)
        # A missing name may be a class that the course supplies, such as its Board.
        is_missing = "cannot find symbol" in message.lower() or "does not exist" in message
        finding = Wrong if file in files and not is_missing else CannotTell
        raise finding("the code does not build", happened=message, file=file, line=line)


def place(work: Work, names: Sequence[str], square: Coordinate) -> Remote:
    """Construct a piece, and see that it knows where it is."""
    piece = work.probe.new(find_class(work, names), *square)
    found = square_of(piece)
    if found == square:
        return piece
    firsts = [
        each.parameters[0].name.lower() for each in piece.info.constructors if each.parameters
    ]
    if found == square[::-1] and any("col" in name or name == "x" for name in firsts):
        raise CannotTell("the constructor takes the column before the row")
    raise Wrong(
        f"a new {names[0]} is not where it was put",
        did=f"{piece.info.simple_name}({square.row}, {square.col})",
        expected=str(square),
        happened=described(work, found),
        likely="The constructor must keep its row and column, and each getter return its own.",
        file=piece.info.file,
    )


def square_of(piece: Remote) -> Coordinate:
    """It holds whatever their getters gave, which need not be numbers."""
    info = piece.info
    if not (info.getter(ROW) or info.field(ROW)) and (info.getter("x") or info.field("x")):
        # The rules treat rows and columns alike, so x can stand for whichever comes first.
        names = [each.name for made in info.constructors for each in made.parameters]
        first, second = "yx" if names[:1] == ["y"] else "xy"
        return Coordinate(piece.get(first), piece.get(second))
    return Coordinate(piece.get(ROW), piece.get(COLUMN))


def described(work: Work, square: Coordinate) -> str:
    row, col = (show(part, work.submission.language) for part in square)
    return f"row {row}, column {col}"


def line_of(piece: Remote, names: tuple[str, ...]) -> int | None:
    method = piece.info.method(names)
    return method.line or None if method else None
