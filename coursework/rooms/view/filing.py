"""The building as a document: opening it, saving it, and undoing changes to it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.paths import Origin
from coursework.rooms.building_file import BUNDLED_BUILDING, read_plan, write_plan
from coursework.rooms.edits import new_building
from coursework.rooms.plan import Plan
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import REDO, UNDO
from coursework.ui.shell.menus import SEPARATOR, Item

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow


class Filing:
    def __init__(self, window: RoomsWindow, path: Path) -> None:
        self._window = window
        self._explorer = explorer = window.explorer
        self._origin: Origin | None = Origin(path)
        self._saved = explorer.plan
        self._compared = (explorer.plan, explorer.plan, False)

        def can_undo() -> bool:
            return window.quest is None and (
                explorer.history.can_undo or bool(window.pending_fields())
            )

        def can_redo() -> bool:
            return window.quest is None and explorer.history.can_redo

        self.undo = UserAction("Undo", self._undo, *UNDO, when=can_undo)
        self.redo = UserAction("Redo", explorer.redo, *REDO, when=can_redo)
        save = UserAction("Save", self._save, "Mod+s")
        self.buttons = (self.undo, self.redo, save)
        self.items: list[Item] = [
            UserAction("New building", self._new, "Mod+n"),
            UserAction("Open…", self._open, "Mod+o"),
            UserAction("Open the CS Building", lambda: self._load(BUNDLED_BUILDING)),
            SEPARATOR,
            save,
            UserAction("Save as…", self._save_as, "Mod+Shift+s"),
        ]

    @property
    def is_unsaved(self) -> bool:
        """Large plans are slow to compare, and this is asked after every move."""
        plan, saved, differ = self._compared
        if plan is not self._explorer.plan or saved is not self._saved:
            differ = self._explorer.plan != self._saved
            self._compared = (self._explorer.plan, self._saved, differ)
        return differ

    @property
    def name(self) -> str:
        return self.own_name or "building.json"

    @property
    def own_name(self) -> str:
        """The name of the user's file, if the building has one."""
        return "" if self._origin is None or self._origin.bundled else self._origin.path.name

    def may_discard(self) -> bool:
        return not self.is_unsaved or dialogs.may_discard(self._window, "the building", self._save)

    def _undo(self) -> None:
        """A refused text is the last thing that was done, so it is the first to be undone."""
        refused = self._window.pending_fields()
        for field in refused:
            field.revert()
        if not refused:
            self._explorer.undo()

    def _new(self) -> None:
        self._replace(new_building(), None, "Edit map")

    def _open(self) -> None:
        if path := dialogs.choose_file_to_open(self._window, "Open a building", ".json"):
            self._load(path)

    def _load(self, path: Path) -> None:
        self._replace(read_plan(path), Origin(path), self._window.mode)

    def _replace(self, plan: Plan, origin: Origin | None, mode: str) -> None:
        if self._window.quest_actions.may_abandon() and self.may_discard():
            if origin is not None and origin.changed_on_disk():  # by saving, a moment ago
                plan, origin = read_plan(origin.path), Origin(origin.path)
            self._explorer.replace_plan(plan)
            self._origin, self._saved = origin, plan
            self._window.enter_mode(mode)

    def _save(self) -> bool:
        title = "Save the building as"
        return self._write(dialogs.place_to_save(self._window, self._origin, title, self.name))

    def _save_as(self) -> None:
        self._write(dialogs.choose_file_to_save(self._window, "Save the building as", self.name))

    def _write(self, path: Path | None) -> bool:
        if path is not None:
            write_plan(path, self._explorer.plan)
            self._origin, self._saved = Origin(path), self._explorer.plan
            self._window.tell(f"Saved {path.name}.", "success")
        return path is not None
