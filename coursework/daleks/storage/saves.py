"""Saved games. One that no play could reach is refused before the running game is touched."""

from __future__ import annotations

import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from coursework.core.documents import Document
from coursework.core.errors import InputError
from coursework.core.files import MIB
from coursework.core.geometry import Coordinate
from coursework.core.records import Record, as_written, read_record
from coursework.core.text import count_of
from coursework.daleks.game import (
    DALEK_POINTS,
    HIGHEST_NUMBER,
    SPEEDY_POINTS,
    Game,
    points_left,
)  # fmt: skip
from coursework.daleks.levels import HARDEST_LEVEL, HIGHEST_LEVEL, dalek_count, speedy_count
from coursework.daleks.rules import MOST_SAFE_TELEPORTS, SIZE, Outcome, Position, Rules

SAVE_FILE = Path("daleks-save.json")  # the assignment asks for the current directory
VERSION = 1
MOST_TURNS = 1_000_000_000


class GameDocument(Document[Game]):
    """Save always writes to SAVE_FILE, and copies can be anywhere."""

    def __init__(self, current: Callable[[], Game], path: Path | None) -> None:
        super().__init__("game", SAVE_FILE.name, current, game_text, current(), path)
        # What this sitting last wrote to each file, or read from it.
        self._files = {} if path is None else {path: current()}

    @property
    def name(self) -> str:
        return f"daleks-{self.current().number}.json"

    @property
    def place(self) -> Path:
        return SAVE_FILE

    @property
    def is_unsaved(self) -> bool:
        """Would leaving now lose a game that has begun and can go on?"""
        game = self.current()
        if game.turns == 0 or game.outcome is Outcome.CAPTURED:
            return False
        for path, saved in self._files.items():
            with suppress(InputError):  # the file has been deleted or damaged since
                # Asking for a hint changes the practice flag, but is no progress.
                if saved._replace(practice=game.practice) == game and read_game(path) == saved:
                    return False
        return True

    is_changed = is_unsaved

    def replace_warning(self) -> str:
        if not os.path.exists(SAVE_FILE):
            return ""
        try:
            there = read_game(SAVE_FILE)
        except InputError as error:
            return f"It is not a game that can be restored. {error.cause}"
        if there == self.current() or there in self._files.values():
            return ""
        return (
            f"It holds a different game: number {there.number}, "
            f"at level {there.level:,} with {count_of(there.score, 'point')}."
        )

    def save(self, path: Path) -> None:
        super().save(path)
        self._files[path] = self.current()


def game_text(game: Game) -> str:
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
    return "{\n" + ",\n".join(lines) + "\n}\n"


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
    most_points = points_up_to(level, game.rules) - points_left(position)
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


def points_up_to(level: int, rules: Rules) -> int:
    """The score of a player who has just cleared this level."""

    def points_of(each: int) -> int:
        coils = speedy_count(each, rules)
        return DALEK_POINTS * (dalek_count(each) - coils) + SPEEDY_POINTS * coils

    growing = sum(map(points_of, range(1, min(level, HARDEST_LEVEL) + 1)))
    return growing + max(0, level - HARDEST_LEVEL) * points_of(HARDEST_LEVEL)
