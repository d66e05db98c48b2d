"""A window with `str(room)` for every room."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.rooms.plan import Plan
from coursework.ui.shell.pages import Page

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow


class RoomsPage(Page):
    NAME = "All rooms"

    def __init__(self, owner: RoomsWindow) -> None:
        super().__init__(owner)
        self._plan: Plan | None = None
        self._owner = owner

    def owner_changed(self) -> None:
        explorer = self._owner.explorer
        if self._owner.mode == "Quest":  # the text holds the answers
            self.destroy()
        elif explorer.plan is not self._plan:
            self._plan = explorer.plan
            self.view.clear()
            self.view.write(str(explorer.building), "mono")
