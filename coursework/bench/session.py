"""The bench's state: the code, the calls made on it, and the step that is on show.

Whatever needs the child is done on another thread, in the order in which it was asked for.
Nothing here waits for it: `poll` takes up what has been finished.
"""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import chain, count
from typing import NamedTuple

from coursework.bench.codes import Code
from coursework.bench.kit import Kit
from coursework.bench.offers import Offer, call_from, statement_from
from coursework.bench.recording import NOTHING, Recording
from coursework.bench.runner import START, History, Runner
from coursework.bench.translation import translated
from coursework.probe.calls import Call
from coursework.probe.members import Parameter
from coursework.probe.snapshot import Ref, Snapshot

END = -1  # a call's last step


class Fault(NamedTuple):
    """Why a check failed, and the first call that went wrong."""

    calls: Sequence[Call]
    wrong: int
    cause: str
    details: str = ""


class Request(NamedTuple):
    history: Future[History]
    step: int  # of the call in focus, to show when it is done
    fault: Fault | None = None


class Session:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self.history: History | None = None  # None until some code has been loaded
        self.at = START  # the call on show
        self.step = 0  # of that call
        self.line_by_line = False  # a new call waits at its first line
        self.submission: Code | None = None
        self.fault: Fault | None = None
        self._asked: tuple[Code, Fault | None] = kit.codes[0], None  # even if it would not load
        self._is_closed = False
        self._target = ""
        self._requests: deque[Request] = deque()
        self._worker = ThreadPoolExecutor(1)
        self._runners: list[Runner] = []  # the one in use, and then one that is being opened

    # Code

    def choose(self, code: Code, fault: Fault | None = None) -> None:
        """Load some code, and make the same calls on it, or else those of a failed check."""
        self._asked = code, fault
        if code not in self.kit.codes:
            self.submission = code
        focus = None if self.is_working or self.history is None else self.at
        self._ask(partial(self._load, Runner(self.kit, code), fault, focus), fault=fault)

    def reload(self) -> None:
        code, fault = self._asked
        self.choose(code, None if self.history else fault)

    def start_again(self) -> None:
        self.fault = None
        self._ask(lambda: self._runners[0].replay(self._runners[0].history.main.opening[:1], 0))

    def close(self) -> None:
        """End the child at once, whatever it is doing."""
        self._is_closed = True
        self._requests.clear()
        self._worker.shutdown(wait=False, cancel_futures=True)
        for runner in list(self._runners):
            runner.close()

    def _load(self, new: Runner, fault: Fault | None, focus: int | None) -> History:
        """On the other thread. Code that will not load leaves the old code in use."""
        self._runners.append(new)
        old = self._runners[0]
        try:
            if self._is_closed:  # too soon for `close` to have known of this one
                new.close()
            new.open()
            main = new.history.main
            calls: Sequence[Call] = main.opening
            if fault is not None:
                calls, focus = fault.calls, fault.wrong
            elif old is not new and (old.history.main == main or has_calls_of_its_own(old.history)):
                calls = [translated(call, old.history.main, main) for call in old.history.calls]
            else:
                focus = None
            history = new.replay(calls, len(calls) - 1 if focus is None else focus)
        except BaseException:
            self._runners.pop().close()
            raise
        if old is not new:
            self._runners.pop(0).close()
        return history

    @property
    def is_python(self) -> bool:
        return self.history is not None and self.history.language == "python"

    # Calls

    @property
    def objects(self) -> list[str]:
        """The variables that hold an object of the main class."""
        name = self.history.main.info.name if self.history else ""
        return [variable for variable, kind in self._classes_held().items() if kind == name]

    def _classes_held(self) -> dict[str, str]:
        now = self._now
        return {
            variable: now.objects[value.id].type
            for variable, value in now.variables.items()
            if isinstance(value, Ref) and value.id in now.objects
        }

    @property
    def target(self) -> str:
        """The variable whose methods the buttons call, or "" if there is none."""
        objects = self.objects
        return self._target if self._target in objects else next(iter(objects), "")

    def aim_at(self, variable: str) -> None:
        self._target = variable

    def free_name(self) -> str:
        names = chain(self.kit.names, (f"{self.kit.names[0]}{number}" for number in count(2)))
        return next(name for name in names if name not in self._now.variables)

    def suggestions(self, offer: Offer) -> list[str]:
        calls = self.history.calls[: self.at + 1] if self.history else ()
        name = "" if offer.kind == "new" else offer.name
        times = sum((call.kind, call.name) == (offer.kind, name) for call in calls)
        held = self._classes_held()
        others = [variable for variable in held if offer.static or variable != self.target]

        def suggestion(parameter: Parameter) -> str:
            kinds = re.findall(r"\w+", parameter.type)
            fitting = [other for other in others if held[other].rpartition(".")[2] in kinds]
            return fitting[-1] if fitting else self.kit.suggest(parameter, times)

        return list(map(suggestion, offer.parameters))

    def call(self, offer: Offer, texts: Sequence[str] = (), into: str = "") -> None:
        assert self.history is not None
        target = self.history.main.info.name if offer.static else self.target
        self.make(call_from(offer, target, texts, self._now.variables, into.strip()))
        self._target = into.strip() or self._target

    def run(self, source: str) -> None:
        self.make(statement_from(source))

    def make(self, call: Call) -> None:
        """It follows the call on show, in place of any later ones."""
        after = None if self.is_working else self.at
        self._ask(lambda: self._runners[0].add(call, after), 0 if self.line_by_line else END)

    # Stepping

    @property
    def recording(self) -> Recording | None:
        return self.history.recordings[self.at] if self.history else None

    @property
    def last_call(self) -> int:
        return len(self.history.outcomes) - 1 if self.history else START

    @property
    def last_step(self) -> int:
        return len(self.recording.pictures) - 1 if self.recording else 0

    def can_step(self, way: int) -> bool:
        edge = (START, 0) if way < 0 else (self.last_call, self.last_step)
        return (self.at, self.step) != edge

    def step_line(self, way: int) -> None:
        if 0 <= self.step + way <= self.last_step:
            self.step += way
        else:
            self.go_to(self.at + way, 0 if way > 0 else END)

    def step_call(self, way: int) -> None:
        self.go_to(self.at if way > 0 and self.step < self.last_step else self.at + way)

    def go_to(self, index: int, step: int = END) -> None:
        if self.history is None or not START <= index <= self.last_call:
            return
        if index in self.history.recordings:
            self.at = index
            self.step = self.last_step if step == END else step
        elif not self.is_working:
            self._ask(partial(self._runners[0].replay, self.history.calls, index), step)

    def toggle_line_by_line(self) -> None:
        self.line_by_line = not self.line_by_line
        self.go_to(self.at, 0 if self.line_by_line else END)

    @property
    def _now(self) -> Snapshot:
        return self.recording.pictures[-1].now if self.recording else NOTHING

    # The other thread

    @property
    def is_working(self) -> bool:
        return bool(self._requests)

    @property
    def has_news(self) -> bool:
        return self.is_working and self._requests[0].history.done()

    def poll(self) -> None:
        """Take up what has been finished. Code that could not be loaded raises InputError."""
        while self.has_news:
            request = self._requests.popleft()
            old, new = self.history, request.history.result()
            self.history = new
            self.go_to(new.focus, request.step)
            self.fault = request.fault or (self.fault if old and self._still_fails(old) else None)

    def _still_fails(self, old: History) -> bool:
        """Once the calls or their results differ, the check's words may no longer be true."""
        new = self.history
        if new is None or self.fault is None:
            return False
        upto = slice(self.fault.wrong + 1)
        return (
            new.code == old.code
            and new.outcomes[upto] == old.outcomes[upto]
            and new.calls[upto] == old.calls[upto]
        )

    def _ask(
        self, work: Callable[[], History], step: int = END, fault: Fault | None = None
    ) -> None:
        self._requests.append(Request(self._worker.submit(work), step, fault))


def has_calls_of_its_own(history: History) -> bool:
    """If not, other code starts with its own opening calls, which are sure to suit it."""
    return history.calls != history.main.opening
