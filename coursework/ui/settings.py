"""The user's preferences. They are a convenience, so trouble with them never stops the program."""

from __future__ import annotations

import os
import sys
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.ui.look.palettes import PALETTES

VERSION = 1
LARGEST_FILE = 64 * 1024
TEXT_SIZES = (80, 90, 100, 125, 150, 175, 200)


class Settings(NamedTuple):
    theme: str = "light"
    text_size: int = 100  # per cent
    sound: bool = True
    folder: str = ""  # where the file dialogs last were


def settings_file() -> str:
    if sys.platform == "win32":
        folder = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        folder = "~/Library/Application Support"
    else:
        folder = os.environ.get("XDG_CONFIG_HOME") or "~/.config"
    return os.path.join(os.path.expanduser(folder), "coursework", "settings.json")


def load_settings() -> Settings:
    """The saved settings. Any that is missing or damaged has its default."""
    default = Settings()
    if not os.path.exists(settings_file()):
        return default

    from coursework.core.records import read_record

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


def save_settings(settings: Settings) -> None:
    import json
    from contextlib import suppress

    from coursework.core.files import write_text

    path = settings_file()
    with suppress(OSError, InputError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        write_text(path, json.dumps({"version": VERSION, **settings._asdict()}, indent=2) + "\n")
