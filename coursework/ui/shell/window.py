"""A window with a menu bar and a page of Help."""

from __future__ import annotations

from collections.abc import Sequence

from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.base_window import BaseWindow
from coursework.ui.shell.menus import Item, Items


class Window(BaseWindow):
    def add_menus(self, file: Sequence[Item], *others: tuple[str, Items]) -> None:
        """Give the window its own menus, between the ones that every window has."""
        help_action = UserAction(f"{self.NAME} Help", self._open_help, "F1", passive=True)
        self.set_menus(file, *others, last=[("Help", [help_action])])

    def _open_help(self) -> None:
        from coursework.ui.shell.pages import HelpPage

        HelpPage.open(self)
