"""Starting, saving and restoring games, without ever losing one that is in progress."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from coursework.core.errors import InputError
from coursework.core.paths import Origin
from coursework.core.recovery import Recovered
from coursework.daleks.game import HIGHEST_NUMBER, Game, new_game
from coursework.daleks.rules import Rules
from coursework.daleks.session import Session
from coursework.daleks.storage.saves import SAVE_FILE, read_game
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell


class Filing:
    def __init__(self, session: Session, shell: Shell, on_begin: Callable[[], object]) -> None:
        self._session, self._shell, self._on_begin = session, shell, on_begin
        saving = partial(UserAction, when=lambda: not (session.is_over or session.puzzle))
        self.file_items: list[Item] = [
            UserAction("New game", self._play_again, "Mod+n", "F2", once=True),
            SEPARATOR,
            saving("Save", lambda: shell.save(session.document), "Mod+s"),
            UserAction("Restore", partial(self._restore, SAVE_FILE), "Mod+r"),
            saving("Save a copy…", lambda: shell.save_as(session.document), "Mod+Shift+s"),
            UserAction("Open…", self._open, "Mod+o"),
        ]
        self.game_items: list[Item] = [
            *(
                UserAction(f"New game, {each.value} rules", partial(self._new_game, each))
                for each in Rules
            ),
            UserAction("Play game number…", self._ask_number, "Mod+g"),
        ]
        again = partial(UserAction, when=lambda: session.is_over and not session.puzzle)
        shell.controls.bind(again("Play again, once caught", self._play_again, "Return"))

    def recover(self, found: dict[str, Recovered]) -> None:
        """Take up the game that a crash left behind."""
        copy = found.get(self._session.document.kind)
        if copy is not None:
            self._begin(read_game(copy.file))
            copy.restore(self._session.document)
            self._shell.tell(f"Recovered game {self._session.game.number}.", "success")

    def _new_game(self, rules: Rules, number: int | None = None) -> None:
        if self._shell.may_discard(*self._session.documents):
            self._begin(new_game(number, rules))

    def _play_again(self) -> None:
        self._new_game(self._session.game.rules)

    def _ask_number(self) -> None:
        question = "Which game? Everyone who plays the same number gets the same levels."
        self._shell.prompt(question, str(self._session.game.number), self._play_number)

    def _play_number(self, text: str) -> None:
        digits = text.strip().replace(",", "")
        if not digits.isdecimal() or len(digits) > len(str(HIGHEST_NUMBER)):
            raise InputError(f"A game's number is a whole number from 0 to {HIGHEST_NUMBER:,}.")
        self._new_game(self._session.game.rules, int(digits))

    def _open(self) -> None:
        if path := self._shell.choose_file_to_open("Open a saved game", ".json"):
            self._restore(path)

    def _restore(self, path: Path) -> None:
        game = read_game(path)  # first, so that a bad file asks no questions
        if Origin(SAVE_FILE).is_at(path):
            may_go = self._may_go_back()
        else:
            may_go = self._shell.may_discard(*self._session.documents)
        if may_go:
            self._begin(game, path)
            self._shell.tell(f"Restored game {game.number}.", "success")

    def _may_go_back(self) -> bool:
        """Offering Save here would overwrite the very game that is wanted back."""
        if not any(document.is_unsaved for document in self._session.documents):
            return True
        detail = "No file holds it as it is now, so it will be lost unless you save a copy."
        answer = self._shell.ask("Leave the game in progress?", detail, "Save a copy…", "Restore")
        if answer == "Save a copy…":
            return self._shell.save_as(self._session.document)
        return answer == "Restore"

    def _begin(self, game: Game, path: Path | None = None) -> None:
        self._session.begin(game, path)
        self._on_begin()
