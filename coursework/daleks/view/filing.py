"""Starting, saving and restoring games, without ever losing one that is in progress.

The code for the files is imported only when it is needed, so that the window opens quickly.
"""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.core.paths import Origin
from coursework.daleks.game import HIGHEST_NUMBER, new_game
from coursework.daleks.rules import Rules
from coursework.daleks.session import Session
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item

if TYPE_CHECKING:
    from coursework.daleks.view.window import DaleksWindow


class Filing:
    def __init__(self, window: DaleksWindow) -> None:
        self._window = window
        self._play = play = window.play
        self.file_items: list[Item] = [
            UserAction("New game", self._play_again, "Mod+n", "F2", once=True),
            SEPARATOR,
            UserAction("Save", self._save, "Mod+s", when=play.can_go_on),
            UserAction("Restore", self._restore, "Mod+r"),
            UserAction("Save a copy…", self._save_copy, "Mod+Shift+s", when=play.can_go_on),
            UserAction("Open…", self._open, "Mod+o"),
        ]
        self.game_items: list[Item] = [
            *(
                UserAction(f"New game, {each.value} rules", partial(self._new_game, each))
                for each in Rules
            ),
            UserAction("Play game number…", self._ask_number, "Mod+g"),
        ]
        again = UserAction(
            "Play again, once captured", self._play_again, "Return", when=play.is_over
        )
        window.controls.bind(again)

    def may_discard(self) -> bool:
        if not self._play.session.has_unsaved_progress:
            return True
        return dialogs.may_discard(self._window, "the game in progress", self._save)

    def _new_game(self, rules: Rules, number: int | None = None) -> None:
        if self.may_discard():
            self._play.begin(Session(new_game(number, rules)))

    def _play_again(self) -> None:
        self._new_game(self._play.game.rules)

    def _ask_number(self) -> None:
        question = "Which game? Everyone who plays the same number gets the same levels."
        self._window.prompt.ask(question, str(self._play.game.number), self._play_number)

    def _play_number(self, text: str) -> None:
        digits = text.strip().replace(",", "")
        if not digits.isdecimal() or len(digits) > len(str(HIGHEST_NUMBER)):
            raise InputError(f"A game's number is a whole number from 0 to {HIGHEST_NUMBER:,}.")
        self._new_game(self._play.game.rules, int(digits))

    def _save(self) -> bool:
        from coursework.daleks.save import SAVE_FILE, overwrite_warning

        warning = overwrite_warning(self._play.session)
        if warning and not dialogs.confirm(self._window, "Replace it?", warning, "Replace"):
            return False
        self._write(SAVE_FILE)
        return True

    def _save_copy(self) -> None:
        name = f"daleks-{self._play.game.number}.json"
        if path := dialogs.choose_file_to_save(self._window, "Save a copy", name):
            self._write(path)

    def _write(self, path: Path) -> None:
        from coursework.daleks.save import save

        save(self._play.session, path)
        self._window.tell(f"Saved in {path.name}.", "success")

    def _restore(self) -> None:
        from coursework.daleks.save import SAVE_FILE, restore

        restored = restore(SAVE_FILE)  # first, so that a bad file asks no questions
        # Offering to save would overwrite the very game that is wanted back.
        detail = "The moves since you last saved will be lost."
        if not self._play.session.has_unsaved_progress or dialogs.confirm(
            self._window, "Leave the game in progress?", detail, "Restore"
        ):
            self._take_up(restored)

    def _open(self) -> None:
        from coursework.daleks.save import SAVE_FILE, restore

        path = dialogs.choose_file_to_open(self._window, "Open a saved game", ".json")
        if path is not None and Origin(SAVE_FILE).is_at(path):
            self._restore()
        elif path is not None:
            restored = restore(path)
            if self.may_discard():
                self._take_up(restored)

    def _take_up(self, session: Session) -> None:
        self._play.begin(session)
        self._window.tell(f"Restored game {session.game.number}.", "success")
