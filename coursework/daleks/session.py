"""Everything that one window's player can change: the game, its history, the hint and Auto."""

from __future__ import annotations

from pathlib import Path

from coursework.core.geometry import Coordinate
from coursework.core.history import History
from coursework.daleks.bot import Bot, Hint
from coursework.daleks.game import Game, next_level, play
from coursework.daleks.rules import Action, Outcome, Rules, moves_from, step_toward
from coursework.daleks.storage.saves import GameDocument
from coursework.daleks.turn import Turn

# Pauses, in milliseconds.
BETWEEN_LEVELS = 1100
LAST_STAND_TURN = 240
AUTO_SPEEDS = {"Slow": 1200, "Normal": 550, "Fast": 150}


class Session:
    def __init__(self, game: Game) -> None:
        self.auto_speed = "Normal"
        self.begin(game)

    def begin(self, game: Game, path: Path | None = None) -> None:
        """Take up a new game, or one that was read from a file."""
        self._move_to(game)
        self.is_auto = False
        self.document = GameDocument(lambda: self.game, path)
        # Only settled games go in the history, so that a whole last stand is one step, and undo
        # never lands where the player has no choice to make.
        self._history = History(settled(game))
        self._bot = Bot(game.rules)  # kept, so that its advice follows one plan

    def _move_to(self, game: Game, turn: Turn | None = None) -> None:
        self.game = game
        self.last_turn = turn
        self.hint: Hint | None = None

    @property
    def is_over(self) -> bool:
        return self.game.outcome is Outcome.CAPTURED

    @property
    def has_choice(self) -> bool:
        """Is it up to the player what happens next?"""
        return self.game.outcome is Outcome.PLAYING and not self.game.last_stand

    # Turns

    def choose(self, action: Action) -> None:
        """Play a turn, or raise RefusedError. Between levels it only ends the pause."""
        self.stop_auto()
        if self.game.outcome is Outcome.CLEARED:
            self.go_on()
        else:
            self._take(action)

    def action_for_click(self, square: Coordinate) -> Action:
        """A click on a far square teleports, but the full rules step toward it instead."""
        doctor = self.game.position.doctor
        nearest = step_toward(doctor, square)
        if nearest != square and self.game.rules is Rules.BASE:
            return Action.TELEPORT
        return next(move for move, target in moves_from(doctor).items() if target == nearest)

    @property
    def pause(self) -> int | None:
        """How long until `go_on` is due, or None if nothing happens without the player."""
        if self.is_over:
            return None
        if not self.has_choice:
            return LAST_STAND_TURN if self.game.last_stand else BETWEEN_LEVELS
        return AUTO_SPEEDS[self.auto_speed] if self.is_auto else None

    def go_on(self) -> Hint | None:
        """Do what comes next without the player. If that is Auto's move, say what it chose."""
        if self.game.outcome is Outcome.CLEARED:
            self._move_to(next_level(self.game))
        elif self.game.last_stand:
            self._take(Action.LAST_STAND)
        elif self.is_auto:
            advice = self._advice()
            self._take(advice.action)
            return advice
        return None

    def _take(self, action: Action) -> None:
        before, after = self.game, play(self.game, action)
        self._move_to(after, Turn(action, before.position, after.position))
        if not before.last_stand:
            self._history.push(settled(after))
        if self.is_over:
            self.stop_auto()

    # Help, which makes it a practice game for good

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> None:
        if self.can_undo:
            self._revisit(self._history.undo())

    def redo(self) -> None:
        if self.can_redo:
            self._revisit(self._history.redo())

    def _revisit(self, game: Game) -> None:
        self.stop_auto()
        self._move_to(game._replace(practice=True))

    def ask_for_hint(self) -> None:
        self.stop_auto()
        self.hint = self._advice()

    def toggle_auto(self) -> None:
        self.is_auto = not self.is_auto

    def stop_auto(self) -> None:
        self.is_auto = False

    def set_auto_speed(self, name: str) -> None:
        self.auto_speed = name

    def _advice(self) -> Hint:
        self.game = self.game._replace(practice=True)
        return self._bot.hint(self.game.position)


def settled(game: Game) -> Game:
    """The game when the player next has a choice: after any last stand, and on a fresh level."""
    while game.last_stand:
        game = play(game, Action.LAST_STAND)
    return next_level(game) if game.outcome is Outcome.CLEARED else game
