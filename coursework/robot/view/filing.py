"""Opening and saving the two files, without ever losing unsaved work."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.text import short_name
from coursework.robot.reading.files import EXAMPLES
from coursework.robot.workspace import Document
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item

if TYPE_CHECKING:
    from coursework.robot.view.window import RobotWindow


class Filing:
    def __init__(self, window: RobotWindow) -> None:
        self._window = window
        self._work = work = window.work
        self.open_board = UserAction("Open board…", self._open_board, "Mod+o")
        self.open_commands = UserAction("Open commands…", self._open_commands, "Mod+Shift+o")
        self.open_both = UserAction("Open other files…", self._open_both)
        self.examples = [
            UserAction(title, partial(self._open, board, commands), f"Mod+{number}")
            for number, (title, board, commands) in enumerate(EXAMPLES, 1)
        ]
        self.items: list[Item] = [
            self.open_board,
            self.open_commands,
            ("Examples", self.examples),
            UserAction("Reload both files", self._reload, "F5"),
            SEPARATOR,
            UserAction("Save", self._save_changes, "Mod+s"),
            UserAction("Save board as…", lambda: self._save_as(work.draft.board_file)),
            UserAction("Save commands as…", lambda: self._save_as(work.draft.command_file)),
        ]

    def may_discard(self, documents: Iterable[Document]) -> bool:
        return all(
            dialogs.may_discard(
                self._window,
                f"the {each.kind} ({short_name(each.name)})",
                partial(self._save, each),
            )
            for each in documents
            if self._work.is_unsaved(each)
        )

    def _choose(self, kind: str) -> Path | None:
        self._window.player.pause()
        return dialogs.choose_file_to_open(self._window, f"Open {kind}", ".txt")

    def _open_board(self) -> None:
        if board := self._choose("board"):
            self._open(board, None)

    def _open_commands(self) -> None:
        if commands := self._choose("commands"):
            self._open(None, commands)

    def _open_both(self) -> None:
        if (board := self._choose("board")) and (commands := self._choose("commands")):
            self._open(board, commands)

    def _reload(self) -> None:
        documents = self._work.documents
        # Ask first, because saving an example's changes gives them a new file.
        if self.may_discard([each for each in documents if each.origin]):
            board, commands = (each.origin.path if each.origin else None for each in documents)
            self._window.change(self._work.open(board, commands), "Loading")

    def _open(self, board: Path | None, commands: Path | None) -> None:
        pairs = zip(self._work.documents, (board, commands), strict=True)
        if self.may_discard(document for document, path in pairs if path is not None):
            self._window.change(self._work.open(board, commands), "Loading")

    def _save_changes(self) -> None:
        changed = [each for each in self._work.documents if self._work.needs_saving(each)]
        if not changed:
            self._window.tell("Nothing has changed, so there is nothing to save.")
        elif all(self._save(document) for document in changed):
            self._window.tell(f"Saved {' and '.join(each.name for each in changed)}.", "success")

    def _save(self, document: Document) -> bool:
        title = f"Save {document.kind} as"
        path = dialogs.place_to_save(self._window, document.origin, title, document.name)
        return self._write(document, path)

    def _save_as(self, document: Document) -> None:
        title = f"Save {document.kind} as"
        self._write(document, dialogs.choose_file_to_save(self._window, title, document.name))

    def _write(self, document: Document, path: Path | None) -> bool:
        if path is not None:
            self._work.save(document, path)
            self._window.tell(f"Saved {path.name}.", "success")
        return path is not None
