"""The board and the commands that a user is working on: their files, edits and undo.

Every change is a job that works out the new run first and commits last. So one that fails or is
cancelled changes nothing.
"""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from coursework.core.errors import InputError
from coursework.core.files import MIB, write_text
from coursework.core.history import History
from coursework.core.jobs import Job, finish, scale_progress
from coursework.core.paths import Origin
from coursework.robot.moment import first_moment
from coursework.robot.reading.files import EXAMPLES, read_script, read_world
from coursework.robot.reading.remarks import Remarks
from coursework.robot.reading.script import Pieces, Script, parse_script
from coursework.robot.world import World

UNDO_MEMORY = 64 * MIB  # very long scripts get fewer steps of undo


class Document:
    """One of the two files, and what was in it when it was last read or written."""

    def __init__(self, kind: str, saved: World | Script | None, path: Path | None = None) -> None:
        self.kind = kind  # "board" or "commands"
        self.saved = saved
        self.origin = None if path is None else Origin(path)
        self.titles = Remarks()

    @property
    def name(self) -> str:
        return self.origin.path.name if self.origin else f"{self.kind}.txt"


class Draft(NamedTuple):
    """One state in the history."""

    world: World
    board_file: Document
    script: Script
    command_file: Document
    cursor: int = 0
    cursor_before: int = 0  # where it was before the edit that made this draft

    def content_of(self, document: Document) -> World | Script:
        return self.world if document is self.board_file else self.script

    def with_files(self, board: Path | None, commands: Path | None) -> Job[Draft]:
        """This draft with either file, or both, read in."""
        draft = self._replace(cursor=0)
        if board is not None:
            world, titles = read_world(board)
            draft = draft._replace(world=world, board_file=Document("board", world, board))
            draft.board_file.titles = titles
        if commands is not None:
            script = yield from read_script(commands)
            draft = draft._replace(
                script=script, command_file=Document("commands", script, commands)
            )
        return draft


def starting_draft(board: Path | None = None, commands: Path | None = None) -> Draft:
    """The first example, or the user's files. A board alone starts with no commands."""
    if board is None:
        _, board, commands = EXAMPLES[0]
    world, script = World.blank(1, 1), finish(parse_script(""))
    empty = Draft(world, Document("board", world), script, Document("commands", script))
    return finish(empty.with_files(board, commands))


class Workspace:
    def __init__(self, draft: Draft) -> None:
        self.history = History(draft)
        self.moment = finish(first_moment(draft.world, draft.script))

    @property
    def draft(self) -> Draft:
        return self.history.current

    @property
    def documents(self) -> tuple[Document, Document]:
        return self.draft.board_file, self.draft.command_file

    # Files

    def open(self, board: Path | None, commands: Path | None) -> Job[None]:
        draft = yield from scale_progress(self.draft.with_files(board, commands), 0, 0.15)
        # Opening one file can be undone, so that the other's edits still can.
        job = self.start_from(draft) if board and commands else self._commit(draft)
        yield from scale_progress(job, 0.15, 1)

    def start_from(self, draft: Draft) -> Job[None]:
        yield from self._simulate(draft)
        self.history = History(draft)

    def is_unsaved(self, document: Document) -> bool:
        content, saved = self.draft.content_of(document), document.saved
        return content is not saved and (saved is None or content.text != saved.text)

    def needs_saving(self, document: Document) -> bool:
        """If its file has been deleted, even an unchanged document is the only copy."""
        return self.is_unsaved(document) or bool(document.origin and document.origin.has_vanished())

    def save(self, document: Document, path: Path) -> None:
        for other in self.documents:
            if other is not document and other.origin and other.origin.is_at(path):
                raise InputError(f"This file holds the {other.kind}. Choose another name.", path)
        content = self.draft.content_of(document)
        write_text(path, content.text)
        document.saved, document.origin, document.titles = content, Origin(path), Remarks()

    # Edits

    def change_world(self, world: World) -> Job[None]:
        return self._commit(self.draft._replace(world=world, cursor=self.moment.cursor))

    def new_board(self, height: int, width: int) -> Job[None]:
        """The new board has no file yet, so saving it cannot replace the old one."""
        world, document = World.blank(height, width), Document("board", None)
        return self._commit(self.draft._replace(world=world, board_file=document, cursor=0))

    def change_commands(self, text: Pieces, cursor: int) -> Job[None]:
        script = yield from scale_progress(parse_script(text), 0, 0.15)
        yield from scale_progress(
            self._commit(self.draft._replace(script=script, cursor=cursor)), 0.15, 1
        )

    def undo(self) -> Job[None]:
        yield from self._simulate(self.history.peek(-1)._replace(cursor=self.draft.cursor_before))
        self.history.undo()

    def redo(self) -> Job[None]:
        yield from self._simulate(self.history.peek(1))
        self.history.redo()

    def _commit(self, draft: Draft) -> Job[None]:
        draft = draft._replace(cursor_before=self.moment.cursor)
        yield from self._simulate(draft)
        size = 2 * len(draft.script.text) + 1  # the text, and about as much again to index it
        self.history.push(draft, undo_limit=max(2, min(UNDO_MEMORY // size, 1000)))

    def _simulate(self, draft: Draft) -> Job[None]:
        moment = yield from first_moment(draft.world, draft.script)
        self.moment = moment._replace(editing=self.moment.editing).at(draft.cursor)
