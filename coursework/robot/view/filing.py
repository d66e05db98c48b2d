"""Opening and saving the two files, without ever losing unsaved work."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from coursework.core.jobs import Job
from coursework.robot.editing.session import Session
from coursework.robot.reading.files import EXAMPLES
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell

BOARD, COMMANDS = 0, 1  # their places in the session's documents


class Filing:
    def __init__(
        self,
        session: Session,
        shell: Shell,
        load: Callable[[Job[None]], object],
        pause: Callable[[], object],
    ) -> None:
        self._session, self._shell, self._load, self._pause = session, shell, load, pause
        self.open_board = UserAction("Open board…", self._open_board, "Mod+o")
        self.open_commands = UserAction("Open commands…", self._open_commands, "Mod+Shift+o")
        self.open_both = UserAction("Open other files…", self._open_both)
        self.examples = [
            UserAction(title, partial(self.open, board, commands), f"Mod+{number}")
            for number, (title, board, commands) in enumerate(EXAMPLES, 1)
        ]
        self.items: list[Item] = [
            self.open_board,
            self.open_commands,
            ("Examples", self.examples),
            UserAction("Reload both files", self._reload, "F5"),
            SEPARATOR,
            UserAction("Save", self._save, "Mod+s"),
            UserAction("Save board as…", lambda: shell.save_as(session.documents[BOARD])),
            UserAction("Save commands as…", lambda: shell.save_as(session.documents[COMMANDS])),
        ]

    def open(self, board: Path | None, commands: Path | None) -> None:
        pairs = zip(self._session.documents, (board, commands), strict=True)
        if self._shell.may_discard(*(document for document, path in pairs if path is not None)):
            self._load(self._session.open(board, commands))

    def _choose(self, index: int) -> Path | None:
        self._pause()
        document = self._session.documents[index]
        title = f"Open {document.kind}"
        return self._shell.choose_file_to_open(title, ".txt", beside=document.place)

    def _open_board(self) -> None:
        if board := self._choose(BOARD):
            self.open(board, None)

    def _open_commands(self) -> None:
        if commands := self._choose(COMMANDS):
            self.open(None, commands)

    def _open_both(self) -> None:
        if (board := self._choose(BOARD)) and (commands := self._choose(COMMANDS)):
            self.open(board, commands)

    def _reload(self) -> None:
        documents = self._session.documents
        edited = [each for each in documents if each.origin and each.is_changed]
        # With another queue running it is the code that has changed, so edits stay to test it.
        kept = edited if self._session.playback.dequeued else []
        # Ask first, because saving an example's changes gives them a new file.
        if kept or self._shell.may_discard(*edited):
            board, commands = (
                each.origin.path if each.origin and each not in kept else None for each in documents
            )
            self._load(self._session.open(board, commands))

    def _save(self) -> None:
        unsaved = [each for each in self._session.documents if each.is_unsaved]
        if not unsaved:
            self._shell.tell("Nothing has changed, so there is nothing to save.")
        elif all(self._shell.save(document) for document in unsaved):
            self._shell.tell(f"Saved {' and '.join(each.name for each in unsaved)}.", "success")
