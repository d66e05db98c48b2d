"""Versioned JSON files, read so that every mistake in one becomes a clear InputError."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Any, NoReturn, TypeVar

from coursework.core.errors import AnyPath, InputError
from coursework.core.files import read_text
from coursework.core.text import closest, excerpt

Value = TypeVar("Value")

MOST_DIGITS = 18
KINDS: dict[type, str] = {
    int: "a whole number",
    str: "text in double quotes",
    bool: "true or false",
    list: "a list in [ ]",
    dict: "an object in { }",
}


class Record:
    """A JSON object whose values are checked as they are taken out.

    `subject` says what the object describes ("Room 245"), and begins every error about it.
    """

    def __init__(self, value: object, file: AnyPath | None, subject: str = "") -> None:
        self.file = file
        self.subject = subject
        if not isinstance(value, dict):
            self.fail(f"Expected {KINDS[dict]}, but found {as_written(value)}.")
        self.fields: dict[str, Any] = value

    def fail(self, cause: str) -> NoReturn:
        raise InputError(f"{self.subject}: {cause}" if self.subject else cause, self.file)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self.fields:
            if key not in keys:
                guess = closest(key, keys)
                advice = f'Did you mean "{guess}"?' if guess else f"Use {', '.join(keys)}."
                self.fail(f'"{excerpt(key)}" is not a known key. {advice}')

    def get(self, key: str, kind: type[Value], default: Value | None = None) -> Value:
        """The value of a key. It may be missing or null only if there is a default."""
        value = self.fields.get(key)
        if value is None and default is not None:
            return default
        if key not in self.fields:
            self.fail(f'"{key}" is missing.')
        if type(value) is not kind:  # not isinstance, to which true is a whole number
            self.fail(f'"{key}" must be {KINDS[kind]}, not {as_written(value)}.')
        return value

    def get_between(self, key: str, lowest: int, highest: int) -> int:
        number = self.get(key, int)
        if not lowest <= number <= highest:
            self.fail(f'"{key}" must be from {lowest:,} to {highest:,}, not {number:,}.')
        return number


def read_record(path: AnyPath, limit: int, version: int) -> Record:
    """The object in a JSON file whose "version" is at most the one that we write."""

    def whole_number(digits: str) -> int:
        if len(digits) > MOST_DIGITS:
            raise InputError(f"The number {excerpt(digits)} is too large.", path)
        return int(digits)

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key, value in pairs:
            if key in fields:  # JSON itself would silently keep the last
                start = f'"{excerpt(pairs[0][0])}": {as_written(pairs[0][1])}'
                raise InputError(f'"{excerpt(key)}" is written twice in {{{start}, …}}.', path)
            fields[key] = value
        return fields

    try:
        text = read_text(path, limit)
        value = json.loads(text, parse_int=whole_number, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cause = f"This is not valid JSON: {error.msg.removesuffix(' at')}."
        raise InputError(cause, path, error.lineno, error.colno) from None
    except RecursionError:
        raise InputError("The brackets are nested too deeply.", path) from None

    record = Record(value, path)
    if record.get("version", int) > version:
        record.fail("A newer Coursework wrote this file. Upgrade Coursework to open it.")
    if record.get("version", int) < 1:
        record.fail(f'"version" must be {version}.')
    return record


def as_written(value: object) -> str:
    """A JSON value, short enough to quote in an error."""
    if isinstance(value, (list, dict)):
        return KINDS[type(value)]
    return excerpt(json.dumps(value, ensure_ascii=False))
