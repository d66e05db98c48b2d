"""The bench's window: buttons that make calls, the objects, and the code."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from tkinter import ttk
from typing import Any, ClassVar

from coursework.bench.codes import Code
from coursework.bench.demos import Cue
from coursework.bench.kit import Kit
from coursework.bench.narration import caption
from coursework.bench.session import Fault, Session
from coursework.bench.view.call_bar import ArgumentForm, CallBar
from coursework.bench.view.call_list import CallList
from coursework.bench.view.diagram import DiagramView
from coursework.bench.view.step_bar import StepBar
from coursework.core.errors import InputError
from coursework.core.jobs import in_background
from coursework.core.scenes import Scene
from coursework.grid.export.action import save_picture_action
from coursework.probe.calls import Call
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.demo_window import DemoWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.widgets.basic import set_visible
from coursework.ui.widgets.source_view import SourceView

POLL = 4  # milliseconds between looks at the child's work, while it has some
PATIENCE = 50  # looks, after which the status line says that it is still running
HINT = "↑ ↓ a call · F5 reloads"


class BenchWindow(DemoWindow):
    """An app gives it a KIT and its DEMOS."""

    NAME = "Bench"
    SIZE = (60, 42)
    SMALLEST = (42, 30)
    SHARES = (1, 1)  # of the height, for the diagram and for the code
    KIT: ClassVar[Kit]

    def __init__(
        self,
        desktop: Desktop,
        submission: Path | None = None,
        fault: Fault | None = None,
        who: str = "",
    ) -> None:
        super().__init__(desktop)
        self.session = session = Session(self.KIT)
        self._timer = self.shell.timer()
        self._looks = 0
        self._code: Code | None = None
        if submission is None:
            session.reload()
        else:
            session.choose(Code.of(submission, who), fault)

        code_items = self._code_items()
        self._build(code_items)
        again = UserAction(
            "Start again", session.start_again, "Mod+n", when=lambda: session.history is not None
        )
        code = UserAction(
            "Show the code", lambda: self._show_code(not self._has_code_shown), "c",
            checked=lambda: self._has_code_shown,
        )  # fmt: skip
        prompt = UserAction(
            "Type Python", self._type_python, "Mod+l", when=lambda: session.is_python
        )
        self.add_menus(
            [again, save_picture_action(self.shell, self.diagram.canvas, "diagram")],
            ("Code", [*code_items, SEPARATOR, code, prompt]),
            ("Step", self.steps.menu_items),
            self.demos_menu(),
        )
        self.show()

    @classmethod
    def show_check(cls, desktop: Desktop, submission: Path, result: Any, who: str) -> BenchWindow:
        """A bench of its own for a failed check, whose `replay` has the calls that it made."""
        try:
            calls = [Call(**call) for call in result.replay.data["calls"]]
            wrong = range(len(calls))[result.replay.data["wrong"]]
        except (LookupError, TypeError):  # the results were stored, and have been damaged
            raise InputError("The calls of this check cannot be read.") from None
        details = (line for line in result.sentences if not line.startswith("Did:"))
        fault = Fault(calls, wrong, result.cause, "\n".join(details))
        return cls(desktop, submission, fault, who)

    def play_demo(self, scene: Scene[Cue]) -> None:
        """A demo shows real objects too, so its calls are made before it starts."""
        play = super().play_demo
        self.form.close()
        self.shell.run_job("Running the demo", in_background(scene.start), lambda _: play(scene))

    # Building

    def _build(self, code_items: list[Item]) -> None:
        desk, session, shell = self.desk, self.session, self.shell
        desk.columnconfigure(0, weight=1)
        self.bar = CallBar(desk, session, shell, code_items, lambda offer: self.form.open(offer))
        self.bar.grid(row=0, sticky="ew")
        self.diagram = DiagramView(desk)
        self.diagram.grid(row=1, sticky="nsew", pady=(GAP, 0))
        self.controls.bind(*self.diagram.scrollers(lambda: not self.in_demo))

        self._lower = lower = ttk.Frame(desk)
        lower.grid(row=2, sticky="nsew")
        lower.rowconfigure(0, weight=1)
        lower.columnconfigure(0, weight=5, uniform="panes")
        lower.columnconfigure(1, weight=3, uniform="panes")
        self.code = SourceView(lower, enlarges=False)
        self.code.grid(row=0, column=0, sticky="nsew", padx=(0, GAP), pady=(GAP, 0))
        self.calls = CallList(lower, session, shell)
        self.calls.grid(row=0, column=1, sticky="nsew", pady=(GAP, 0))
        self.steps = StepBar(lower, session, self.controls)
        self.form = ArgumentForm(lower, session, shell)
        for row, strip in enumerate((self.steps, self.form), 1):
            strip.grid(row=row, columnspan=2, sticky="ew", pady=(GAP, 0))
        self.form.grid_remove()
        self._show_code(True)

    def _show_code(self, is_shown: bool) -> None:
        """The code gives way to whatever appears under it, so that the diagram keeps still."""
        self._has_code_shown = is_shown
        set_visible(self.code, is_shown)
        set_visible(self.calls, is_shown)
        self._lower.grid_propagate(not is_shown)
        self._lower.configure(height=1)
        for row, share in enumerate(self.SHARES if is_shown else (1, 0), 1):
            self.desk.rowconfigure(row, weight=share, uniform="shares" if is_shown else "")

    def _type_python(self) -> None:
        self._show_code(True)
        self.calls.focus_prompt()

    def _code_items(self) -> list[Item]:
        session = self.session

        def choice(label: str, code: Callable[[], Code | None]) -> UserAction:
            return UserAction(
                label[0].upper() + label[1:],
                lambda: session.choose(code() or session.kit.codes[0]),
                when=lambda: code() is not None,
                checked=lambda: session.history is not None and session.history.code == code(),
            )

        return [
            *(choice(code.label, partial(Code, *code)) for code in session.kit.codes),
            choice("the submission", lambda: session.submission),
            SEPARATOR,
            UserAction("Open a submission’s file or zip…", self._open_file, "Mod+o"),
            UserAction("Open a submission’s folder…", self._open_folder, "Mod+Shift+o"),
            UserAction("Reload, and replay the calls", session.reload, "F5", once=True),
        ]

    def _open_file(self) -> None:
        if path := self.shell.choose_file_to_open("Open a submission", ".py", ".java", ".zip"):
            self.session.choose(Code.of(path))

    def _open_folder(self) -> None:
        if path := self.shell.choose_folder("Open a submission’s folder"):
            self.session.choose(Code.of(path))

    # Showing

    def show(self) -> None:
        session, history = self.session, self.session.history
        self.bar.show()
        self.calls.show()
        self.steps.banner.announce(*(self.shell.notice or caption(session)))
        set_visible(self.steps, self.form.offer is None or self.shell.notice is not None)
        if history is not None:
            recording = history.recordings[session.at]
            if history.code != self._code:
                self._code = history.code
                self.diagram.start_afresh()
            self.diagram.show(recording.pictures, session.step, history.language)
            if self.code.listing is not recording.listings[session.step]:
                self.code.show(recording.listings[session.step])
            self.show_title(f"{history.main.info.simple_name}: {history.code.label}")
            self.status.hint.show(f"← → a line · {HINT}" if session.is_python else HINT)
            place = f"call {session.at + 1:,} of {len(history.calls):,}"
            self.status.summary.show(f"{history.language.title()} · {place}")
        if session.is_working and not self._timer.is_running:
            self._looks = 0
            self._timer.start(POLL, self._look)
        super().show()

    def _look(self) -> None:
        if self.session.has_news:
            self.attempt(self._take_news, passive=True)
            return
        self._looks += 1
        if self._looks >= PATIENCE:
            self.status.summary.show("Running…")
        self._timer.start(POLL if self._looks < PATIENCE else 5 * POLL, self._look)

    def _take_news(self) -> None:
        before = self.session.history
        self.session.poll()
        if before and self.session.history and before.main != self.session.history.main:
            self.form.close()  # it was for another class

    def help_text(self) -> str:
        return Path(__file__).with_name("help.txt").read_text(encoding="utf-8")

    def destroy(self) -> None:
        self.session.close()
        super().destroy()
