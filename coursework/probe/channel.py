"""Talking to a child process in lines of JSON."""

from __future__ import annotations

import json
import subprocess
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from typing import Any

from coursework.core.files import MIB
from coursework.probe.process import Process, Stopwatch

Message = dict[str, Any]

LONGEST_LINE = 64 * MIB
GLANCE = 0.05  # seconds between looks at a busy child
MARK = b"\x1e"  # begins each reply, because a JVM may print warnings of its own


class Channel:
    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self._process = Process(command, folder, stderr=subprocess.DEVNULL)
        self._replies: Queue[Message | None] = Queue()
        # On a thread, because Windows cannot read a pipe with a time limit.
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        pipe = self._process.popen.stdout
        assert pipe
        with pipe:
            while line := pipe.readline(LONGEST_LINE):
                with suppress(ValueError):
                    self._replies.put(json.loads(line.partition(MARK)[2]))
        self._replies.put(None)

    def send(self, request: Message | str) -> None:
        pipe = self._process.popen.stdin
        assert pipe
        with suppress(OSError, ValueError):  # it has died, as `receive` will say
            pipe.write(json.dumps(request).encode() + b"\n")
            pipe.flush()

    def receive(self, seconds: float) -> Message:
        """The next reply. Raises TimeoutError, or EOFError if the child has ended."""
        stopwatch = None  # most replies come too soon to be worth timing
        while True:
            try:
                reply = self._replies.get(timeout=GLANCE)
            except Empty:
                stopwatch = stopwatch or Stopwatch(self._process)
                if stopwatch.seconds() >= seconds:
                    raise TimeoutError from None
            else:
                if reply is None:
                    self._replies.put(None)
                    raise EOFError
                return reply

    def close(self) -> None:
        self._process.kill()
        assert self._process.popen.stdin
        with suppress(OSError):
            self._process.popen.stdin.close()
