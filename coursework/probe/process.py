"""Starting a program with limits, timing it fairly, and stopping everything that it started."""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.files import reason
from coursework.probe.errors import CannotTellError
from coursework.probe.scratch import NO_CONSOLE, REAPER, remove, scratch_folder
from coursework.probe.system import Family, Usage

TIME_LIMIT = 3.0  # seconds
LATER_HANGS = 3
LATER_SHARE = 0.2  # of a time limit for each, so that restarts too fit within two limits
SAMPLE = 0.2  # seconds between readings of a process's CPU time

INHERITED = ("PATH", "PATHEXT", "SYSTEMROOT", "COMSPEC", "JAVA_HOME", "LD_LIBRARY_PATH")
HOMES = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP")


def minimal_environment(home: Path) -> dict[str, str]:
    """Enough to run a program, with no display and none of the user's secrets."""
    return {
        **{name: os.environ[name] for name in INHERITED if name in os.environ},
        **dict.fromkeys(HOMES, str(home)),
        "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",  # or what it printed would be lost if it had to be stopped
        "PYTHONHASHSEED": "0",  # so that sets come out in the same order every time
    }


class Process:
    """A running program. It and its descendants die when it is closed, or when we do."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        *,
        environment: Mapping[str, str] | None = None,
        stdin: int = subprocess.PIPE,
        stdout: int = subprocess.PIPE,
        stderr: int = subprocess.STDOUT,
    ) -> None:
        self._home = scratch_folder()
        try:
            self.popen = subprocess.Popen(
                command,
                cwd=folder,
                env=minimal_environment(self._home) if environment is None else environment,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                start_new_session=True,  # its own process group; Windows ignores this
                creationflags=NO_CONSOLE,
            )
        except (OSError, ValueError) as error:
            remove(self._home)
            raise InputError(f"The program cannot be run: {reason(error)}.", command[0]) from None
        REAPER.tell("+", self.popen.pid)
        # A command of the user's own may be a JVM, which claims memory that it never uses.
        self._family: Family | None = Family(self.popen.pid, limit_memory=environment is None)

    def usage(self) -> Usage:
        return self._family.usage() if self._family else Usage()

    def kill(self) -> None:
        """Stop it, but leave the pipes open, so that its last words can be read."""
        family, self._family = self._family, None
        if family:
            family.kill()
            self.popen.kill()
            REAPER.tell("-", self.popen.pid)
            self.popen.wait()
            remove(self._home)

    def close(self) -> None:
        self.kill()
        for pipe in (self.popen.stdin, self.popen.stdout, self.popen.stderr):
            if pipe:
                with suppress(OSError):
                    pipe.close()

    def __enter__(self) -> Process:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Stopwatch:
    """The time that a process spends computing or asleep. Waiting for a core is not its fault."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._read_at = time.monotonic()
        self._cpu_seconds = process.usage().cpu_seconds
        self._seconds = 0.0

    def seconds(self) -> float:
        """The time since the stopwatch was made. Ask several times a second."""
        passed = time.monotonic() - self._read_at
        if passed >= SAMPLE:
            usage = self._process.usage()
            computed = max(0, usage.cpu_seconds - self._cpu_seconds)
            if computed or usage.runnable:
                self._seconds += min(computed, passed)  # a JVM computes on several cores at once
            else:
                self._seconds += min(passed, 2 * SAMPLE)  # any more, and we were held up too
            self._read_at += passed
            self._cpu_seconds = usage.cpu_seconds
        return self._seconds


class Patience:
    """One student's time limits, which stay under two in all, however often their code hangs."""

    def __init__(self, seconds: float = TIME_LIMIT) -> None:
        self._limits = [seconds] + [seconds * LATER_SHARE] * LATER_HANGS

    def limit(self) -> float:
        """The seconds that the next run may take."""
        if not self._limits:
            raise CannotTellError("the code had already been stopped too often for not finishing")
        return self._limits[0]

    def spend(self) -> None:
        """Note that a run reached its limit."""
        del self._limits[:1]
