"""Saved games.

This teaches not to trust a file: it carries a version, every value is checked as it is taken out,
and a position that no game could reach is refused before the running game is touched.
"""

from __future__ import annotations

import json
import os
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import MIB, write_text
from coursework.core.geometry import Coordinate
from coursework.core.records import Record, as_written, read_record
from coursework.core.text import count_of
from coursework.daleks.game import HIGHEST_NUMBER, Game
from coursework.daleks.levels import dalek_count, points_up_to, speedy_count
from coursework.daleks.rules import (
    DALEK_POINTS,
    MOST_SAFE_TELEPORTS,
    SIZE,
    Outcome,
    Position,
    Rules,
)
from coursework.daleks.session import Session

SAVE_FILE = Path("daleks-save.json")  # the assignment asks for the current directory
VERSION = 1
HIGHEST_LEVEL = 1_000_000
MOST_TURNS = 1_000_000_000


def save(session: Session, path: Path = SAVE_FILE) -> None:
    write_game(session.game, path)
    session.mark_saved(path)


def restore(path: Path = SAVE_FILE) -> Session:
    session = Session(read_game(path))
    session.mark_saved(path)
    return session


def overwrite_warning(session: Session, path: Path = SAVE_FILE) -> str:
    """What saving would destroy, or "" if the file is absent or is this sitting's own."""
    if not os.path.exists(path):
        return ""
    try:
        there = read_game(path)
    except InputError as error:
        return f"{path.name} is not a game that can be restored. {error.cause}"
    if there == session.game or session.has_saved(there):
        return ""
    return (
        f"{path.name} holds a different game: number {there.number}, "
        f"at level {there.level:,} with {count_of(there.score, 'point')}."
    )


def write_game(game: Game, path: Path) -> None:
    fields = {
        "version": VERSION,
        "number": game.number,
        "rules": game.rules.value,
        "level": game.level,
        "score": game.score,
        "turns": game.turns,
        "last_stand": game.last_stand,
        "practice": game.practice,
        **position_fields(game.position),
    }
    # A line for each key: json's own indentation would give every row and column a line.
    lines = [f'  "{key}": {json.dumps(value)}' for key, value in fields.items()]
    write_text(path, "{\n" + ",\n".join(lines) + "\n}\n")


def position_fields(position: Position) -> dict[str, object]:
    return {
        "doctor": position.doctor,
        "daleks": sorted(position.daleks),
        "speedy": sorted(position.speedy),
        "wrecks": sorted(position.wrecks),
        "safe_teleports": position.safe_teleports,
    }


def read_game(path: Path) -> Game:
    record = read_record(path, MIB, VERSION)
    game = Game(
        number=record.get_between("number", 0, HIGHEST_NUMBER),
        rules=read_rules(record),
        position=read_position(record),
        level=record.get_between("level", 1, HIGHEST_LEVEL),
        score=record.get("score", int),
        turns=record.get_between("turns", 0, MOST_TURNS),
        last_stand=record.get("last_stand", bool),
        practice=record.get("practice", bool),
    )
    if cause := impossibility(game):
        record.fail(f"This game is impossible: {cause}.")
    return game


def read_rules(record: Record) -> Rules:
    name = record.get("rules", str)
    try:
        return Rules(name)
    except ValueError:
        record.fail(f'"rules" must be "full" or "base", not {as_written(name)}.')


def read_position(record: Record) -> Position:
    return Position(
        doctor=read_square(record, "doctor", record.get("doctor", list)),
        daleks=read_squares(record, "daleks"),
        speedy=read_squares(record, "speedy"),
        wrecks=read_squares(record, "wrecks"),
        safe_teleports=record.get_between("safe_teleports", 0, MOST_SAFE_TELEPORTS),
    )


def read_squares(record: Record, key: str) -> frozenset[Coordinate]:
    squares: set[Coordinate] = set()
    for value in record.get(key, list):
        square = read_square(record, key, value)
        if square in squares:
            record.fail(f'"{key}" has {square} twice.')
        squares.add(square)
    return frozenset(squares)


def read_square(record: Record, key: str, value: object) -> Coordinate:
    if not isinstance(value, list) or [type(part) for part in value] != [int, int]:
        record.fail(f'A square in "{key}" must be two whole numbers: [row, column].')
    square = Coordinate(*value)
    if not square.is_within(SIZE, SIZE):
        record.fail(f'"{key}" has {square}, but rows and columns go from 0 to {SIZE - 1}.')
    return square


def impossibility(game: Game) -> str:
    """Why play could never lead to this game, or ""."""
    position, level = game.position, game.level
    speedy = speedy_count(level, game.rules)
    ordinary = dalek_count(level) - speedy
    crashed = dalek_count(level) - position.daleks_left
    most_points = points_up_to(level, game.rules) - position.points_left
    pieces = [*position.daleks, *position.speedy, *position.wrecks]

    if len(set(pieces)) < len(pieces):
        return f"two pieces are on {max(pieces, key=pieces.count)}"
    if len(position.daleks) > ordinary:
        return f"level {level:,} has only {ordinary} magnets"
    if len(position.speedy) > speedy:
        return f"level {level:,} has {count_of(speedy, 'coil')} under these rules"
    if 2 * len(position.wrecks) > crashed:
        return "there are more clumps than the stuck magnets could leave"
    if not 0 <= game.score <= most_points or game.score % DALEK_POINTS:
        return f"the score must be a multiple of {DALEK_POINTS} from 0 to {most_points:,}"
    if game.rules is Rules.BASE and (position.safe_teleports or game.last_stand):
        return "the base rules have no safe teleports and no last stand"
    if game.last_stand and game.outcome is not Outcome.PLAYING:
        return "a last stand is under way on a level that is over"
    return ""
