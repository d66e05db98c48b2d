"""The life of the process that holds someone's code: started on demand, replaced when it fails.

Both children take the same requests, one JSON object a line, and `do` says which:

    load      forget everything, and load the code afresh
    contents  describe the classes and functions
    calls     make calls, with a reply to each: a `value`, an `error` or a `refusal`
    trace     make one call, with a `step` before the reply for each line of Python
    snapshot  describe the objects
    start     run a main program, until it is `waiting` for the keyboard or has ended
    type      give it a line
    abandon   give up on a program that is waiting
    stop      say where the code has got to, and end; a child hears this even while it is busy
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.probe import java
from coursework.probe.channel import Channel, Message
from coursework.probe.errors import CannotTellError, CodeError
from coursework.probe.members import ClassInfo, Method, read_class, read_method
from coursework.probe.scratch import remove, scratch_folder
from coursework.probe.submission import Submission

TIME_TO_START = 30  # seconds
LAST_WORDS = 0.4  # seconds for a stuck child to say where it is

PROJECT = Path(__file__).parents[2]
SLASH = r"[\\/]{1,2}"

# The project comes last on the path, and the working folder not at all.
START_PYTHON = (
    "import sys; del sys.path[0]; sys.path.append(sys.argv[1]); "
    "from coursework.probe.python_child.server import main; main()"
)


class Contents(NamedTuple):
    classes: list[ClassInfo]
    functions: list[Method]
    errors: list[CodeError]


def our_paths(code: Path, scratch: Path) -> re.Pattern[str]:
    """Matches the folders that a child can see, with slashes of either kind, single or doubled."""

    def pattern(folder: Path) -> str:
        return SLASH.join(map(re.escape, re.split(SLASH, str(folder))))

    folders = [pattern(code), rf"{pattern(scratch)}{SLASH}\w+"]
    folders += map(pattern, (Path(os.__file__).parent, PROJECT))
    return re.compile(rf"(?:{'|'.join(folders)})(?:(?P<more>{SLASH})|\b)")


class Child:
    def __init__(self, submission: Submission, seconds: float | None) -> None:
        self._submission = submission
        self._seconds = seconds
        self._folder = scratch_folder()
        self._paths = our_paths(submission.folder, self._folder.parent)
        self._channel: Channel | None = None
        self._is_closed = False
        self._is_loaded = False
        self._is_waiting = False  # a program of theirs wants a line
        self._definitions_only = False

    def close(self) -> None:
        self._is_closed = True
        self._kill()
        remove(self._folder)

    def forget(self) -> None:
        """Have the code loaded afresh before it is next used."""
        self._is_loaded = False

    def contents(self) -> Contents:
        self.send({"do": "contents"})
        reply = self.receive(TIME_TO_START)
        if "error" in reply:
            raise CannotTellError(f"listing the classes {CodeError(**reply['error'])}")
        classes = [read_class(data) for data in reply["classes"]]
        if self._submission.language == "java":
            classes = [java.with_lines(c, self._submission.sources[c.file]) for c in classes]
        return Contents(
            classes,
            [read_method(data) for data in reply["functions"]],
            [CodeError(**data) for data in reply["errors"]],
        )

    def start_program(self, main: str, files: Mapping[str, bytes]) -> None:
        self._limit()
        channel = self._idle_channel()
        for old in self._folder.iterdir():
            with suppress(OSError):  # Windows keeps a file that an earlier run left open
                remove(old) if old.is_dir() else old.unlink()
        folders = [self._folder]
        if self._submission.language == "python":  # which may look beside its own file
            folders.append((self._submission.folder / main).parent)
        for name, content in files.items():
            for folder in folders:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        self._is_loaded = False
        channel.send({"do": "start", "main": main})

    def send(self, request: Message) -> None:
        self._limit()
        if request["do"] == "type":
            if not self._is_waiting:
                raise CannotTellError("the program is not waiting for the keyboard")
        elif not self._is_loaded:
            self._load()
        self._open_channel().send(request)

    def receive(self, seconds: float | None = None) -> Message:
        """The next reply. If the child hangs or dies, that becomes the reply's error."""
        channel = self._open_channel()
        try:
            reply = channel.receive(seconds or self._limit())
        except EOFError:
            self._open_channel()  # it is not their doing if we were closed
            reply = {"error": {"kind": "exited"}, "last": True}
        except TimeoutError:
            if self._seconds is None:
                self._submission.patience.spend()
            reply = self._last_words(channel)
        except BaseException:  # such as Ctrl+C: its late reply would answer the wrong request
            self._kill()
            raise
        self._hide_paths(reply, "output")
        for error in [reply.get("error", {}), *reply.get("errors", ())]:
            self._hide_paths(error, "message")
        self._is_waiting = "waiting" in reply
        if "last" in reply:
            self._kill()
        return reply

    def _hide_paths(self, message: Message, key: str) -> None:
        """What their code says is sent to students, who are not to see the marker's folders."""
        if message.get(key):
            message[key] = self._paths.sub(lambda path: "" if path["more"] else ".", message[key])

    @staticmethod
    def _last_words(channel: Channel) -> Message:
        channel.send({"do": "stop"})
        with suppress(EOFError, TimeoutError):
            while True:
                if "last" in (reply := channel.receive(LAST_WORDS)):
                    return reply
        return {"error": {"kind": "hung"}, "last": True}

    def _open_channel(self) -> Channel:
        channel = self._channel
        if channel is None or self._is_closed:
            self._kill()
            raise CannotTellError("the code was stopped")
        return channel

    def _limit(self) -> float:
        return self._seconds or self._submission.patience.limit()

    def _load(self) -> None:
        self._idle_channel().send({"do": "load", "definitions_only": self._definitions_only})
        reply = self.receive()
        if "error" not in reply:
            self._is_loaded = True
        elif self._definitions_only:
            raise CannotTellError(f"loading the code {CodeError(**reply['error'])}")
        else:  # a script that never ends may still have good classes
            self._definitions_only = True
            self._load()

    def _idle_channel(self) -> Channel:
        """A child that is running none of their code."""
        if self._is_waiting:
            channel = self._open_channel()
            channel.send({"do": "abandon"})
            try:
                if "last" in channel.receive(LAST_WORDS):
                    self._kill()
            except (EOFError, TimeoutError):
                self._kill()
            self._is_waiting = False
        if self._channel is None and not self._is_closed:
            self._channel = self._launch()
        return self._open_channel()

    def _launch(self) -> Channel:
        submission = self._submission
        if submission.language == "java":
            command = java.child_command()
        else:
            command = [sys.executable, "-c", START_PYTHON, str(PROJECT)]
        try:
            channel = Channel(command, self._folder)
        except InputError as error:
            raise CannotTellError(error.cause) from None
        channel.send({"folder": str(submission.folder), "units": submission.units})
        try:
            channel.receive(TIME_TO_START)
        except (EOFError, TimeoutError):
            channel.close()
            raise CannotTellError(f"{submission.language.title()} could not be started") from None
        return channel

    def _kill(self) -> None:
        channel, self._channel = self._channel, None
        if channel:
            channel.close()
        self._is_loaded = self._is_waiting = False
