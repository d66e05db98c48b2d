"""Answering the requests that `probe/child.py` lists."""

from __future__ import annotations

import json
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from queue import SimpleQueue
from types import FrameType
from typing import Any, NoReturn

from coursework.probe.python_child import terminal
from coursework.probe.python_child.describe import describe_class, describe_functions
from coursework.probe.python_child.loader import Code
from coursework.probe.python_child.objects import Objects, RefusalError
from coursework.probe.python_child.terminal import MOST_OUTPUT, Interruption, Screen

Message = dict[str, Any]

MOST_LINES = 500_000  # that a traced call may run, before it is called endless
MOST_REFUSALS = 20  # of the keyboard, before code that catches everything is given up on


class Server:
    def __init__(self) -> None:
        # We keep the real pipes, and whatever else uses descriptors 0 and 1 gets nothing.
        self._input, self._output = open(os.dup(0), "rb"), open(os.dup(1), "wb")  # noqa: SIM115
        for descriptor in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
        self._lock = threading.RLock()
        self._requests: SimpleQueue[Message] = SimpleQueue()
        self._screen = Screen(lambda: self._give_up("flooded"))
        self._home = os.getcwd()
        self._code = Code(**json.loads(self._input.readline()))
        self._objects = Objects(self._code)
        self._is_conversing = False
        self._refusals = 0

    def serve(self) -> NoReturn:
        threading.Thread(target=self._listen, daemon=True).start()
        self._reply({})
        while True:
            request = self._requests.get()
            getattr(self, f"do_{request.pop('do')}")(**request)

    def _listen(self) -> None:
        for line in self._input:
            request = json.loads(line)
            if request["do"] == "stop":
                self._give_up("hung")
            self._requests.put(request)
        os._exit(0)

    def _reply(self, reply: Message) -> None:
        with self._lock:
            self._output.write(b"\x1e" + json.dumps(reply).encode() + b"\n")
            self._output.flush()

    def _give_up(self, kind: str) -> NoReturn:
        with self._lock:
            frame = sys._current_frames()[threading.main_thread().ident or 0]
            error = {"kind": kind, **self._place(reversed(list(traceback.walk_stack(frame))))}
            self._reply({"error": error, "output": self._screen.take(), "last": True})
            os._exit(0)

    def _place(self, stack: Iterable[tuple[FrameType, int]]) -> Message:
        """The innermost line of theirs in a stack, whose outermost call comes first."""
        place = {}
        for frame, line in stack:
            if file := self._code.files.get(frame.f_code.co_filename):
                place = {"file": file, "line": line or 0}
        return place

    def _describe(self, error: BaseException) -> Message:
        place = self._place(traceback.walk_tb(error.__traceback__))
        if isinstance(error, Interruption):
            return {"kind": error.args[0], **place}
        if isinstance(error, SystemExit):
            if isinstance(error.code, str):  # as in sys.exit("CRASH"), which Python prints
                self._screen.write(f"{error.code}\n".encode(errors="replace"))
            return {"kind": "exited", **place}
        try:
            message = str(error)[:1000]
        except Exception:
            message = ""
        return {"kind": "raised", "type": type(error).__name__, "message": message, **place}

    def _attempt(self, work: Callable[[], Message]) -> bool:
        """Run some of their code, reply with what came of it, and say whether it went well."""
        self._screen.room, self._refusals = MOST_OUTPUT, 0
        try:
            reply = work()
        except RefusalError as refusal:
            reply = {"refusal": str(refusal)}
        except BaseException as error:
            reply = {"error": self._describe(error)}
        self._reply({**reply, "output": self._screen.take()})
        return "error" not in reply and "refusal" not in reply

    def _next_line(self) -> str | None:
        if self._is_conversing:
            self._reply({"waiting": True, "output": self._screen.take()})
            request = self._requests.get()
            if request["do"] == "type":
                line: str | None = request["line"]
                return line
            self._is_conversing = False  # the run is abandoned
        self._refusals += 1
        if self._refusals > MOST_REFUSALS:
            self._give_up("asked")
        raise Interruption("asked")

    def _begin(self) -> None:
        os.chdir(self._home)
        terminal.connect(self._screen, self._next_line)

    def do_load(self, definitions_only: bool) -> None:
        def load() -> Message:
            self._code.load(definitions_only)
            self._objects = Objects(self._code)
            return {}

        self._begin()
        self._attempt(load)

    def do_contents(self) -> None:
        classes = self._objects.classes
        self._attempt(
            lambda: {
                "classes": [describe_class(name, cls, self._code) for name, cls in classes.items()],
                "functions": describe_functions(self._code),
                "errors": [self._describe(error) for error in self._code.errors],
            }
        )

    def do_calls(self, calls: list[Any]) -> None:
        all(map(self._call, calls))

    def _call(self, call: Any) -> bool:
        return self._attempt(lambda: {"value": self._objects.perform(*call)})

    def do_snapshot(self, limit: int) -> None:
        self._attempt(lambda: self._objects.heap.snapshot(self._objects.variables, [], limit))

    def do_trace(self, call: Any, limit: int, steps: int) -> None:
        files, objects = self._code.files, self._objects
        count = 0

        def watch(frame: FrameType, event: str, _: object) -> Any:
            nonlocal count
            if frame.f_code.co_filename not in files:
                return None
            if event in ("line", "return"):
                count += 1
                if count <= steps:
                    stack = [
                        f for f, _ in traceback.walk_stack(frame) if f.f_code.co_filename in files
                    ]
                    picture = objects.heap.snapshot(objects.variables, stack[::-1], limit)
                    step = files[frame.f_code.co_filename], frame.f_lineno, event
                    self._reply({"step": step, **picture})
                elif count > MOST_LINES:
                    raise Interruption("hung")
            return watch

        def traced() -> Message:
            sys.settrace(watch)
            try:
                return {"value": objects.perform(*call)}
            finally:
                sys.settrace(None)

        self._attempt(traced)

    def do_start(self, main: str) -> None:
        def run() -> Message:
            self._code.run_program(main)
            return {}

        self._begin()
        self._is_conversing = True
        self._attempt(run)
        self._is_conversing = False


def main() -> None:
    time.sleep = lambda seconds: None  # a program that animates its run has not hung
    Server().serve()
