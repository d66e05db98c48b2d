"""A dialog with any command, in any language.

No system says in the same way that a program waits for input, and a silence proves nothing on a
busy machine. So we type only the first byte of a line. Once that has been read, the program has
printed its whole question, and it can do nothing until it gets the rest.
"""

from __future__ import annotations

import os
import select
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from coursework.core.files import MIB
from coursework.probe.dialog import STOPS, Answers, Dialog, Files, with_newlines
from coursework.probe.errors import CodeError
from coursework.probe.process import Process, Stopwatch
from coursework.probe.scratch import remove, scratch_folder

if sys.platform == "win32":
    import _winapi
    import msvcrt

OUTPUT_CAP = MIB
LONGEST_ANSWER = 4000  # bytes: what the smallest pipe holds, so that typing never blocks
ENDLESS_WORK = 5  # seconds of computing; a program that used less may be asleep or starting up
GLANCE = 0.002  # seconds between looks at the program

# Windows would give a program's output a code page that has no ■, and Python holds output back.
PYTHON_SETTINGS = {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"}
JAVA_SETTINGS = "-Dstdout.encoding=UTF-8 -Dsun.stdout.encoding=UTF-8"
JAVA_NOTICE = b"Picked up JAVA_TOOL_OPTIONS"  # the line that a JVM prints about them


class Keyboard:
    """A pipe that knows whether what was typed into it has been read."""

    def __init__(self) -> None:
        self.program_end, our_end = os.pipe()
        self._pipe = os.fdopen(our_end, "wb", buffering=0)
        self._flush: threading.Thread | None = None

    def type(self, keys: bytes) -> None:
        self._pipe.write(keys)
        if sys.platform == "win32":
            # Peeking would hang while the program is reading. A flush lasts until it has read.
            self._flush = threading.Thread(target=self._wait_until_read, daemon=True)
            self._flush.start()

    def _wait_until_read(self) -> None:
        with suppress(OSError):
            os.fsync(self._pipe.fileno())

    def end_input(self) -> None:
        self._pipe.close()

    def is_read(self, program_has_ended: bool) -> bool:
        if sys.platform == "win32":
            if program_has_ended:
                return not _winapi.PeekNamedPipe(msvcrt.get_osfhandle(self.program_end), 0)[0]
            return not (self._flush and self._flush.is_alive())
        return not select.select([self.program_end], [], [], 0)[0]

    def close(self) -> None:
        os.close(self.program_end)  # first, because that ends a flush
        if self._flush:
            self._flush.join()
        self._pipe.close()


class Typist:
    """Types into one running program. Passing a limit is a CodeError."""

    def __init__(self, process: Process, keyboard: Keyboard, screen: int, seconds: float) -> None:
        self.process = process
        self.keyboard = keyboard
        self.screen = screen
        self.seconds = seconds
        self.stopwatch = Stopwatch(process)
        self.asked_at: list[int] = []  # how much had been printed when each answer was asked for

    def answer(self, answers: Answers) -> bool:
        """Give the answers as they are asked for. Does the program then want one more?"""
        for answer in answers:
            if answer is None:
                self.asked_at.append(self.printed())
                self.keyboard.end_input()
                while self.is_running():
                    time.sleep(GLANCE)
                return False
            line = f"{answer}\n".encode()
            if not self.takes(line[:1]):
                return False
            self.asked_at.append(self.printed())
            if line[1:] and not self.takes(line[1:]):
                return False
        return self.takes(b" ")

    def takes(self, keys: bytes) -> bool:
        self.keyboard.type(keys)
        while self.is_running():
            if self.keyboard.is_read(program_has_ended=False):
                return True
            time.sleep(GLANCE)
        self.process.kill()  # and so anything that it left running
        return self.keyboard.is_read(program_has_ended=True)

    def has_worked_too_long(self) -> bool:
        return min(self.stopwatch.seconds(), self.process.usage().cpu_seconds) >= ENDLESS_WORK

    def printed(self) -> int:
        return os.fstat(self.screen).st_size

    def is_running(self) -> bool:
        has_ended = self.process.popen.poll() is not None
        if self.printed() > OUTPUT_CAP:
            raise CodeError("flooded")
        if not has_ended and self.stopwatch.seconds() >= self.seconds:
            raise CodeError("hung")
        return not has_ended


class CommandProgram:
    """The user's own command. It runs in their folder, with their environment and no shell."""

    def __init__(self, command: Sequence[str], seconds: float, files_folder: Path) -> None:
        self.command = command
        self.seconds = seconds
        self.files_folder = files_folder
        java_settings = f"{JAVA_SETTINGS} {os.environ.get('JAVA_TOOL_OPTIONS', '')}"
        self.environment = {**os.environ, **PYTHON_SETTINGS, "JAVA_TOOL_OPTIONS": java_settings}

    def path_to(self, name: str) -> str:
        """A relative path, because many programs put "./" before whatever is typed."""
        path = self.files_folder / name
        with suppress(ValueError):  # on Windows, there is no way from one drive to another
            path = Path(os.path.relpath(path))
        return path.as_posix()

    def run(self, files: Files, answers: Answers) -> Dialog:
        output, asked_at, ending = self._run(files, answers)
        for index in range(len(asked_at)):
            # An empty line is a single byte, so the program can act on it before we have looked.
            if answers[index] == "":
                asked_at[index] = len(self._run(files, answers[:index])[0])
        start = output.find(b"\n") + 1 if output.startswith(JAVA_NOTICE) else 0
        pieces = [output[max(i, start) : j] for i, j in pairwise([0, *asked_at, len(output)])]
        turns = [with_newlines(piece.decode(errors="replace")) for piece in pieces]
        return ending._replace(turns=turns)

    def _run(self, files: Files, answers: Answers) -> tuple[bytes, list[int], Dialog]:
        """The output, how much of it came before each answer, and how the program ended."""
        remove(self.files_folder)
        self.files_folder.mkdir(exist_ok=True)
        for name, content in files.items():
            (self.files_folder / name).write_bytes(content)

        # Output goes to a file, whose size says at any moment exactly how much has been printed.
        with scratch_file() as path, open(path, "ab") as screen, closing(Keyboard()) as keyboard:
            with Process(
                self.command,
                Path.cwd(),
                environment=self.environment,
                stdin=keyboard.program_end,
                stdout=screen.fileno(),
            ) as process:
                typist = Typist(process, keyboard, screen.fileno(), self.seconds)
                try:
                    ending = Dialog([], waiting=typist.answer(answers))
                except CodeError as limit:
                    is_fault = limit.kind == "flooded" or typist.has_worked_too_long()
                    ending = Dialog([], False, limit if is_fault else None, STOPS[limit.kind])
            with open(path, "rb") as printed:
                output = printed.read(OUTPUT_CAP)
        if len(output) == OUTPUT_CAP:
            output = output[: output.rfind(b"\n") + 1 or OUTPUT_CAP]
        return output, typist.asked_at, ending


@contextmanager
def scratch_file() -> Iterator[Path]:
    folder = scratch_folder()
    try:
        yield folder / "output.txt"
    finally:
        remove(folder)


@contextmanager
def command_program(command: Sequence[str], seconds: float) -> Iterator[CommandProgram]:
    """The files go inside the current folder if they can, so that their names are short."""
    try:
        folder = scratch_folder(Path.cwd())
    except OSError:
        folder = scratch_folder()
    try:
        yield CommandProgram(command, seconds, folder)
    finally:
        remove(folder)
