"""The ten best scores.

To change the list, lock it, read it afresh and write it back. Writing a list that was read earlier
would wipe out whatever another copy of the game has added since.
"""

from __future__ import annotations

import json
import os
import unicodedata
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.files import MIB, write_text
from coursework.core.locks import locked
from coursework.core.records import Record, read_record
from coursework.core.text import simplified
from coursework.daleks.game import HIGHEST_NUMBER, Game
from coursework.daleks.levels import HIGHEST_LEVEL
from coursework.daleks.rules import Rules
from coursework.daleks.storage.saves import points_up_to

SCORES_FILE = Path("daleks-scores.json")  # the assignment asks for the current directory
VERSION = 1
PLACES = 10
LONGEST_NAME = 24
JOINERS = "\u200c\u200d"  # invisible, but part of the spelling in Persian and in Indian scripts


class HighScore(NamedTuple):
    name: str
    score: int
    level: int
    number: int  # the game's number


def counts(game: Game) -> bool:
    """Is this the kind of game that goes on the list?"""
    return game.rules is Rules.FULL and not game.practice and game.score > 0


def earns_place(game: Game, entries: list[HighScore]) -> bool:
    """A score that only equals the tenth does not push it out."""
    return counts(game) and (len(entries) < PLACES or game.score > entries[-1].score)


def add_score(
    name: str, game: Game, restored_from: Game | None = None, path: Path = SCORES_FILE
) -> int | None:
    """Put a game on the list, and return its place, counted from 1.

    None means that it has no place after all: the name already has a better score for this game
    number, or another copy of the game has filled the list in the meantime.
    """
    entry = HighScore(checked_name(name), game.score, game.level, game.number)
    if not counts(game):
        return None
    with locked(path):
        entries = read_scores(path)
        if restored_from is not None:
            check_not_listed(entry.name, restored_from, entries)
        entries = best_of([*entries, entry])
        if entry not in entries:
            return None
        write_scores(entries, path)
    return entries.index(entry) + 1


def check_not_listed(name: str, saved: Game, entries: list[HighScore]) -> None:
    """One save could fill the list, if it were restored and finished under ten names."""
    names = [
        entry.name
        for entry in entries
        if entry.number == saved.number and entry.score >= saved.score
    ]
    if names and simplified(name) not in map(simplified, names):
        raise InputError(
            f"Game {saved.number} is already on the list, under {names[0]}. "
            "A restored game can improve that score, but cannot be listed under another name."
        )


def best_of(entries: Iterable[HighScore]) -> list[HighScore]:
    """The best ten, with one for each name and game number. Of equals, the earlier is first."""
    best: dict[tuple[str, int], HighScore] = {}
    for entry in sorted(entries, key=lambda entry: -entry.score):
        best.setdefault((simplified(entry.name), entry.number), entry)
    return list(best.values())[:PLACES]


def checked_name(text: str) -> str:
    """A name without its extra spaces, or an InputError that says what is wrong with it."""
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    letters = [letter for letter in name if letter not in JOINERS + " "]
    if not letters:
        raise InputError("A name cannot be blank.")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A name can have at most {LONGEST_NAME} characters.")
    # Not str.isprintable, which would let an older Python reject a letter that a newer one wrote.
    if any(unicodedata.category(letter) in ("Cc", "Cf", "Cs") for letter in letters):
        raise InputError("A name can have only printable characters.")
    return name


def read_scores(path: Path = SCORES_FILE) -> list[HighScore]:
    """The list, best first. It is empty if there is no file yet."""
    if not os.path.exists(path):
        return []
    values = read_record(path, MIB, VERSION).get("scores", list)
    records = (Record(value, path, f"Score {place}") for place, value in enumerate(values, 1))
    return best_of(map(read_entry, records))


def read_entry(record: Record) -> HighScore:
    text = record.get("name", str)
    try:
        name = checked_name(text)
    except InputError as error:
        record.fail(error.cause)
    level = record.get_between("level", 1, HIGHEST_LEVEL)
    score = record.get_between("score", 1, points_up_to(level, Rules.FULL))
    return HighScore(name, score, level, record.get_between("number", 0, HIGHEST_NUMBER))


def write_scores(entries: list[HighScore], path: Path) -> None:
    fields = {"version": VERSION, "scores": [entry._asdict() for entry in entries]}
    write_text(path, json.dumps(fields, ensure_ascii=False, indent=2) + "\n", shared=True)


def set_aside(path: Path = SCORES_FILE) -> Path | None:
    """Rename a list that cannot be read, so that a new one can start, and return its new name.

    A list that can be read is left alone: another copy of the game may have started afresh first.
    """
    with locked(path):
        try:
            read_scores(path)
        except InputError:
            names = (path.with_stem(f"{path.stem}-old-{number}") for number in count(1))
            return path.rename(next(name for name in names if not os.path.lexists(name)))
    return None
