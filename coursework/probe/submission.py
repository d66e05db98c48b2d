"""What someone handed in, as a scratch copy that is ready to run."""

from __future__ import annotations

import os
from pathlib import Path

from coursework.core.errors import AnyPath, InputError
from coursework.core.text import short_name
from coursework.probe import java, python
from coursework.probe.archive import unpack
from coursework.probe.process import Patience
from coursework.probe.scratch import remove, scratch_folder
from coursework.probe.sources import Build, likeliest_first, read_sources


class Submission:
    def __init__(self, scratch: Path, language: str, build: Build, notes: list[str]) -> None:
        self._scratch = scratch
        self.language = language
        self.folder = build.folder
        self.units = build.units
        self.sources = build.sources
        self.errors = build.errors
        self.mains = likeliest_first(build, language)
        self.notes = notes + build.notes
        self.patience = Patience()

    def close(self) -> None:
        remove(self._scratch)
        remove(self.folder)

    def __enter__(self) -> Submission:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_submission(path: AnyPath) -> Submission:
    """Copy a folder, zip or source file, find its language, and build it."""
    scratch = scratch_folder()
    try:
        copy = scratch / "files"
        notes = unpack(Path(path), copy)
        found = {"java": files_of(copy, ".java"), "python": files_of(copy, ".py")}
        language = max(found, key=lambda name: sum(file.stat().st_size for file in found[name]))
        files = found[language] or found["python"]
        if not files:
            raise InputError(no_source_in(copy), Path(path).name or path)
        if all(found.values()):
            notes.append(
                f"It has both Java and Python, and more {language.title()}, which is used."
            )
        # Names start where the code does, without the folders that it came wrapped in.
        top = Path(os.path.commonpath([file.parent for file in files]))
        if files is found["java"]:
            return Submission(scratch, "java", java.build(read_sources(top, files)), notes)
        if top != copy and (top / "__init__.py").exists():
            top = top.parent
        return Submission(scratch, "python", python.build(read_sources(top, files), top), notes)
    except BaseException:
        remove(scratch)
        raise


def no_source_in(folder: Path) -> str:
    names = sorted(short_name(file.name) for file in folder.rglob("*") if file.is_file())
    listed = ", ".join(names[:3]) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")
    return f"There is no Python or Java source in it{', only ' if names else ''}{listed}."


def files_of(folder: Path, suffix: str) -> list[Path]:
    return sorted(
        file for file in folder.rglob("*") if file.suffix.lower() == suffix and file.is_file()
    )
