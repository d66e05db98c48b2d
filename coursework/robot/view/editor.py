"""Edit mode: painting obstacles, recording commands, and undoing both."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.robot.commands import Command
from coursework.robot.reading.board import LONGEST_SIDE, START_STAYS_FREE
from coursework.robot.world import EMPTY, OBSTACLE, START, World
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS, REDO, UNDO
from coursework.ui.shell.menus import SEPARATOR, Item

if TYPE_CHECKING:
    from coursework.robot.view.window import RobotWindow


class Editor:
    def __init__(self, window: RobotWindow) -> None:
        self._window = window
        self._work = work = window.work
        self.chosen: Coordinate | None = None  # the square that the keyboard paints
        self.stroke: World | None = None  # the world so far, while the mouse button is down
        self._brush = OBSTACLE

        def editing() -> bool:
            return work.moment.editing

        def can_delete(offset: int) -> bool:
            return editing() and 0 <= work.moment.cursor + offset < len(work.draft.script.commands)

        self.undo = UserAction(
            "Undo", lambda: window.change(work.undo()), *UNDO, when=lambda: work.history.can_undo
        )
        self.redo = UserAction(
            "Redo",
            lambda: window.change(work.redo()),
            *REDO,
            when=lambda: work.history.can_redo,
        )
        self.new_board = UserAction("New board…", self._ask_size, "Mod+n")
        self.delete = UserAction(
            "Delete the command before the cursor",
            partial(self._delete, -1),
            "BackSpace",
            when=partial(can_delete, -1),
        )
        delete_next = UserAction(
            "Delete the command after it",
            partial(self._delete, 0),
            "Delete",
            when=partial(can_delete, 0),
        )
        self.clear = UserAction(
            "Delete all commands",
            lambda: window.change(work.change_commands(work.draft.script.with_commands([]), 0)),
            "Mod+BackSpace",
            when=lambda: editing() and bool(work.draft.script.commands),
        )
        keys = {command: ARROWS[command.direction] for command in Command}
        self.inserts = [
            UserAction(f"Insert {command.text}", partial(self._insert, command), key, when=editing)
            for command, key in keys.items()
        ]
        choosers = [
            UserAction(
                f"Choose the square {key.lower()}",
                partial(self._choose, command),
                f"Shift+{key}",
                when=editing,
            )
            for command, key in keys.items()
        ]
        toggle = UserAction("Add or remove an obstacle there", self._toggle, "x", when=editing)
        self.items: list[Item] = [self.undo, self.redo, SEPARATOR]
        self.items += [*self.inserts, self.delete, delete_next, self.clear, SEPARATOR]
        self.items += [("Paint with the keys", [*choosers, toggle]), self.new_board]

    # Obstacles

    def start_stroke(self, square: Coordinate) -> None:
        """A stroke that starts on an obstacle erases, and any other paints."""
        self.stroke = self._work.draft.world
        self._brush = OBSTACLE if self.stroke.is_free(square) else EMPTY
        self.continue_stroke(square)

    def continue_stroke(self, square: Coordinate) -> None:
        if self.stroke is not None and square == START and self._brush == OBSTACLE:
            self._window.tell(START_STAYS_FREE, "warning")
        elif self.stroke is not None:
            self.stroke = self.stroke.with_square(square, self._brush)

    def end_stroke(self) -> None:
        world, self.stroke = self.stroke, None
        if world is not None and world != self._work.draft.world:
            self._window.change(self._work.change_world(world))

    def _choose(self, command: Command) -> None:
        square = (self.chosen or self._work.moment.robot).step(command.direction)
        if self._work.draft.world.contains(square):
            self.chosen = square
            self._window.board.scroll_to(square)

    def _toggle(self) -> None:
        if self.chosen is None:
            self._window.tell("First choose a square, with Shift and the arrow keys.")
        else:
            self.start_stroke(self.chosen)
            self.end_stroke()

    def _ask_size(self) -> None:
        world = self._work.draft.world
        question = "New board: how many rows and columns?"
        self._window.prompt.ask(question, f"{world.height} × {world.width}", self._make_board)

    def _make_board(self, size: str) -> None:
        match = re.fullmatch(r"\s*(\d{1,9})\s*[x×*, ]\s*(\d{1,9})\s*", size.lower())
        if match is None or not all(1 <= int(side) <= LONGEST_SIDE for side in match.groups()):
            raise InputError(f"Give rows and columns from 1 to {LONGEST_SIDE}, such as 10 x 12.")
        if self._window.filing.may_discard([self._work.draft.board_file]):
            self._window.set_editing(True)
            self._window.change(self._work.new_board(int(match[1]), int(match[2])))
            if self._work.draft.script.commands:
                self._window.tell("The commands are kept. Clear deletes them all.")

    # Commands

    def _insert(self, command: Command) -> None:
        cursor = self._work.moment.cursor
        text = self._work.draft.script.with_inserted(cursor, command)
        self._window.change(self._work.change_commands(text, cursor + 1))

    def _delete(self, offset: int) -> None:
        index = self._work.moment.cursor + offset
        text = self._work.draft.script.with_deleted(index)
        self._window.change(self._work.change_commands(text, index))
