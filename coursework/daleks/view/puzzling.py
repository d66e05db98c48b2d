"""Choosing and restarting puzzles."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.daleks.game import new_game
from coursework.daleks.puzzles import Puzzle, all_puzzles
from coursework.daleks.session import Session
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item
from coursework.ui.shell.services import Shell


class Puzzling:
    def __init__(self, session: Session, shell: Shell, on_begin: Callable[[], object]) -> None:
        self._session, self._shell, self._on_begin = session, shell, on_begin
        in_puzzle = partial(UserAction, when=lambda: session.puzzle is not None, once=True)
        self.restart = in_puzzle("Restart", session.restart, "r")
        self.items: list[Item] = [
            UserAction("Play the puzzles", lambda: self.open(session.first_unsolved()), "Mod+p"),
            ("Choose a puzzle", lambda: [self.choice_of(each) for each in all_puzzles()]),
            SEPARATOR,
            in_puzzle("Next puzzle", partial(self._step, 1), "n"),
            in_puzzle("Previous puzzle", partial(self._step, -1), "b"),
            self.restart,
            in_puzzle("Leave the puzzles", self._leave),
        ]
        go_on = partial(self._step, 1)
        shell.controls.bind(
            UserAction(
                "Next puzzle, once solved",
                go_on,
                "Return",
                when=lambda: session.is_solved,
                once=True,
            )
        )

    def choice_of(self, puzzle: Puzzle) -> UserAction:
        label, choose = f"{puzzle.number}  {puzzle.name}", partial(self.open, puzzle)
        return UserAction(label, choose, checked=lambda: self._session.puzzle is puzzle)

    def open(self, puzzle: Puzzle) -> None:
        if self._shell.may_discard(*self._session.documents):
            self._session.begin_puzzle(puzzle)
            self._on_begin()

    def _leave(self) -> None:
        self._session.begin(new_game())
        self._on_begin()

    def _step(self, steps: int) -> None:
        puzzles = all_puzzles()
        if self._session.puzzle is not None:
            self.open(puzzles[(self._session.puzzle.number - 1 + steps) % len(puzzles)])
