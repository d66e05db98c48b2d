"""Scratch folders and child processes that never outlive us. See `reaper.py`."""

from __future__ import annotations

import atexit
import json
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # Windows would open one for each child


class Reaper:
    """Our end of the reaper, which starts when it is first needed."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._started: tuple[Path, subprocess.Popen[bytes]] | None = None

    def start(self) -> tuple[Path, subprocess.Popen[bytes]]:
        with self._lock:
            if self._started is None:
                root = Path(tempfile.mkdtemp(prefix="coursework-")).resolve()
                process = subprocess.Popen(
                    [sys.executable, "-I", "-S", Path(__file__).with_name("reaper.py")],
                    bufsize=0,
                    cwd=root.parent,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,  # out of reach of Ctrl+C and a closing terminal
                    creationflags=NO_CONSOLE,
                )
                self._started = root, process
                self.tell("+", str(root))
                atexit.register(process.communicate)
            return self._started

    def tell(self, sign: str, what: int | str) -> None:
        pipe = self.start()[1].stdin
        assert pipe
        with suppress(OSError, ValueError):  # it has gone, because we are ending
            pipe.write(f"{sign}{json.dumps(what)}\n".encode())


REAPER = Reaper()


def scratch_folder(parent: Path | None = None) -> Path:
    """A new, empty folder, which lasts until it is removed or we end."""
    if parent is not None:
        folder = Path(tempfile.mkdtemp(prefix="run-", dir=parent)).absolute()
        REAPER.tell("+", str(folder))
        return folder
    root = REAPER.start()[0]
    root.mkdir(mode=0o700, exist_ok=True)  # systems sweep their temporary folder now and then
    return Path(tempfile.mkdtemp(prefix="", dir=root))


def remove(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        REAPER.tell("-", str(folder))
