"""What a student's program printed, as the lines that a person would see in a terminal."""

from __future__ import annotations

import re
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import MIB
from coursework.core.text import excerpt

LARGEST_OUTPUT = 16 * MIB
MOST_LINES = 500_000
END_SHOWN = 160  # characters

# Colours and cursor movements, and the selector that makes a symbol an emoji.
INVISIBLE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]|\ufe0f")
# A stack trace names functions such as checkCrash, and in Python it quotes their source too.
STACK_FRAME = re.compile(r'^(?:\tat .*|  File ".*(?:\n    .*){0,3})', re.MULTILINE)


def text_of(output: bytes, file: Path | None = None) -> str:
    """Bytes that are not UTF-8 do no harm: boards and "crash" are the same in every code page."""
    if len(output) > LARGEST_OUTPUT:
        raise InputError(f"The output is over the limit of {LARGEST_OUTPUT // MIB} MiB.", file)
    text = output.decode("utf-8-sig", errors="replace").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MOST_LINES:
        raise InputError(f"The output is over the limit of {MOST_LINES:,} lines.", file)
    return text


def visible_lines(text: str) -> list[str]:
    text = STACK_FRAME.sub(lambda frame: "\n" * frame[0].count("\n"), text)
    return INVISIBLE.sub("", text).split("\n")


def is_text(output: bytes) -> bool:
    """A few zero bytes are a student's unset `char`. In UTF-16, every other byte is one."""
    return 3 * output.count(0) <= len(output)


def end_of(lines: list[str]) -> str:
    """A sentence that quotes the last few lines."""
    last = [line.strip() for line in lines if line.strip()][-4:]
    if not last:
        return "The output is empty."
    quoted = (f'"{excerpt(line, END_SHOWN if line is last[-1] else 60)}"' for line in last)
    return f"The output ends: {' / '.join(quoted)}"
