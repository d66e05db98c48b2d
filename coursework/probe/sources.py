"""Source files in either language: reading them, and choosing among them."""

from __future__ import annotations

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.files import MIB
from coursework.probe.errors import BuildError

MOST_SOURCE = 5 * MIB  # bytes, in all of one submission's files

# Eclipse on Windows saves in the Western code page. Bytes that are not UTF-8 are read as that.
WESTERN = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
COPY_NUMBER = re.compile(r"(?:-\d+| ?\(\d+\)|(?: -)? copy(?: \d+)?)+$", re.IGNORECASE)
KEYBOARD = re.compile(r"System\s*\.\s*(in|console)\b|\binput\s*\(|\bstdin\b|\breadln\b")

STRINGS = r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|' + r"'(?:\\.|[^'\\\n])*'"
NOT_CODE = {
    "java": re.compile(rf"//.*|/\*[\s\S]*?\*/|{STRINGS}"),
    "python": re.compile(rf"#.*|'''[\s\S]*?'''|{STRINGS}"),
}


class Build(NamedTuple):
    folder: Path  # what the child loads from
    units: dict[str, str]  # each class or module that it can load, and the student's file for it
    sources: dict[str, str]
    errors: list[BuildError]
    mains: dict[str, str]  # each class or file that can be run, and the student's file for it
    notes: list[str]


def read_sources(top: Path, files: list[Path]) -> dict[str, str]:
    if sum(file.stat().st_size for file in files) > MOST_SOURCE:
        raise InputError(f"It has more than the limit of {MOST_SOURCE // MIB} MiB of source.")
    return {
        file.relative_to(top).as_posix(): (
            file.read_text("utf-8-sig", "surrogateescape").translate(WESTERN)
        )
        for file in files
    }


def without_comments(text: str, language: str) -> str:
    """Source with its comments and strings taken out, and every line where it was."""
    return NOT_CODE[language].sub(lambda match: " " + "\n" * match[0].count("\n"), text)


def first_name(file: str) -> str:
    """ "Queue" for a file that a browser or a course site has renamed "Queue (2).java"."""
    return COPY_NUMBER.sub("", PurePosixPath(file).stem)


def likeliest_first(build: Build, language: str) -> list[str]:
    """The main programs. The real one leads to the keyboard, and to more code than a stub does."""
    code = {file: without_comments(text, language) for file, text in build.sources.items()}
    words = {file: set(re.findall(r"\w+", text)) for file, text in code.items()}

    def promise(main: str) -> tuple[bool, bool, int]:
        used = [build.mains[main]]
        for file in used:  # which grows as we go
            used += [f for f in words if f not in used and first_name(f) in words[file]]
        texts = [code[file] for file in used]
        is_tester = "test" in main.lower()
        return any(map(KEYBOARD.search, texts)), not is_tester, sum(map(len, texts))

    return sorted(build.mains, key=promise, reverse=True)
