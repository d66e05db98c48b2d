"""Running a student's program once: typing its answers, and keeping what it prints."""

from __future__ import annotations

import os
import select
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import closing
from typing import NamedTuple

from coursework.robot.checks.process_tree import process_tree

OUTPUT_CAP = 256 * 1024  # bytes: about 2,000 of the assignment's boards
LONGEST_ANSWERS = 4000  # bytes: what the smallest pipe holds, so that typing never blocks
GLANCE = 0.01  # seconds between looks at the program
LAST_WORDS = 1  # seconds to wait for the end of the output, should something still hold the pipe


class Capture(NamedTuple):
    output: bytes
    stopped: str  # why we stopped the program, or "" if it ended by itself


class Keyboard:
    """Types a line only when the one before has been read, as a person would.

    Many Java programs make a new Scanner for each question, and the first Scanner would swallow
    all the answers if they came at once.
    """

    def __init__(self, answers: bytes) -> None:
        self.program_end, our_end = os.pipe()
        self._pipe = os.fdopen(our_end, "wb", buffering=0)
        self._lines = answers.splitlines(keepends=True)
        self._ready = True

    def type_if_ready(self) -> None:
        if not self._lines:
            self._pipe.close()
        elif self._has_unread_input():
            self._ready = False
        elif self._ready:
            self._pipe.write(self._lines.pop(0))
            self._ready = False
        else:
            self._ready = True  # wait one more glance, for the read in progress to return

    def _has_unread_input(self) -> bool:
        if sys.platform == "win32":  # where select does not work on pipes
            return False
        return bool(select.select([self.program_end], [], [], 0)[0])

    def close(self) -> None:
        self._pipe.close()
        os.close(self.program_end)


class Screen:
    """Collects output on a thread, because a pipe cannot be read with a time limit on Windows."""

    def __init__(self) -> None:
        self.output = bytearray()
        self._our_end, self.program_end = os.pipe()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def is_full(self) -> bool:
        return len(self.output) > OUTPUT_CAP

    def _read(self) -> None:
        with os.fdopen(self._our_end, "rb", buffering=0) as pipe:
            while not self.is_full and (piece := pipe.read(OUTPUT_CAP)):
                self.output += piece

    def close(self) -> None:
        os.close(self.program_end)
        self._reader.join(LAST_WORDS)


def run_program(command: Sequence[str], answers: bytes, seconds: float) -> Capture:
    """Run a command in the current folder, with no shell, and take both its output streams."""
    deadline = time.monotonic() + seconds
    with (
        closing(Keyboard(answers)) as keyboard,
        closing(Screen()) as screen,
        process_tree(command, keyboard.program_end, screen.program_end) as process,
    ):
        while process.poll() is None and not screen.is_full and time.monotonic() < deadline:
            keyboard.type_if_ready()
            time.sleep(GLANCE)
        is_running = process.poll() is None
    output = bytes(screen.output)
    if screen.is_full:
        whole_lines = output[: output.rfind(b"\n", 0, OUTPUT_CAP) + 1 or OUTPUT_CAP]
        return Capture(whole_lines, f"at the output cap of {OUTPUT_CAP // 1024} KiB")
    return Capture(output, f"at the time limit of {seconds:g} s" if is_running else "")
