"""The Robot Simulator window: it builds the parts, wires them to the session, and shows it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.jobs import Job
from coursework.core.text import short_name
from coursework.grid.export.action import save_picture_action
from coursework.robot.editing.playback import Comparison
from coursework.robot.editing.session import Session
from coursework.robot.reading.files import Files
from coursework.robot.view.assignment import assignment_actions
from coursework.robot.view.board_view import BoardView
from coursework.robot.view.editor import Editor
from coursework.robot.view.filing import Filing
from coursework.robot.view.narration import news_of
from coursework.robot.view.panel import Panel
from coursework.robot.view.player import Player
from coursework.robot.view.queue_menu import QueueMenu
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, menu_button
from coursework.ui.start import window_class
from coursework.ui.widgets.columns import Width
from coursework.ui.widgets.flow import FlowRow

if TYPE_CHECKING:
    from coursework.robot.checks.marks import Mark

BENCH = "robot.view.bench.QueueBench"
RUN_HINT = "Space plays · ← → step · E edits"
EDIT_HINT = "Arrows record · Backspace deletes · Page Up and Down move · E runs"
SEARCH_HINT = "Space pauses · End skips to the route"


class RobotWindow(AppWindow):
    NAME = "Robot Simulator"
    PANEL_WIDTH = Width(18, 0.42)
    DEMOS = "robot.view.demos.DEMOS"
    MORE_DEMOS = BENCH

    def __init__(self, desktop: Desktop, files: Files | None = None) -> None:
        super().__init__(desktop)
        self.session = session = Session()
        shell = self.shell
        self.filing = Filing(session, shell, self._load, self._pause)
        self.editor = Editor(session, shell, self._change, self._search)
        self.queues = QueueMenu(session, shell, self._change)
        self.controls.bind(*self.editor.inserts)  # first, so that editing wins the arrow keys

        self._make_toolbar().grid(sticky="ew")
        self.board = BoardView(self.main)
        self.board.set_listener(self.editor)
        self.board.grid(sticky="nsew", pady=GAP)
        self.player = Player(self.main, session, shell)
        self.player.grid(sticky="ew")
        self.main.rowconfigure(1, weight=1)
        self.card = self._make_panel()

        switch = UserAction(
            "Edit mode",
            lambda: self._set_editing(not session.playback.editing),
            "e",
            once=True,
            checked=lambda: session.playback.editing,
        )
        bench = UserAction("Bench", self._open_bench, "Mod+b", anytime=True)
        self.add_menus(
            [*self.filing.items, save_picture_action(shell, self.board, "board")],
            ("Edit", [switch, SEPARATOR, *self.editor.items]),
            ("Run", [*self.player.items, SEPARATOR, ("Run from", self.queues.items)]),
            ("Assignment", assignment_actions(shell, bench, lambda: session.run, self._compare)),
            self.demos_menu(),
        )
        shell.keep_recovery_copies(
            "robot", lambda: session.documents, lambda found: self._load(session.restore(found))
        )
        if files is not None:
            self._load(session.use(files))
        self.show()

    def _make_toolbar(self) -> FlowRow:
        def mode(label: str, editing: bool) -> UserAction:
            choose, session = partial(self._set_editing, editing), self.session
            return UserAction(label, choose, checked=lambda: session.playback.editing == editing)

        row = FlowRow(self.main)
        button = partial(self.controls.button, row)
        row.add(button(self.filing.open_board), button(self.filing.open_commands), optional=True)
        row.add(menu_button(row, self.controls, "Examples", self.filing.examples))
        row.add_spring()
        row.add(self.controls.switch(row, mode("Run", False), mode("Edit", True)))
        return row

    def _make_panel(self) -> Panel:
        panel = Panel(self.panel, self.player.request)
        panel.pack(fill="both", expand=True)
        offer = partial(self.controls.button, panel.offers)
        again, other = offer(self.player.again), offer(self.filing.open_both, "Open…")
        panel.offers.add(again, other, offer(self.close_action, "Quit"), stretch=True)
        tool, editor = partial(self.controls.button, panel.tools), self.editor
        panel.tools.add(tool(editor.undo), tool(editor.redo), stretch=True)
        panel.tools.add(tool(editor.delete, "Delete"), tool(editor.clear, "Clear"), stretch=True)
        panel.tools.add(tool(editor.new_board), tool(editor.find_route), stretch=True)
        return panel

    def view_items(self) -> list[UserAction | None]:
        zoom = partial(UserAction, passive=True)
        larger = zoom("Larger squares", self.board.zoom_in, "bracketright", "i")
        smaller = zoom("Smaller squares", self.board.zoom_out, "bracketleft", "o")
        return [larger, smaller, SEPARATOR, *super().view_items()]

    def show(self) -> None:
        session, playback, glide = self.session, self.session.playback, self.player.glide
        self.board.show(playback, glide, session.stroke, session.chosen)
        self.card.show(playback, session.version.board.titles, glide > 0)
        self.player.show()
        if session.stroke is None:  # a message resizes the board, and would move the brush
            self.board.show_message(*(self.shell.notice or news_of(playback)))

        names = " · ".join(
            short_name(each.name) + ("*" if each.is_changed else "") for each in session.documents
        )
        hint = SEARCH_HINT if playback.is_searching else EDIT_HINT if playback.editing else RUN_HINT
        self.show_status(hint, names)
        self.show_title(names)
        super().show()

    def before_action(self) -> None:
        super().before_action()
        self.board.settle()

    def before_demo(self) -> None:
        self._pause()

    def may_close(self) -> bool:
        return super().may_close() and self.shell.may_discard(*self.session.documents)

    def _open_bench(self) -> None:
        """It shows the queue that the robot is running from."""
        bench = window_class(BENCH).open(self.desktop)
        if code := self.queues.code:
            bench.attempt(partial(bench.session.choose, code))

    # What the parts call. Every change stops the run that is playing.

    def _pause(self) -> None:
        self.player.pause()

    def _change(self, job: Job[None]) -> None:
        self._pause()
        self.shell.run_job("Simulating", job, lambda _: None)

    def _load(self, job: Job[None]) -> None:
        """New files run from the same queue. So F5 also reloads a student's."""
        self._pause()
        code = self.queues.code
        self.shell.run_job("Loading", job, lambda _: self.queues.use(code) if code else None)

    def _search(self, job: Job[None]) -> None:
        self._pause()
        self.shell.run_job("Searching", job, lambda _: self.player.replay_search())

    def _set_editing(self, editing: bool) -> None:
        self._pause()
        self.session.set_editing(editing)

    def _compare(self, name: str, mark: Mark) -> None:
        self._pause()
        comparison = Comparison(name, mark.verdict.value, mark.reason)
        self.session.compare(comparison, mark.step, mark.ghost)
