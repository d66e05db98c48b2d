"""A dialog with someone's whole program: what it prints before and after each answer."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from coursework.probe.errors import CodeError
from coursework.probe.probe import Probe

Files = Mapping[str, bytes]
Answers = Sequence[str | None]  # lines to type; None is the end of the input

PAUSE = re.compile(r"\b(sleep|a?wait|park\w*|select)\s*\(")
FOLDER = re.compile(r"""["'](?:\./)?((?:\w+/)+)(?:["']\s*\+|\{)""")  # as in "src/" + name
STOPS = {"hung": "at the time limit", "flooded": "at the output cap"}


class Dialog(NamedTuple):
    turns: list[str]  # what it printed at first, and then after each answer that it asked for
    waiting: bool  # for one more answer
    error: CodeError | None = None  # if it failed, which a program that is only slow has not
    stopped: str = ""  # if we stopped it, why: "at the time limit"

    @property
    def output(self) -> str:
        return "".join(self.turns)


def with_newlines(text: str) -> str:
    """A program's lines end as its system's do, or as its input's did."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


class Program(Protocol):
    def path_to(self, name: str) -> str:
        """What to type for one of the files."""

    def run(self, files: Files, answers: Answers) -> Dialog:
        """Start afresh with new copies of the files, and type each answer when it is asked for."""


class ProbedProgram(NamedTuple):
    """One of a submission's `mains`, run inside the probe's child."""

    probe: Probe
    main: str

    def path_to(self, name: str) -> str:
        return name

    def run(self, files: Files, answers: Answers) -> Dialog:
        folders = {"", *FOLDER.findall("\n".join(self.probe.submission.sources.values()))}
        copies = {folder + name: files[name] for folder in folders for name in files}
        turns = [self.probe.start(self.main, copies)]
        for answer in answers:
            if not turns[-1].waiting:
                break
            turns.append(self.probe.type(answer))
        _, waiting, error = turns[-1]
        stopped = STOPS.get(error.kind, "") if error else ""
        if error and error.kind == "hung" and self._was_pausing(error):
            error = None
        return Dialog([with_newlines(turn.output) for turn in turns], waiting, error, stopped)

    def _was_pausing(self, error: CodeError) -> bool:
        """The probe cuts the usual sleeps short, but a program can pause in other ways."""
        lines = self.probe.submission.sources.get(error.file, "").split("\n")
        return any(map(PAUSE.search, lines[error.line - 1 : error.line]))
