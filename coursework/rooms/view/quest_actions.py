"""Starting and leaving a quest, and its single-character moves."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.geometry import COMPASS, Direction
from coursework.ui.shell import dialogs, keys
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS
from coursework.ui.shell.menus import SEPARATOR, Item

if TYPE_CHECKING:
    from coursework.rooms.view.window import RoomsWindow


class QuestActions:
    def __init__(self, window: RoomsWindow) -> None:
        self._window = window
        self.new = UserAction("New quest", self._start_again, "F2")
        self.walks = {way: self._walk(way) for way in COMPASS}
        self.help = UserAction(
            "Repeat the mission", partial(self._move, "H"), "h", when=self._is_on
        )
        self.quit = UserAction("Quit the quest", partial(self._move, "Q"), "q", when=self._is_on)
        retry = UserAction(
            "Take up the quiz again", partial(self._move, ""), "Return", when=self._is_on
        )
        self.items: list[Item] = [
            self.new,
            SEPARATOR,
            *self.walks.values(),
            retry,
            self.help,
            self.quit,
        ]
        window.bind("<Key>", self._on_other_key)

    def may_abandon(self) -> bool:
        """Leaving ends a quest, because the other modes show the answers."""
        quest = self._window.quest
        if quest is None or not self._is_on() or len(quest.visited) == 1:
            return True
        detail = "Its nuggets will be lost."
        return dialogs.confirm(self._window, "Abandon this quest?", detail, "Abandon")

    def _is_on(self) -> bool:
        return self._window.quest is not None and self._window.quest.is_under_way

    def _start_again(self) -> None:
        if self.may_abandon():
            self._window.enter_mode("Quest")

    def _walk(self, way: Direction) -> UserAction:
        letter = way.name[0]
        return UserAction(
            f"Go {way.word}", partial(self._move, letter), letter, ARROWS[way], when=self._is_on
        )

    def _move(self, letter: str) -> None:
        self._window.quest_panel.play(lambda quest: quest.move(letter))

    def _on_other_key(self, event: tk.Event[tk.Misc]) -> None:
        """Any other letter is an unknown move, and the quest says so."""
        platform = self._window.controls.platform
        if (
            self._is_on()
            and event.char.isalnum()
            and keys.is_meant_for_window(event.char, event, platform)
        ):
            self._window.attempt_if_free(partial(self._move, event.char))
