"""The fewest moves in which this user has solved each puzzle, by the puzzle's name."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

from coursework.core.files import MIB, settings_folder, write_text
from coursework.core.locks import locked
from coursework.core.records import Record, read_record
from coursework.daleks.storage.saves import MOST_TURNS

VERSION = 1


def results_file() -> Path:
    return Path(settings_folder(), "puzzles.json")


def read_results(path: Path) -> dict[str, int]:
    if not os.path.exists(path):
        return {}
    best = Record(read_record(path, MIB, VERSION).get("best", dict), path)
    return {name: best.get_between(name, 1, MOST_TURNS) for name in best.fields}


def add_result(name: str, moves: int, path: Path) -> None:
    """The file is read afresh, so that what another copy of the game has solved is kept."""
    with suppress(OSError):  # taking the lock will fail too, and say why
        path.parent.mkdir(parents=True, exist_ok=True)
    with locked(path):
        best = read_results(path)
        if name not in best or moves < best[name]:
            fields = {"version": VERSION, "best": {**best, name: moves}}
            write_text(path, json.dumps(fields, indent=2) + "\n")
