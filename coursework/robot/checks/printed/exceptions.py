"""Finding a Java or Python exception in what a program printed."""

from __future__ import annotations

import re
from pathlib import PureWindowsPath
from typing import NamedTuple

from coursework.core.text import excerpt

SEARCHED = 200_000  # characters at the end: room for the trace of a stack overflow
# Java prints the exception and then the calls, innermost first. Python does the opposite.
JAVA = re.compile(
    r"\b(?:[a-z]\w{0,40}\.){1,6}(?P<type>\w{0,80}(?:Exception|Error))\b(?:: (?P<message>.*))?"
    r"(?P<calls>(?:\n\tat .*)*)"
)
PYTHON = re.compile(
    r"Traceback \(most recent call last\):\n(?P<calls>(?:  .*\n){1,4000})"
    r"(?P<type>[\w.]+)(?:: (?P<message>.*))?"
)
JAVA_CALL = re.compile(r"^\tat (?!java\.|jdk\.|sun\.)[^(\n]*\(([^:\n]+):(\d{1,9})\)", re.MULTILINE)
PYTHON_CALL = re.compile(r'^  File "([^<"\n][^"\n]*)", line (\d{1,9})', re.MULTILINE)
PYTHON_LIBRARY = re.compile(r"[/\\](lib[/\\]python3[.\d]*|Lib)[/\\]")


class Thrown(NamedTuple):
    type: str
    message: str = ""
    file: str = ""  # with `line`, the innermost place in the student's own code
    line: int | None = None

    def __str__(self) -> str:
        message = f": {excerpt(self.message, 100)}" if self.message else ""
        place = f" ({excerpt(self.file, 60)}, line {self.line})" if self.file else ""
        return f"{excerpt(self.type, 60)}{message}{place}"


def last(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return max(pattern.finditer(text), key=lambda found: found.start(), default=None)


def last_exception(text: str) -> Thrown | None:
    text = text[-SEARCHED:]
    if found := last(PYTHON, text):
        calls = PYTHON_CALL.findall(found["calls"])[::-1]
        calls = [call for call in calls if not PYTHON_LIBRARY.search(call[0])]
    elif ("Exception" in text or "Error" in text) and (found := last(JAVA, text)):
        calls = JAVA_CALL.findall(found["calls"])
    else:
        return None
    thrown = Thrown(found["type"], found["message"] or "")
    if not calls:
        return thrown
    path, line = calls[0]
    # A Windows path may have either kind of slash, so this finds the name on any system.
    return thrown._replace(file=PureWindowsPath(path).name, line=int(line))
