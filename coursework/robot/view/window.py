"""The Robot Simulator window: it lays out the parts, and shows each of them the current moment."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.geometry import Coordinate
from coursework.core.jobs import Job
from coursework.core.text import short_name
from coursework.robot.moment import Moment
from coursework.robot.reading.remarks import Remarks
from coursework.robot.view.board_view import BoardView
from coursework.robot.view.editor import Editor
from coursework.robot.view.filing import Filing
from coursework.robot.view.marking import marking_actions
from coursework.robot.view.narration import news_of
from coursework.robot.view.panel import Panel
from coursework.robot.view.player import Player
from coursework.robot.view.route import RouteFinder
from coursework.robot.workspace import Draft, Workspace, starting_draft
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR, menu_button
from coursework.ui.widgets.basic import set_visible
from coursework.ui.widgets.columns import Width
from coursework.ui.widgets.flow import FlowRow

if TYPE_CHECKING:
    from coursework.core.scenes import Scene

RUN_HINT = "Space plays · ← → step · E edits"
EDIT_HINT = "Arrows record · Backspace deletes · Page Up and Down move · E runs"
SEARCH_HINT = "Space pauses · End skips to the route"


class RobotWindow(AppWindow[Moment]):
    NAME = "Robot Simulator"
    PANEL_WIDTH = Width(18, 0.42)

    def __init__(self, desktop: Desktop, draft: Draft | None = None) -> None:
        super().__init__(desktop)
        self.work = Workspace(starting_draft())
        self.filing = Filing(self)
        self.editor = Editor(self)
        self.routes = RouteFinder(self)
        self.controls.bind(*self.editor.inserts)  # first, so that editing wins the arrow keys

        self.toolbar = self._make_toolbar()
        self.board = BoardView(self.main, self.work.moment)
        self.board.set_listener(self)
        self.player = Player(self)
        self.toolbar.grid(sticky="ew")
        self.board.grid(sticky="nsew", pady=GAP)
        self.player.grid(sticky="ew")
        self.main.rowconfigure(1, weight=1)
        self.card = self._make_panel()

        switch = UserAction(
            "Edit mode", self._switch_mode, "e", once=True, checked=lambda: self.moment.editing
        )
        self.add_menus(
            self.filing.items,
            ("Edit", [switch, SEPARATOR, *self.editor.items]),
            ("Run", self.player.items),
            ("Tools", [self.routes.action, SEPARATOR, *marking_actions(self)]),
            self.demos_menu(),
        )
        if draft is not None:
            self.change(self.work.start_from(draft), "Loading")
        self.show()

    def _make_toolbar(self) -> FlowRow:
        row = FlowRow(self.main)
        button = partial(self.controls.button, row)
        row.add(button(self.filing.open_board), button(self.filing.open_commands), optional=True)
        row.add(menu_button(row, self.controls, "Examples", self.filing.examples))
        row.add_spring()
        row.add(self.controls.switch(row, self._mode("Run", False), self._mode("Edit", True)))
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
        panel.tools.add(tool(editor.new_board), tool(self.routes.action), stretch=True)
        return panel

    def view_items(self) -> list[UserAction | None]:
        larger = UserAction("Larger squares", self.board.zoom_in, "bracketright", "i", passive=True)
        smaller = UserAction(
            "Smaller squares", self.board.zoom_out, "bracketleft", "o", passive=True
        )
        return [larger, smaller, SEPARATOR, *super().view_items()]

    # Showing

    @property
    def moment(self) -> Moment:
        return self.scene_state or self.work.moment

    def show(self) -> None:
        moment, glide = self.moment, self.player.glide
        set_visible(self.toolbar, not self.in_demo)
        set_visible(self.player, not self.in_demo)
        world = moment.run.world if self.in_demo else self.editor.stroke or moment.run.world
        self.board.show(moment, world, None if self.in_demo else self.editor.chosen, glide)
        titles = Remarks() if self.in_demo else self.work.draft.board_file.titles
        self.card.show(moment, titles, glide > 0, self.in_demo)
        self.player.show(moment)
        if self.editor.stroke is None:  # a message resizes the board, and would move the brush
            text, tone = self.notice or news_of(moment)
            self.board.show_message(text, tone)
        if self.in_demo:
            is_about_the_file = moment.run.script.ignored.count and moment.cursor == 0
            self.reveal(self.card.remarks if is_about_the_file else self.card.heading.master)

        names = [
            short_name(each.name) + ("*" if self.work.is_unsaved(each) else "")
            for each in self.work.documents
        ]
        hint = SEARCH_HINT if moment.is_searching else EDIT_HINT if moment.editing else RUN_HINT
        self.show_status(hint, " · ".join(names))
        self.show_title(" · ".join(names))
        super().show()

    def before_action(self) -> None:
        super().before_action()
        self.board.settle()

    # Changing

    def change(self, job: Job[None], label: str = "Simulating") -> None:
        """Run one of the workspace's jobs, with a progress bar if it is long."""
        self.player.pause()
        self.editor.stroke = None
        self.progress.run(label, job, lambda _: self._keep_choice_on_board())

    def set_editing(self, editing: bool) -> None:
        """Recording carries on from the last command, and a run starts from the first."""
        if editing != self.work.moment.editing:
            self.editor.chosen = self.editor.stroke = None
            self.work.moment = self.work.moment._replace(editing=editing, search=None)
            cursor = self.work.moment.cursor or self.work.moment.last_place
            self.player.seek(cursor if editing else 0)

    def _mode(self, label: str, editing: bool) -> UserAction:
        choose = partial(self.set_editing, editing)
        return UserAction(label, choose, checked=lambda: self.moment.editing == editing)

    def _switch_mode(self) -> None:
        self.set_editing(not self.work.moment.editing)

    def _keep_choice_on_board(self) -> None:
        if self.editor.chosen and not self.work.draft.world.contains(self.editor.chosen):
            self.editor.chosen = None

    def may_close(self) -> bool:
        return super().may_close() and self.filing.may_discard(self.work.documents)

    # The mouse on the board

    def square_clicked(self, square: Coordinate) -> None:
        if self.routes.wants_a_square:
            self.attempt_if_free(partial(self.routes.go_to, square))
        elif self.moment.editing:
            self.attempt_if_free(partial(self.editor.start_stroke, square))

    def square_dragged(self, square: Coordinate) -> None:
        if self.editor.stroke is not None:
            self.editor.continue_stroke(square)
            self.show()

    def drag_ended(self) -> None:
        if self.editor.stroke is not None:
            self.editor.end_stroke()
            self.show()

    # Demos

    @staticmethod
    def scenes() -> Sequence[Scene[Moment]]:
        from coursework.robot.scenes import SCENES

        return SCENES

    def enter_scene(self, state: Moment, animate: bool) -> None:
        self.player.pause()
        if animate and self.scene_state is not None:  # the board glides only within one run
            state = state._replace(run=self.scene_state.run)
        super().enter_scene(state, animate)
