"""Starting a program so that it, and everything that it starts, can be stopped together."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from coursework.core.errors import InputError
from coursework.core.files import reason

MAY_JOIN_A_JOB = 0x0101  # Windows' PROCESS_SET_QUOTA | PROCESS_TERMINATE


@contextmanager
def process_tree(
    command: Sequence[str], keyboard: int, screen: int
) -> Iterator[subprocess.Popen[bytes]]:
    """Run a command until the `with` block ends, however it ends: Ctrl+C is no exception."""
    # Python holds back what it prints to a pipe, and would lose it if it had to be stopped.
    environment = {**os.environ, "PYTHONUNBUFFERED": "1"}
    try:
        process = subprocess.Popen(
            command,
            stdin=keyboard,
            stdout=screen,
            stderr=screen,
            env=environment,
            start_new_session=True,  # its own process group; Windows ignores this
        )
    except (OSError, ValueError) as error:
        raise InputError(f"The program cannot be run: {reason(error)}.", command[0]) from None
    with ExitStack() as afterwards:  # which works from the last callback to the first
        afterwards.callback(process.wait)
        afterwards.callback(process.kill)
        afterwards.enter_context(family_of(process.pid))
        yield process


@contextmanager
def family_of(pid: int) -> Iterator[None]:
    """Kill a process and its descendants on leaving, even those whose parents have ended."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        process = ctypes.c_void_p(kernel.OpenProcess(MAY_JOIN_A_JOB, False, pid))
        try:
            kernel.AssignProcessToJobObject(job, process)
            yield
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(process)
            kernel.CloseHandle(job)
    else:
        try:
            yield
        finally:
            # The group may be gone already, which macOS reports as a lack of permission.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)
