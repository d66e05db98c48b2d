"""Test my code: the checks of one submission, shown as they finish."""

from __future__ import annotations

from collections import deque
from functools import partial
from pathlib import Path
from threading import Event, Thread

from coursework.core.text import count_of, short_name
from coursework.marking.feedback import LEFT_TO_A_PERSON, points_text
from coursework.marking.results import Result, tally
from coursework.marking.runner import Trial
from coursework.marking.terms import NOT_A_SANDBOX
from coursework.marking.view.faults import Buttons, Heading
from coursework.marking.view.results_window import POLL, ResultsWindow
from coursework.marking.view.table import MARKS, Cell, Column
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.desktop import Desktop
from coursework.ui.widgets.basic import set_visible

COLUMNS = (Column("Check", "text"), Column("Result", "number"))


class TrialWindow(ResultsWindow):
    NAME = "Test my code"
    HELP = "trial_help.txt"

    def __init__(self, desktop: Desktop, app: str) -> None:
        super().__init__(desktop, app)
        self.checks = self.assignment.checks(0)
        self.trial: Trial | None = None
        self.results: dict[str, Result] = {}
        self._position = 0
        self._stopped = Event()
        folder = UserAction("Choose a folder…", self._choose_folder, "Mod+o")
        file = UserAction("Choose a zip or file…", self._choose_file, "Mod+Shift+o")
        again = UserAction("Run again", self._run_again, "F5", when=self._has_code, once=True)
        stop = UserAction("Stop", self._stop, "Escape", when=lambda: self.is_running)
        self.add_menus([folder, file], ("Assignment", [again, stop]))
        button = partial(self.controls.button, self.buttons)
        self._first_buttons = [
            button(file, "Zip or file…"),
            button(folder, style="Primary.TButton"),
        ]
        self._later_buttons = [button(folder, "Folder…"), button(again, style="Primary.TButton")]
        self.add_buttons(*self._first_buttons, *self._later_buttons)
        self.status.hint.show("↑ ↓ choose a check · F5 runs them again after you save")
        self.show()

    @classmethod
    def open_for(cls, desktop: Desktop, app: str, code: Path | None) -> TrialWindow:
        """An app has one such window, which keeps to the code that was chosen in it."""
        mine = (w for w in desktop.windows if isinstance(w, cls) and w.assignment.app == app)
        window = next(mine, None) or cls(desktop, app)
        window.come_forward()
        if code := window.trial.path if window.trial else code:
            window.attempt(partial(window.test, code))
        return window

    @property
    def is_running(self) -> bool:
        return self.poller.is_running

    def test(self, code: Path) -> None:
        self._stop()
        self.trial, self.results, self._stopped = Trial(self.checks, code), {}, Event()
        finished: deque[tuple[str, Result]] = deque()
        worker = Thread(target=run, args=(self.trial, finished, self._stopped), daemon=True)
        worker.start()
        self._collect(worker, finished)

    def _collect(self, worker: Thread, finished: deque[tuple[str, Result]]) -> None:
        if worker.is_alive():
            go_on = partial(self._collect, worker, finished)
            self.poller.start(POLL, partial(self.attempt, go_on, True))
        while finished:
            name, self.results[name] = finished.popleft()

    def _stop(self) -> None:
        self._stopped.set()
        self.poller.cancel()

    def _has_code(self) -> bool:
        return self.trial is not None

    def _run_again(self) -> None:
        if self.trial:
            self.test(self.trial.path)

    def _choose_folder(self) -> None:
        if code := self.shell.choose_folder("Choose the folder that holds your code"):
            self.test(code)

    def _choose_file(self) -> None:
        if code := self.shell.choose_file_to_open("Choose your code", ".zip", ".py", ".java"):
            self.test(code)

    def destroy(self) -> None:
        self._stopped.set()
        super().destroy()

    @property
    def position(self) -> int:
        return self._position

    def choose(self, position: int) -> None:
        self._position = max(0, min(position, len(self.checks) - 1))
        self.faults.choose(self.checks[self._position].name)

    def buttons_for(self, name: str) -> Buttons:
        if not name or self.trial is None:
            return ()
        return self.ways_to_see(name, self.results[name], self.trial.path, self.trial.path.name)

    def show(self) -> None:
        subject = self.assignment.title
        if self.trial:
            subject += f" · {short_name(self.trial.path.name)}"
        self.show_title(subject)
        self.heading.show(subject)
        counts = f": {tally(self.results.values())}" if self.results else ""
        self.subheading.show(f"{count_of(len(self.checks), 'check')}{counts}")
        for button in self._first_buttons + self._later_buttons:
            set_visible(button, (button in self._later_buttons) == self._has_code())
        self.table.show(COLUMNS, len(self.checks), self._cells, self._position)
        check = self.checks[self._position]
        result = self.results.get(check.name)
        remark = result.reason if result and not result.cause else ""
        progress = len(self.results) / len(self.checks) if self.is_running else None
        self.show_footer(f"{check.name}: {check.description}. {remark}", progress)
        self.faults.show(self._heading(), self.results)
        super().show()

    def _cells(self, row: int) -> list[Cell]:
        check = self.checks[row]
        result = self.results.get(check.name)
        if result is None:
            return [Cell(check.description, "quiet" if self.trial else "text"), Cell()]
        return [Cell(check.description), MARKS[None if result.blocked_by else result.verdict]]

    def _heading(self) -> Heading:
        if self.trial is None:
            advice = f"Choose the folder, zip or file that you would hand in. {NOT_A_SANDBOX}"
            return Heading("Your code", "Python or Java", advice)
        who = " · ".join(filter(None, ["Your code", self.trial.language]))
        if len(self.results) < len(self.checks):
            return Heading(who, "Testing…" if self.is_running else "Stopped", NOT_A_SANDBOX)
        points = points_text(self.assignment.rubric.score(self.results))
        return Heading(who, points, LEFT_TO_A_PERSON, " ".join(self.trial.notes))


def run(trial: Trial, finished: deque[tuple[str, Result]], stopped: Event) -> None:
    for outcome in trial:
        if stopped.is_set():
            return
        finished.append(outcome)
