"""Handing out an assignment: its task, its example files, and the code for one language."""

from __future__ import annotations

from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import reason
from coursework.core.text import count_of
from coursework.marking.assignment import load_assignment
from coursework.marking.terms import LANGUAGES


def starter_files(starter: Path, language: str) -> dict[Path, Path]:
    """Each file to hand out, by the name that it gets."""
    files = {}
    for source in sorted(starter.rglob("*")):
        parts = source.relative_to(starter).parts
        if parts[0] == language:
            parts = parts[1:]
        elif parts[0] in LANGUAGES:
            continue
        if source.is_file() and "__pycache__" not in parts:
            files[Path(*parts[:-1], source.name.removesuffix(".template"))] = source
    return files


def write_starter(app: str, folder: Path, language: str) -> str:
    """Write each file that is not there already, and say what was done."""
    written, kept = [], []
    for name, source in starter_files(load_assignment(app).starter, language).items():
        target = folder / name
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                kept.append(name.as_posix())
                continue
            with target.open("xb") as file:
                file.write(source.read_bytes())
        except OSError as error:
            raise InputError(
                f"The starter cannot be written: {reason(error)}.", target.parent
            ) from None
        written.append(name.as_posix())
    report = [f"Wrote {count_of(len(written), 'file')} in {folder}"]
    report += [f": {', '.join(written)}." if written else "."]
    if kept:
        report += [f" Left as they were: {', '.join(kept)}."]
    return "".join(report)
