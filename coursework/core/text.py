"""Small jobs on text that is meant for people."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


def count_of(count: int, noun: str, plural: str = "") -> str:
    """For example "1 line", "2 lines" or "3 tries"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def simplified(text: str) -> str:
    """Text without the differences that people do not mean: letter case and extra spaces."""
    return " ".join(text.casefold().split())


def excerpt(text: str, length: int = 40) -> str:
    """The start of a user's text, on one line and safe to show in a terminal."""
    start = text if len(text) <= length else text[: length - 1] + "…"
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in start)


def short_name(name: str) -> str:
    """A file's name, without its middle if it is long: similar names tend to differ at the end."""
    return excerpt(name if len(name) <= 28 else f"{name[:10]}…{name[-17:]}")


def closest(text: str, choices: Iterable[str]) -> str | None:
    """The choice that `text` is probably a misspelling of, if there is one."""
    spellings = {simplified(choice): choice for choice in choices}
    matches = difflib.get_close_matches(simplified(text[:80]), spellings, n=1, cutoff=0.7)
    return spellings[matches[0]] if matches else None
