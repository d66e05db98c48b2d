"""The user's preferences. The Desktop needs them sooner than settings.py can be loaded."""

from typing import NamedTuple


class Settings(NamedTuple):
    theme: str = "light"
    text_size: int = 100  # per cent
    sound: bool = True
    folder: str = ""  # where the file dialogs last were
    explained: str = ""  # a word for each thing that is explained only once, and has been
