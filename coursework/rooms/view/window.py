"""The Room Explorer window: a map, and beside it the panel of one of its three modes."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.geometry import COMPASS, Coordinate, Direction
from coursework.core.text import count_of, excerpt, short_name
from coursework.rooms.building import current_room
from coursework.rooms.building_file import BUNDLED_BUILDING, read_plan
from coursework.rooms.explorer import Explorer
from coursework.rooms.plan import Plan
from coursework.rooms.view.filing import Filing
from coursework.rooms.view.form import Field
from coursework.rooms.view.inspector import Inspector
from coursework.rooms.view.map_editor import MapActions, MapEditor
from coursework.rooms.view.map_view import MapView, Sight
from coursework.rooms.view.quest_actions import QuestActions
from coursework.ui.look.theme import GAP
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.keys import ARROWS
from coursework.ui.shell.menus import SEPARATOR
from coursework.ui.widgets.basic import Card, set_visible
from coursework.ui.widgets.columns import Width

if TYPE_CHECKING:
    from coursework.core.scenes import Scene
    from coursework.rooms.quest import Quest
    from coursework.rooms.view.quest_panel import QuestPanel

MODES = {
    "Explore": "Click or Shift+arrow inspects a room · arrows walk",
    "Quest": "N S E W, arrow keys or a click move · H helps · Q quits",
    "Edit map": "Click a room to change it, or + to add one",
}


class RoomsWindow(AppWindow[Explorer]):
    NAME = "Room Explorer"
    SMALLEST = (48, 28)
    PANEL_WIDTH = Width(24, 0.55)

    def __init__(
        self, desktop: Desktop, plan: Plan | None = None, path: Path = BUNDLED_BUILDING
    ) -> None:
        super().__init__(desktop)
        self.mode = "Explore"
        self.explorer = Explorer(plan or read_plan(path))
        self.quest: Quest | None = None  # there is one only in Quest mode
        self.filing = Filing(self, path)
        self.quest_actions = QuestActions(self)
        self.map_actions = MapActions(self)
        self.controls.bind(*map(self._walk_action, COMPASS))

        modes = [self._mode_action(mode, key) for key, mode in enumerate(MODES, 1)]
        self.switch = self.controls.switch(self.main, *modes)
        self.switch.grid(sticky="w", pady=(0, GAP))
        card = Card(self.main)
        card.grid(sticky="nsew")
        self.main.rowconfigure(1, weight=1)
        section = card.section(stretch=True)
        section.configure(padding=GAP)
        self.board = MapView(section, self._sight())
        self.board.set_listener(self)
        self.board.pack(fill="both", expand=True)
        self.inspector = Inspector(self)
        self._panel: tk.Widget | None = None
        self._selected = self.explorer.selected.number

        actions = self.map_actions
        edits = [modes[2], *actions.sides.values(), actions.entrance, actions.delete]
        self.add_menus(
            self.filing.items,
            ("Edit", [self.filing.undo, self.filing.redo, SEPARATOR, *edits]),
            ("Room", [modes[0], SEPARATOR, *self.inspector.items]),
            ("Quest", [modes[1], *self.quest_actions.items]),
            self.demos_menu(),
        )
        self.show()

    # The other two panels are made when they are first needed.

    @cached_property
    def quest_panel(self) -> QuestPanel:
        from coursework.rooms.view.quest_panel import QuestPanel

        return QuestPanel(self)

    @cached_property
    def map_editor(self) -> MapEditor:
        return MapEditor(self)

    # Showing

    def show(self) -> None:
        # There is only one Room.current_room, so it goes to whichever Rooms are on show.
        (self.scene_state or self.quest or self.explorer).resume()
        if self.in_demo or self.mode == "Explore":
            self._use_panel(self.inspector)
            self.inspector.show(self.scene_state or self.explorer)
        elif self.quest is not None:
            self._use_panel(self.quest_panel)
            self.quest_panel.show(self.quest)
        else:
            self._use_panel(self.map_editor)
            self.map_editor.show(self.explorer)
        set_visible(self.switch, not self.in_demo)
        self.board.show(self._sight())
        text, tone = self.notice or ("", "plain")
        self.board.show_message(text, tone)

        plan = self.explorer.plan
        name, mark = excerpt(plan.name, 30), "*" if self.filing.is_unsaved else ""
        hint = (self.quest and self.quest_panel.typing_hint(self.quest)) or MODES[self.mode]
        self.show_status(hint, f"{name}{mark} · {count_of(len(plan.rooms), 'room')}")
        self.show_title(short_name(self.filing.own_name or name) + mark)
        super().show()
        self._reveal_news()

    def _reveal_news(self) -> None:
        was_selected, self._selected = self._selected, self.explorer.selected.number
        if self.in_demo:
            self.reveal(self.inspector.log)
        elif was_selected != self._selected and self.quest is None:
            panel = self.inspector if self.mode == "Explore" else self.map_editor
            self.reveal(panel.form.master)

    def _sight(self) -> Sight:
        standing_in = current_room().number
        if self.quest is not None and not self.in_demo:
            return Sight(self.quest.plan, standing_in, quest=self.quest)
        explorer = self.scene_state or self.explorer
        editing = self.mode == "Edit map" and not self.in_demo
        return Sight(explorer.plan, standing_in, explorer.selected.number, editing=editing)

    def _use_panel(self, panel: tk.Widget) -> None:
        if panel is not self._panel:
            if self._panel is not None:
                self._panel.pack_forget()
            panel.pack(fill="both", expand=True)
            self._panel = panel

    # Acting

    def before_action(self) -> None:
        super().before_action()
        self.board.settle()
        self._commit_fields()

    def _commit_fields(self) -> None:
        for field in self.pending_fields():
            field.commit()

    def pending_fields(self) -> list[Field]:
        """The fields on show whose text has not taken effect."""
        forms = [self.inspector.form]
        if self.mode == "Edit map":
            forms = [self.map_editor.form, self.map_editor.building]
        fields = [field for form in forms for field in form.fields.values()]
        return [field for field in fields if field.is_pending and self.quest is None]

    def enter_mode(self, mode: str) -> None:
        self.mode = mode
        self.close_prompt()
        self.focus_set()
        self.quest = None
        if mode == "Quest":
            self.quest_panel.begin()

    def _mode_action(self, mode: str, key: int) -> UserAction:
        def choose() -> None:
            if mode != self.mode and self.quest_actions.may_abandon():
                self.enter_mode(mode)

        return UserAction(mode, choose, f"Mod+{key}", checked=lambda: self.mode == mode)

    def _walk_action(self, way: Direction) -> UserAction:
        def walk() -> None:
            if not self.explorer.walk(way):
                self.tell(f"There is a wall to the {way.word}.")

        return UserAction(
            f"Walk {way.word}", walk, ARROWS[way], when=lambda: self.mode == "Explore"
        )

    def square_clicked(self, square: Coordinate) -> None:
        self.attempt_if_free(partial(self._click, square))

    def _click(self, square: Coordinate) -> None:
        self.board.show(self._sight())  # a field may just have changed the plan
        room, way = self.board.room_on(square), self.board.way_to(square)
        if self.quest is not None:
            if room is not None and room.number in self.quest.revealed:
                self.quest_panel.play(lambda quest: quest.walk_to(room.number))
            else:  # the click has taken the focus from the answer
                self.quest_panel.take_keys(self.quest)
        elif room is not None:
            self.explorer.select(room.number)
        elif way is not None and self.mode == "Edit map":
            self.map_actions.work_on(way)

    def may_close(self) -> bool:
        self.attempt(self._commit_fields)
        return (
            super().may_close()
            and all(field.may_discard() for field in self.pending_fields())
            and self.quest_actions.may_abandon()
            and self.filing.may_discard()
        )

    # Demos

    @staticmethod
    def scenes() -> Sequence[Scene[Explorer]]:
        from coursework.rooms.scenes import SCENES

        return SCENES

    def leave_scene(self) -> None:
        super().leave_scene()
        if self.quest is not None:
            self.quest_panel.take_keys(self.quest)
