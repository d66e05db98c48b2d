"""Getting a Java submission ready."""

from __future__ import annotations

from pathlib import Path

from coursework.probe.errors import NoJdkError
from coursework.probe.sources import Build


def build(sources: dict[str, str], scratch: Path) -> Build:
    raise NoJdkError


def child_command(folder: Path) -> list[str]:
    raise NoJdkError
