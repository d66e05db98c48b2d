"""One sitting at one game: undo and redo, the practice flag, and what has been saved.

This teaches where to put change. Games are values, so the only thing that changes is which of them
is current, and undo is just going back to an earlier one.
"""

from __future__ import annotations

import os

from coursework.core.history import History
from coursework.daleks.game import Game, next_level, play, settled
from coursework.daleks.rules import Action, Outcome
from coursework.daleks.turn import Turn


class Session:
    """A new, restored or opened game gets a new Session."""

    def __init__(self, game: Game) -> None:
        self._game = game
        # The history holds only settled games, so that a whole last stand is one step, and undo
        # never lands where the player has no choice to make.
        self._history = History(settled(game))
        self._files: dict[str, Game] = {}

    @property
    def game(self) -> Game:
        return self._game

    def play(self, action: Action) -> Turn:
        """Play one turn, or raise RefusedError and change nothing."""
        was_standing = self._game.last_stand
        self._game, turn = play(self._game, action)
        if not was_standing:
            self._history.push(settled(self._game))
        return turn

    def next_level(self) -> None:
        self._game = next_level(self._game)

    def mark_practice(self) -> None:
        """The player has had help. Nothing takes this back, not even undo."""
        self._game = self._game._replace(practice=True)

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        if self.can_undo:
            self._game = self._history.undo()
            self.mark_practice()

    def redo(self) -> None:
        if self.can_redo:
            self._game = self._history.redo()
            self.mark_practice()

    def mark_saved(self, path: os.PathLike[str]) -> None:
        """The current game has just been written to this file, or read from it."""
        self._files[os.path.realpath(path)] = self._game

    def has_saved(self, game: Game) -> bool:
        """Is this what the sitting last wrote to one of its files, or read from it?"""
        return game in self._files.values()

    @property
    def has_unsaved_progress(self) -> bool:
        """Would leaving now lose a game that has begun and can go on?"""
        game = self._game
        in_progress = game.turns > 0 and game.outcome is not Outcome.CAPTURED
        # Asking for a hint changes the practice flag, but is no progress.
        return in_progress and not any(
            saved._replace(practice=game.practice) == game for saved in self._files.values()
        )
