"""Watching a student's player play the game."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from coursework.daleks.session import Session
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell


class Watching:
    def __init__(self, session: Session, shell: Shell, on_begin: Callable[[], object]) -> None:
        self._session, self._shell, self._on_begin = session, shell, on_begin
        self._path: Path | None = None
        self.items = [
            UserAction("Watch my player…", self._choose),
            UserAction(
                "Reload my player", self._reload, "F5", when=lambda: bool(self._path), once=True
            ),
        ]

    def watch(self, path: Path) -> None:
        from coursework.daleks.players import WatchedPlayer

        if self._shell.may_discard(*self._session.documents):
            self._path = path
            self._session.watch(WatchedPlayer(path))
            self._on_begin()

    def _choose(self) -> None:
        if path := self._shell.choose_file_to_open("Choose a player", ".py", beside=self._path):
            self.watch(path)

    def _reload(self) -> None:
        if self._path is not None:
            self.watch(self._path)
