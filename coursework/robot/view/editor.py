"""The actions that edit: painting obstacles, recording commands, finding a route, and undo."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.core.geometry import COMPASS, Coordinate
from coursework.core.jobs import Job
from coursework.robot.commands import Command
from coursework.robot.editing.session import Session
from coursework.robot.reading.board import START_STAYS_FREE, parse_size, parse_square
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import ARROWS, REDO, UNDO
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell


class Editor:
    def __init__(
        self,
        session: Session,
        shell: Shell,
        change: Callable[[Job[None]], object],
        search: Callable[[Job[None]], object],
    ) -> None:
        """`change` runs one of the session's jobs. `search` also replays the search afterwards."""
        self._session, self._shell, self._change, self._search = session, shell, change, search
        self._asked_for_a_square = False

        def edit(job: Callable[..., Job[None]], *arguments: object) -> Callable[[], object]:
            return lambda: change(job(*arguments))

        def deleter(label: str, offset: int, key: str) -> UserAction:
            can_delete = partial(session.can_delete, offset)
            return UserAction(label, edit(session.delete, offset), key, when=can_delete)

        editing = partial(UserAction, when=lambda: session.playback.editing)
        self.undo = UserAction(
            "Undo", edit(session.undo), *UNDO, when=lambda: session.history.can_undo
        )
        self.redo = UserAction(
            "Redo", edit(session.redo), *REDO, when=lambda: session.history.can_redo
        )
        self.inserts = [
            editing(f"Insert {each.text}", edit(session.insert, each), ARROWS[each.direction])
            for each in Command
        ]
        self.delete = deleter("Delete the command before the cursor", -1, "BackSpace")
        self.clear = UserAction(
            "Delete all commands",
            edit(session.clear),
            "Mod+BackSpace",
            when=lambda: session.can_delete(-1) or session.can_delete(0),
        )
        painting = [
            editing(
                f"Choose the square {ARROWS[way].lower()}",
                partial(session.choose, way),
                f"Shift+{ARROWS[way]}",
            )
            for way in COMPASS
        ]
        painting.append(editing("Add or remove an obstacle there", self._toggle, "x"))
        self.new_board = UserAction("New board…", self._ask_size, "Mod+n")
        self.find_route = UserAction("Find a route…", self._ask_target, "Mod+r")
        self.items: list[Item] = [self.undo, self.redo, SEPARATOR, *self.inserts, self.delete]
        self.items += [deleter("Delete the command after it", 0, "Delete"), self.clear]
        self.items += [
            self.find_route,
            SEPARATOR,
            ("Paint with the keys", painting),
            self.new_board,
        ]

    # The mouse on the board

    def square_clicked(self, square: Coordinate) -> None:
        if self._asked_for_a_square and self._shell.is_prompting():
            self._shell.attempt_if_free(partial(self._go_to, square))
        elif self._session.playback.editing:
            self._shell.attempt_if_free(partial(self._paint, square))

    def square_dragged(self, square: Coordinate) -> None:
        if self._session.stroke is not None:
            self._shell.attempt(partial(self._paint, square), passive=True)

    def drag_ended(self) -> None:
        if self._session.stroke is not None:
            self._shell.attempt(lambda: self._change(self._session.end_stroke()), passive=True)

    def _paint(self, square: Coordinate) -> None:
        if not self._session.paint(square):
            self._shell.tell(START_STAYS_FREE, "warning")

    def _toggle(self) -> None:
        if self._session.chosen is None:
            self._shell.tell("First choose a square, with Shift and the arrow keys.")
        else:
            self._paint(self._session.chosen)
            self._change(self._session.end_stroke())

    # Prompts

    def _ask_size(self) -> None:
        self._asked_for_a_square = False
        world, question = self._session.world, "New board: how many rows and columns?"
        self._shell.prompt(question, f"{world.height} × {world.width}", self._make_board)

    def _make_board(self, text: str) -> None:
        size = parse_size(text)
        if self._shell.may_discard(self._session.version.board_document):
            self._change(self._session.new_board(*size))
            if self._session.script.commands:
                self._shell.tell("The commands are kept. Clear deletes them all.")

    def _ask_target(self) -> None:
        self._asked_for_a_square = True
        question = "Find a route to which square? Click one, or type its row and column."
        suggestion = "{}, {}".format(*self._session.world.bottom_right)
        self._shell.prompt(question, suggestion, lambda text: self._go_to(parse_square(text)))

    def _go_to(self, target: Coordinate) -> None:
        self._search(self._session.find_route(target))
        self._shell.close_prompt()
