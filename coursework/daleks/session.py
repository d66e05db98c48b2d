"""All that a window's player can change: the game or puzzle, its history, and the helps."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.core.history import History
from coursework.core.text import count_of
from coursework.daleks.bot import Bot, Hint
from coursework.daleks.game import Game, RefusedError, new_game, next_level, play
from coursework.daleks.puzzles import Puzzle, all_puzzles, shortest_solution
from coursework.daleks.rules import (
    MOVES,
    Action,
    Outcome,
    Rules,
    moves_from,
    safe_moves,
    step_toward,
)
from coursework.daleks.storage.puzzle_results import add_result, read_results, results_file
from coursework.daleks.storage.saves import GameDocument
from coursework.daleks.turn import Turn

if TYPE_CHECKING:
    from coursework.daleks.players import WatchedPlayer

# Pauses, in milliseconds.
BETWEEN_LEVELS = 1100
LAST_STAND_TURN = 240
STILL_THINKING = 30
AUTO_SPEEDS = {"Slow": 1200, "Normal": 550, "Fast": 150}

NO_WAY_OUT = "No move is safe. Undo a move, or restart."


class Session:
    def __init__(self, game: Game) -> None:
        self.auto_speed = "Normal"
        self.best_results: dict[str, int] = {}  # the fewest moves, by the puzzle's name
        self.watched: WatchedPlayer | None = None  # Auto uses it in place of the bot
        self.begin(game)

    def begin(self, game: Game, path: Path | None = None) -> None:
        """Take up a new game, or one that was read from a file."""
        self._move_to(game)
        self.stop_watching()
        self.puzzle: Puzzle | None = None
        self.is_auto = False
        self.restored_from = game if path else None
        self.document = GameDocument(lambda: self.game, path)
        # Only settled games go in the history, so that a whole last stand is one step, and undo
        # never lands where the player has no choice to make.
        self._history = History(settled(game))
        self._bot = Bot(game.rules)  # kept, so that its advice follows one plan

    def _move_to(self, game: Game, turn: Turn | None = None) -> None:
        self.game = game
        self.last_turn = turn
        self.hint: Hint | None = None
        self._is_thinking = False

    @property
    def is_over(self) -> bool:
        return self.game.outcome is Outcome.CAPTURED or self.is_solved

    @property
    def has_choice(self) -> bool:
        """Is it up to the player what happens next?"""
        return self.game.outcome is Outcome.PLAYING and not self.game.last_stand

    @property
    def documents(self) -> list[GameDocument]:
        """A puzzle is only a few moves long, and a watched player can play its game again."""
        return [] if self.puzzle or self.watched else [self.document]

    # A student's player

    def watch(self, player: WatchedPlayer) -> None:
        """Let it play this game from the start."""
        self.begin(new_game(self.game.number, self.game.rules)._replace(practice=True))
        self.watched, self.is_auto = player, True

    def stop_watching(self) -> None:
        if self.watched is not None:
            self.watched.close()
            self.watched = None

    # Puzzles

    def begin_puzzle(self, puzzle: Puzzle) -> None:
        self.begin(puzzle_game(puzzle))
        self.puzzle = puzzle
        self._read_results()

    def first_unsolved(self) -> Puzzle:
        self._read_results()
        return min(all_puzzles(), key=lambda puzzle: puzzle.name in self.best_results)

    def _read_results(self) -> None:
        with suppress(InputError):  # the player hears about it when there is a result to add
            self.best_results |= read_results(results_file())

    @property
    def is_solved(self) -> bool:
        return self.puzzle is not None and self.game.outcome is Outcome.CLEARED

    def restart(self) -> None:
        if self.puzzle is not None and self.game.turns > 0:
            self._move_to(puzzle_game(self.puzzle))
            self._history.push(self.game)

    def _move_in_puzzle(self, puzzle: Puzzle, action: Action) -> None:
        if action not in MOVES:
            raise RefusedError("A puzzle has no teleports, and no last stand.")
        if not safe_moves(self.game.position):
            raise RefusedError(NO_WAY_OUT)
        self._take(action)
        if self.is_solved:
            moves = self.game.turns
            self.best_results[puzzle.name] = min(moves, self.best_results.get(puzzle.name, moves))
            try:
                add_result(puzzle.name, moves, results_file())
            except InputError as error:
                raise InputError(f"Solved, but the result cannot be kept. {error}") from None

    # Turns

    def choose(self, action: Action) -> None:
        """Play a turn, or raise RefusedError. Between levels it only ends the pause."""
        self.stop_auto()
        if self.puzzle is not None:
            self._move_in_puzzle(self.puzzle, action)
        elif self.game.outcome is Outcome.CLEARED:
            self.go_on()
        else:
            self._take(action)
            self.stop_watching()  # the user has taken over, so the game is theirs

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
        if not self.is_auto:
            return None
        return STILL_THINKING if self._is_thinking else AUTO_SPEEDS[self.auto_speed]

    def go_on(self) -> Hint | None:
        """Do what comes next without the player. If that is the bot's move, say what it chose."""
        if self.game.outcome is Outcome.CLEARED:
            self._move_to(next_level(self.game))
        elif self.game.last_stand:
            self._take(Action.LAST_STAND)
        elif self.is_auto and self.watched is not None:
            action = self.watched.choice(self.game)
            self._is_thinking = action is None
            if action is not None:
                self._take(action)
        elif self.is_auto:
            advice = self._advice()
            self._take(advice.action)
            return advice
        return None

    def _take(self, action: Action) -> None:
        before, after = self.game, play(self.game, action)
        self._move_to(after, Turn(action, before.position, after.position))
        if not before.last_stand:
            self._history.push(after if self.puzzle else settled(after))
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
        self.hint = puzzle_hint(self.game) if self.puzzle else self._advice()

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


def puzzle_game(puzzle: Puzzle) -> Game:
    """The full rules give it the guard, and being practice keeps it off the score list."""
    return Game(puzzle.number, Rules.FULL, puzzle.start, practice=True)


def puzzle_hint(game: Game) -> Hint:
    moves = shortest_solution(game.position)
    if moves is None:
        raise RefusedError("There is no solution from here. Undo a move, or restart.")
    return Hint(moves[0], f"it solves the puzzle in {count_of(len(moves), 'move')}")
