"""What each system does in its own way: limiting a process, timing it, and killing its family."""

from __future__ import annotations

import ctypes
import os
import signal
import struct
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coursework.core.files import MIB

MOST_MEMORY = 1024 * MIB
LARGEST_FILE = 64 * MIB


class Usage(NamedTuple):
    cpu_seconds: float = 0
    runnable: bool = False  # it is running, or would be if a core or the disk were free


if sys.platform == "win32":
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    MAY_LIMIT_AND_TIME = 0x0501  # PROCESS_QUERY_INFORMATION | SET_QUOTA | TERMINATE
    ACCOUNTING, EXTENDED_LIMITS = 1, 9  # kinds of information about a job
    DIE_WITH_US = 0x2000  # JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
    LIMIT_MEMORY = 0x0100  # JOB_OBJECT_LIMIT_PROCESS_MEMORY
    # Where those flags and the memory limit lie in a JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
    LIMITS_LAYOUT = "<16xI92xQ24x" if sys.maxsize > 2**32 else "<16xI76xI12x"

    class Family:
        """A process and its descendants, held in a job object."""

        def __init__(self, pid: int, limit_memory: bool) -> None:
            self._job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
            self._process = ctypes.c_void_p(kernel.OpenProcess(MAY_LIMIT_AND_TIME, False, pid))
            limits = struct.pack(
                LIMITS_LAYOUT, DIE_WITH_US | LIMIT_MEMORY * limit_memory, MOST_MEMORY
            )
            kernel.SetInformationJobObject(self._job, EXTENDED_LIMITS, limits, len(limits))
            kernel.AssignProcessToJobObject(self._job, self._process)

        def usage(self) -> Usage:
            times = [ctypes.c_uint64() for _ in ("created", "ended", "kernel", "user")]
            kernel.GetProcessTimes(self._process, *map(ctypes.byref, times))
            # The job's account includes descendants, but Wine leaves it empty.
            job = (ctypes.c_uint64 * 6)()  # which begins with the user and kernel times
            kernel.QueryInformationJobObject(self._job, ACCOUNTING, job, ctypes.sizeof(job), None)
            return Usage(max(job[0] + job[1], times[2].value + times[3].value) / 10_000_000)

        def kill(self) -> None:
            kernel.TerminateJobObject(self._job, 1)
            kernel.CloseHandle(self._process)
            kernel.CloseHandle(self._job)

else:
    import resource

    class Family:
        """A process and its descendants, which share a process group."""

        def __init__(self, pid: int, limit_memory: bool) -> None:
            self._pid = pid
            if sys.platform == "linux":
                with suppress(OSError, ValueError):  # it has ended, or has a lower limit
                    resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))
                    if limit_memory:
                        resource.prlimit(pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

        def usage(self) -> Usage:
            try:
                return (usage_from_proc if sys.platform == "linux" else usage_from_ps)(self._pid)
            except (OSError, ValueError, IndexError):  # it has just ended
                return Usage()

        def kill(self) -> None:
            # The group may be gone already, which macOS reports as a lack of permission.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, signal.SIGKILL)

    def usage_from_proc(pid: int) -> Usage:
        """Linux's account of a process, and of those that it started: it may be only a script."""

        def status(folder: Path) -> list[bytes]:
            return (folder / "stat").read_bytes().rpartition(b")")[2].split()

        process = Path(f"/proc/{pid}")
        seconds = sum(map(int, status(process)[11:15])) / os.sysconf("SC_CLK_TCK")
        runnable = False
        for thread in (process / "task").iterdir():
            with suppress(OSError, IndexError):  # a thread can end at any time
                runnable |= status(thread)[0] in b"RD"
                for child in (thread / "children").read_bytes().split():
                    usage = usage_from_proc(int(child))
                    seconds += usage.cpu_seconds
                    runnable |= usage.runnable
        return Usage(seconds, runnable)

    def usage_from_ps(pid: int) -> Usage:
        command = ["ps", "-o", "state=", "-o", "time=", "-p", str(pid)]
        state, time = subprocess.run(command, capture_output=True, text=True).stdout.split()
        parts = reversed(time.split(":"))
        return Usage(sum(float(part) * 60**i for i, part in enumerate(parts)), state[0] in "RUD")
