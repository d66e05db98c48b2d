"""All that the robot's window knows: the two files, their undo, and the place in the run.

A change to either file is a job, which simulates the new run first and commits last. So one that
fails or is cancelled changes nothing.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from coursework.core.documents import Content, Document
from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate, Direction
from coursework.core.history import History
from coursework.core.jobs import Job, finish, scale_progress
from coursework.core.recovery import Recovered
from coursework.robot.commands import Command
from coursework.robot.editing.playback import Comparison, Dequeued, Ghost, Playback, record
from coursework.robot.editing.recording import Run
from coursework.robot.editing.solver import find_route
from coursework.robot.reading.board import BoardFile
from coursework.robot.reading.files import EXAMPLES, Files, read_board, read_files, text_of
from coursework.robot.reading.script import Pieces, Script, parse_script
from coursework.robot.world import EMPTY, OBSTACLE, START, World


class RobotDocument(Document[Content]):
    """The board or the commands. Neither can be saved over the other."""

    other: Document[Any]

    def save(self, path: Path) -> None:
        if self.other.origin is not None and self.other.origin.is_at(path):
            raise InputError(f"This file holds the {self.other.kind}. Choose another name.", path)
        super().save(path)


class Version(NamedTuple):
    """One state in the history."""

    board: BoardFile
    board_document: RobotDocument[BoardFile]
    commands: Pieces
    command_document: RobotDocument[Pieces]
    cursor: int = 0
    cursor_before: int = 0  # where it was before the edit that made this version


class Session:
    def __init__(self) -> None:
        """It starts with the first example."""
        files = finish(read_files(EXAMPLES[0].board, EXAMPLES[0].commands))
        assert files.board is not None and files.script is not None
        self.playback = finish(record(files.board.world, files.script))
        self._own = self.playback  # from our own queue, whichever one the playback is from
        self.chosen: Coordinate | None = None  # the square that the keyboard paints
        self.stroke: World | None = None  # the world so far, while the mouse button is down
        self._brush = OBSTACLE
        board = self._board_document(files.board, files.board_path)
        commands = self._command_document(files.script.pieces, files.script_path)
        self.history = History(Version(files.board, board, files.script.pieces, commands))
        board.other, commands.other = commands, board

    @property
    def version(self) -> Version:
        return self.history.current

    @property
    def world(self) -> World:
        return self.version.board.world

    @property
    def run(self) -> Run:
        return self._own.run

    @property
    def script(self) -> Script:
        return self.run.script

    @property
    def documents(self) -> tuple[Document[Any], Document[Any]]:
        return self.version.board_document, self.version.command_document

    # Files

    def open(self, board: Path | None, commands: Path | None) -> Job[None]:
        files = yield from scale_progress(read_files(board, commands), 0, 0.1)
        yield from scale_progress(self.use(files), 0.1, 1)

    def use(self, files: Files) -> Job[None]:
        """Opening one file can be undone, so that the other's edits still can."""
        version = self.version._replace(cursor=0)
        if files.board is not None:
            board = self._board_document(files.board, files.board_path)
            version = version._replace(board=files.board, board_document=board)
        if files.script is not None:
            commands = self._command_document(files.script.pieces, files.script_path)
            version = version._replace(commands=files.script.pieces, command_document=commands)
        yield from self._commit(version, files.script)
        if files.board is not None and files.script is not None:
            self.history = History(version)

    def restore(self, found: dict[str, Recovered]) -> Job[None]:
        """Take up the copies that a crash left behind."""
        board = read_board(found["board"].file)
        # Not read_script, which might take what is left of an edited file for a board.
        script = yield from scale_progress(parse_script(text_of(found["commands"].file)), 0, 0.1)
        yield from scale_progress(self.use(Files(board, None, script, None)), 0.1, 1)
        for document in self.documents:
            found[document.kind].restore(document)

    def _board_document(self, saved: BoardFile | None, path: Path | None) -> RobotDocument[Any]:
        return RobotDocument(
            "board", "board.txt", lambda: self.version.board, BoardFile.text, saved, path
        )

    def _command_document(self, saved: Pieces, path: Path | None) -> RobotDocument[Any]:
        def same(these: Pieces, those: Pieces) -> bool:
            return "".join(these) == "".join(those)

        return RobotDocument(
            "commands", "commands.txt", lambda: self.version.commands, "".join, saved, path, same
        )

    # Watching

    def seek(self, place: int) -> None:
        self.playback = self.playback.at(place)

    def set_editing(self, editing: bool) -> None:
        """Recording carries on from the last command that runs. A run starts from the first."""
        if editing != self.playback.editing:
            self.chosen = self.stroke = None
            self.playback = self._with_own_queue()._replace(editing=editing, search=None)
            self.seek((self.playback.cursor or self.run.steps) if editing else 0)

    def run_from(self, dequeued: Dequeued | None) -> Job[None]:
        """Run what came out of another queue or, given None, go back to our own."""
        self.playback = yield from record(self.world, self.script, dequeued)
        self.chosen = self.stroke = None

    def _with_own_queue(self) -> Playback:
        return self.playback if self.playback.dequeued is None else self._own

    def compare(self, comparison: Comparison, step: int | None, ghost: Coordinate | None) -> None:
        """Show the verdict on a student's output, at the step where it first differs."""
        self.set_editing(False)
        self.playback = self._own._replace(comparison=comparison)
        if step is not None:
            self.playback = self.playback._replace(ghost=ghost and Ghost(step, ghost)).at(step)

    # Editing the board

    def new_board(self, height: int, width: int) -> Job[None]:
        """The new board has no file yet, so saving it cannot replace the old one."""
        board, document = BoardFile(World.blank(height, width)), self._board_document(None, None)
        yield from self._commit(self.version._replace(board=board, board_document=document))
        self.set_editing(True)
        self.seek(0)

    def choose(self, direction: Direction) -> None:
        square = (self.chosen or self.playback.robot).step(direction)
        if self.world.contains(square):
            self.chosen = square

    def paint(self, square: Coordinate) -> bool:
        """Start a stroke or go on with it, and say whether this square could be painted.

        A stroke that starts on an obstacle erases.
        """
        if self.stroke is None:
            self.stroke = self.world
            self._brush = OBSTACLE if self.world.is_free(square) else EMPTY
        if square == START and self._brush == OBSTACLE:
            return False
        self.stroke = self.stroke.with_square(square, self._brush)
        return True

    def end_stroke(self) -> Job[None]:
        world, self.stroke = self.stroke, None
        if world is not None and world != self.world:
            board = self.version.board._replace(world=world)
            yield from self._commit(self.version._replace(board=board, cursor=self.playback.cursor))

    # Editing the commands

    def insert(self, command: Command) -> Job[None]:
        cursor = self.playback.cursor
        return self._change_commands(self.script.with_inserted(cursor, command), cursor + 1)

    def can_delete(self, offset: int) -> bool:
        index = self.playback.cursor + offset
        return self.playback.editing and 0 <= index < len(self.script.commands)

    def delete(self, offset: int) -> Job[None]:
        """Delete the command before the cursor (-1) or after it (0)."""
        index = self.playback.cursor + offset
        return self._change_commands(self.script.with_deleted(index), index)

    def clear(self) -> Job[None]:
        return self._change_commands(self.script.with_commands([]), 0)

    def find_route(self, target: Coordinate) -> Job[None]:
        """The commands change at once. The search is then replayed only for show."""
        search = yield from scale_progress(find_route(self.world, target), 0, 0.9)
        if search.route is not None:
            job = self._change_commands(self.script.with_commands(search.route), 0)
            yield from scale_progress(job, 0.9, 1)
        self.playback = self._with_own_queue()._replace(search=search, explored=0)

    def _change_commands(self, commands: Pieces, cursor: int) -> Job[None]:
        return self._commit(self.version._replace(commands=commands, cursor=cursor))

    # Undo

    def undo(self) -> Job[None]:
        yield from self._simulate(self.history.peek(-1)._replace(cursor=self.version.cursor_before))
        self.history.undo()

    def redo(self) -> Job[None]:
        yield from self._simulate(self.history.peek(1))
        self.history.redo()

    def _commit(self, version: Version, script: Script | None = None) -> Job[None]:
        version = version._replace(cursor_before=self.playback.cursor)
        yield from self._simulate(version, script)
        self.history.push(version)

    def _simulate(self, version: Version, script: Script | None = None) -> Job[None]:
        self.stroke = None
        script = script or self.script
        if script.pieces is not version.commands:
            script = yield from scale_progress(parse_script(version.commands), 0, 0.1)
        self._own = yield from scale_progress(record(version.board.world, script), 0.1, 1)
        self.playback = self._own._replace(editing=self.playback.editing).at(version.cursor)
        board, commands = version.board_document, version.command_document
        board.other, commands.other = commands, board
        if self.chosen is not None and not version.board.world.contains(self.chosen):
            self.chosen = None
