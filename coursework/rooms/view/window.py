"""The Room Explorer window: a map, and beside it the panel of one of its three modes."""

from __future__ import annotations

from functools import cached_property, partial
from pathlib import Path

from coursework.core.geometry import Coordinate
from coursework.core.recovery import Recovered
from coursework.core.text import count_of, excerpt, short_name
from coursework.grid.export.action import save_picture_action
from coursework.marking.view.menu import assignment_menu
from coursework.rooms.narrator import Phase
from coursework.rooms.plans.building_file import BUNDLED_BUILDING, read_building
from coursework.rooms.plans.edits import NEW_BUILDING
from coursework.rooms.plans.plan import Layout
from coursework.rooms.session import Mode, Session
from coursework.rooms.view.form import Field
from coursework.rooms.view.inspector import Inspector
from coursework.rooms.view.map_editor import EditActions, MapEditor
from coursework.rooms.view.map_view import MapState, MapView
from coursework.rooms.view.quest_panel import QUEST_HINTS, QuestActions, QuestPanel
from coursework.ui.look.theme import GAP, Tone
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.app_window import AppWindow
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.menus import SEPARATOR
from coursework.ui.start import window_class
from coursework.ui.widgets.basic import Card
from coursework.ui.widgets.columns import Width

BENCH = "rooms.view.bench.RoomBench"
HINTS = {
    Mode.EXPLORE: "Click or Shift+arrow inspects a room · arrows walk",
    Mode.EDIT: "Click a room to change it, or + to add one",
}


class RoomsWindow(AppWindow):
    NAME = "Room Explorer"
    SMALLEST = (48, 28)
    PANEL_WIDTH = Width(24, 0.55)
    DEMOS = "rooms.view.demos.DEMOS"
    MORE_DEMOS = BENCH

    def __init__(
        self, desktop: Desktop, layout: Layout | None = None, path: Path = BUNDLED_BUILDING
    ) -> None:
        super().__init__(desktop)
        self.session = session = Session(layout or read_building(path), path)
        shell = self.shell
        self.quest_actions = QuestActions(
            session, shell, partial(self._switch_to, Mode.QUEST), self._give_keys_to_quest
        )
        self.edit_actions = EditActions(session, shell, self._name_new_room, self._revert_fields)

        explore, quest, edit = (self._mode_action(mode, key) for key, mode in enumerate(Mode, 1))
        self.controls.switch(self.main, explore, quest, edit).grid(sticky="w", pady=(0, GAP))
        card = Card(self.main)
        card.grid(sticky="nsew")
        self.main.rowconfigure(1, weight=1)
        section = card.section(stretch=True)
        section.configure(padding=GAP)
        self.board = MapView(section, self._map_state())
        self.board.set_listener(self)
        self.board.pack(fill="both", expand=True)
        self.inspector = Inspector(self.panel, session, shell, self._open_rooms_page)
        self._panel: Inspector | QuestPanel | MapEditor = self.inspector
        self._panel.pack(fill="both", expand=True)

        self.add_menus(
            [
                UserAction("New building", partial(self._open, None), "Mod+n"),
                UserAction("Open…", self._choose_file, "Mod+o"),
                UserAction("Open the CS Building", partial(self._open, BUNDLED_BUILDING)),
                SEPARATOR,
                self.edit_actions.save,
                UserAction("Save as…", lambda: shell.save_as(session.document), "Mod+Shift+s"),
                save_picture_action(shell, self.board, "map"),
            ],
            ("Edit", [edit, SEPARATOR, *self.edit_actions.items]),
            ("Room", [explore, SEPARATOR, *self.inspector.items]),
            ("Quest", [quest, *self.quest_actions.items]),
            assignment_menu(shell, "rooms", UserAction("Bench", self._open_bench, anytime=True)),
            self.demos_menu(),
        )
        shell.keep_recovery_copies("rooms", lambda: [session.document], self._restore)
        self.show()

    # The other two panels are made when they are first needed.

    @cached_property
    def quest_panel(self) -> QuestPanel:
        return QuestPanel(self.panel, self.session, self.shell, self.quest_actions)

    @cached_property
    def map_editor(self) -> MapEditor:
        return MapEditor(self.panel, self.session, self.shell, self.edit_actions)

    # Showing

    def show(self) -> None:
        session, panel = self.session, self._panel_of(self.session.mode)
        if panel is not self._panel:
            self._panel.pack_forget()
            panel.pack(fill="both", expand=True)
            self._panel = panel
        panel.show()
        self.board.show(self._map_state())
        ending: tuple[str, Tone] = (session.narrator.ending if session.narrator else "", "success")
        self.board.show_message(*self.shell.notice or ending)

        plan, document = session.layout.plan, session.document
        name, mark = excerpt(plan.name, 30), "*" if document.is_changed else ""
        hint = QUEST_HINTS[session.narrator.phase] if session.narrator else HINTS[session.mode]
        self.show_status(hint, f"{name}{mark} · {count_of(len(plan.rooms), 'room')}")
        self.show_title(short_name(document.name if document.place else name) + mark)
        super().show()

    def _panel_of(self, mode: Mode) -> Inspector | QuestPanel | MapEditor:
        if mode is Mode.EXPLORE:
            return self.inspector
        return self.quest_panel if mode is Mode.QUEST else self.map_editor

    def _map_state(self) -> MapState:
        session = self.session
        return MapState(
            session.layout,
            session.standing_in.number,
            None if session.narrator else session.selected.number,
            session.narrator,
            editing=session.mode is Mode.EDIT,
            is_over=session.narrator is not None and session.narrator.phase is Phase.OVER,
        )

    # Fields and the keyboard

    def before_action(self) -> None:
        super().before_action()
        self.board.settle()
        for field in self._pending_fields():
            field.commit()

    def _pending_fields(self) -> list[Field]:
        """The fields on show whose text has not taken effect."""
        return [field for field in self._panel.fields if field.is_pending]

    def _revert_fields(self) -> bool:
        refused = self._pending_fields()
        for field in refused:
            field.revert()
        return bool(refused)

    def _give_keys_to_quest(self) -> None:
        if self.session.narrator is not None:
            self.show()  # a field must be on show before it can take the focus
            self.quest_panel.take_keys()

    def _name_new_room(self) -> None:
        self.show()
        self.map_editor.form.fields["name"].focus()

    # Modes, clicks and files

    def _mode_action(self, mode: Mode, key: int) -> UserAction:
        def is_current() -> bool:
            return self.session.mode is mode

        def choose() -> None:
            if not is_current():
                self._switch_to(mode)

        return UserAction(mode.value, choose, f"Mod+{key}", checked=is_current)

    def _switch_to(self, mode: Mode) -> None:
        if self._may_abandon_quest():
            self._enter(mode)

    def _enter(self, mode: Mode) -> None:
        self.shell.close_prompt()
        self.shell.take_focus()
        self.session.enter_mode(mode)
        self._give_keys_to_quest()

    def _may_abandon_quest(self) -> bool:
        """Leaving ends a quest, because the other modes show the answers."""
        return not self.session.has_quest_to_lose() or self.shell.confirm(
            "Abandon this quest?", "Its nuggets will be lost.", "Abandon"
        )

    def square_clicked(self, square: Coordinate) -> None:
        self.attempt_if_free(partial(self._click, square))

    def _click(self, square: Coordinate) -> None:
        session = self.session
        self.board.show(self._map_state())  # a field may just have changed the plan
        room, way = self.board.room_on(square), self.board.way_to(square)
        if session.narrator is not None:
            if room is not None:
                session.narrator.walk_to(room.number)
            self._give_keys_to_quest()
        elif room is not None:
            session.explorer.select(room.number)
        elif way is not None and session.mode is Mode.EDIT:
            self.edit_actions.edit_side(way)

    def _open_rooms_page(self) -> None:
        # It is opened by name, because loading it sooner would slow this window's opening.
        window_class("rooms.view.rooms_page.RoomsPage").open(self).follow(self.session)

    def _open_bench(self) -> None:
        window_class(BENCH).open(self.desktop)

    def _choose_file(self) -> None:
        beside = self.session.document.place
        if path := self.shell.choose_file_to_open("Open a building", ".json", beside=beside):
            read_building(path)  # a bad file is refused before anything is asked
            self._open(path)

    def _open(self, path: Path | None) -> None:
        if self._may_abandon_quest() and self.shell.may_discard(self.session.document):
            self.session.open(read_building(path) if path else Layout(NEW_BUILDING), path)
            self._enter(self.session.mode if path else Mode.EDIT)

    def _restore(self, found: dict[str, Recovered]) -> None:
        self.session.open(read_building(found["building"].file), None)
        found["building"].restore(self.session.document)
        self._enter(Mode.EDIT)

    def may_close(self) -> bool:
        self.attempt(lambda: None)  # like any action, this commits the fields
        return (
            super().may_close()
            and all(field.may_discard() for field in self._pending_fields())
            and self._may_abandon_quest()
            and self.shell.may_discard(self.session.document)
        )

    def after_demo(self) -> None:
        self.session.resume()
        self._give_keys_to_quest()
