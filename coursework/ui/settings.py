"""The file of preferences. They are a convenience, so trouble with it never stops the program."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from typing import Any

from coursework.core.errors import InputError
from coursework.core.files import settings_folder, write_text
from coursework.core.locks import locked
from coursework.core.records import read_record
from coursework.ui.look.palettes import PALETTES
from coursework.ui.preferences import Settings

VERSION = 1
LARGEST_FILE = 64 * 1024
TEXT_SIZES = (80, 90, 100, 125, 150, 175, 200)


def settings_file() -> str:
    return os.path.join(settings_folder(), "settings.json")


def load_settings() -> Settings:
    """The saved settings. Any that is missing or damaged has its default."""
    default = Settings()
    try:
        saved = read_record(settings_file(), LARGEST_FILE, VERSION).fields
    except InputError:
        return default
    usable = {
        name: saved[name]
        for name, value in default._asdict().items()
        if type(saved.get(name)) is type(value)
    }
    settings = default._replace(**usable)
    return settings._replace(
        theme=settings.theme if settings.theme in PALETTES else default.theme,
        text_size=settings.text_size if settings.text_size in TEXT_SIZES else default.text_size,
    )


def save_changes(old: Settings, new: Settings) -> None:
    """Save only what differs, because another copy of the program may have changed the rest."""
    changes: dict[str, Any] = {
        name: value for name, value in new._asdict().items() if value != getattr(old, name)
    }
    with suppress(OSError, InputError):
        os.makedirs(settings_folder(), exist_ok=True)
        with locked(settings_file()):
            saved = load_settings()
            explained = " ".join(sorted({*saved.explained.split(), *new.explained.split()}))
            saved = saved._replace(**changes)._replace(explained=explained)
            text = json.dumps({"version": VERSION, **saved._asdict()}, indent=2)
            write_text(settings_file(), text + "\n")
