"""Playing the game: the player's turns and helps, and the turns that the clock takes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from coursework.core.geometry import Coordinate
from coursework.daleks import rules, sounds
from coursework.daleks.game import Game, RefusedError
from coursework.daleks.rules import Outcome, Rules, action_for_click, moves_from
from coursework.daleks.session import Session
from coursework.daleks.turn import Turn
from coursework.daleks.view.keypad import KEYPAD
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import REDO, UNDO
from coursework.ui.timers import Timer

if TYPE_CHECKING:
    from coursework.daleks.bot import Bot, Hint
    from coursework.daleks.view.window import DaleksWindow

KEYS = {
    **KEYPAD,
    rules.Action.SAFE_TELEPORT: ("asterisk", "f"),
    rules.Action.TELEPORT: ("slash", "t"),
    rules.Action.LAST_STAND: ("plus", "l"),
}
# Pauses, in milliseconds.
BETWEEN_LEVELS = 1100
LAST_STAND_TURN = 240
AUTO_SPEEDS = {"Slow": 1200, "Normal": 550, "Fast": 150}


class Play:
    def __init__(self, window: DaleksWindow, game: Game) -> None:
        self._window = window
        self._clock = Timer(window)
        self.session = Session(game)
        self.turn: Turn | None = None  # one that has just been played, and is yet to be animated
        self.hinted: Coordinate | None = None
        self.is_auto = False
        self._bot: Bot | None = None
        self._auto_speed = "Normal"

        self.turns = {action: self._turn_action(action) for action in KEYS}
        self.undo = UserAction("Undo", self._undo, *UNDO, "u", when=lambda: self.session.can_undo)
        self.redo = UserAction("Redo", self._redo, *REDO, when=lambda: self.session.can_redo)
        self.hint = UserAction("Hint", self._hint, "h", when=self._has_choice)
        self.auto = UserAction(
            "Auto",
            self._toggle_auto,
            "p",
            once=True,
            when=self.can_go_on,
            checked=lambda: self.is_auto,
        )
        self.helps = (self.hint, self.undo, self.auto)
        self.auto_speeds = [self._speed_action(name) for name in AUTO_SPEEDS]

        window.controls.bind(*self.turns.values())
        for action in (rules.Action.SAFE_TELEPORT, rules.Action.LAST_STAND):
            # A greyed-out button's key still answers, to say why nothing happens.
            label, choose = self.turns[action].label, partial(self._choose, action)
            window.controls.bind(UserAction(label, choose, *KEYS[action], when=self._takes_turns))

    @property
    def game(self) -> Game:
        return self.session.game

    def begin(self, session: Session) -> None:
        self.session = session
        self.is_auto, self._bot = False, None
        self._window.close_prompt()
        self._window.controls.ignore_held_keys()
        self.resume()

    def click(self, square: Coordinate) -> None:
        if self._takes_turns():
            self._choose(action_for_click(self.game.position, square, self.game.rules))

    def pause(self) -> None:
        self.is_auto = False
        self._clock.cancel()

    def resume(self) -> None:
        """Set the clock for whatever happens next without the player."""
        self._clock.cancel()
        if self.game.outcome is Outcome.CAPTURED:
            self.is_auto = False
        elif self.game.outcome is Outcome.CLEARED:
            self._clock.start(BETWEEN_LEVELS, self._tick)
        elif self.game.last_stand:
            self._clock.start(LAST_STAND_TURN, self._tick)
        elif self.is_auto:
            self._clock.start(AUTO_SPEEDS[self._auto_speed], self._tick)

    # Turns

    def _turn_action(self, action: rules.Action) -> UserAction:
        def is_offered() -> bool:
            game = self.game
            if action is rules.Action.SAFE_TELEPORT:
                return self._takes_turns() and game.position.safe_teleports > 0
            needs_full_rules = action is rules.Action.LAST_STAND
            return self._takes_turns() and (game.rules is Rules.FULL or not needs_full_rules)

        label = action.words.capitalize()
        return UserAction(
            label,
            partial(self._choose, action),
            *KEYS[action],
            when=is_offered,
            once=action not in KEYPAD,
        )

    def is_over(self) -> bool:
        return self.game.outcome is Outcome.CAPTURED

    def can_go_on(self) -> bool:
        return not self.is_over()

    def _takes_turns(self) -> bool:
        return not (self.is_over() or self.game.last_stand)

    def _has_choice(self) -> bool:
        return self.game.has_choice

    def _choose(self, action: rules.Action) -> None:
        """The player's own choice. Between levels it only ends the pause, and spends no turn."""
        self.is_auto = False
        if self.game.outcome is Outcome.CLEARED:
            self._next_level()
        else:
            self._take(action)
        self.resume()

    def _take(self, action: rules.Action) -> None:
        try:
            self.turn = self.session.play(action)
        except RefusedError as refused:
            self._window.tell(str(refused), "warning")
            self._window.audio.play(sounds.KNOCKS)
            return
        self._window.audio.play(sounds.sound_of(self.turn))
        if self.game.outcome is not Outcome.PLAYING:
            self._window.controls.ignore_held_keys()
        if self.game.outcome is Outcome.CAPTURED:
            self._window.scoring.offer_place(self.game)

    def _next_level(self) -> None:
        self.session.next_level()
        self._window.controls.ignore_held_keys()

    def _tick(self) -> None:
        is_asking = self._window.desktop.is_asking or self._window.is_prompting()
        if not is_asking:  # nothing moves behind a question
            self._window.attempt(self._go_on)
        self.resume()

    def _go_on(self) -> None:
        if self.game.outcome is Outcome.CLEARED:
            self._next_level()
        elif self.game.last_stand:
            self._take(rules.Action.LAST_STAND)
        elif self.is_auto:
            action, why = self._advice()
            self._take(action)
            if self._has_choice():
                self._window.tell(f"Auto: {action.words}, as {why}.")

    # Help, which makes it a practice game

    def _undo(self) -> None:
        self.session.undo()
        self.pause()

    def _redo(self) -> None:
        self.session.redo()
        self.pause()

    def _advice(self) -> Hint:
        from coursework.daleks.bot import Bot

        self.session.mark_practice()
        self._bot = self._bot or Bot(self.game.rules)  # kept, so that its advice follows one plan
        return self._bot.hint(self.game.position)

    def _hint(self) -> None:
        self.pause()
        action, why = self._advice()
        self.hinted = moves_from(self.game.position.doctor).get(action)
        self._window.tell(f"Hint: {action.words}, as {why}.")

    def _toggle_auto(self) -> None:
        self.is_auto = not self.is_auto
        if self._has_choice():
            self._go_on()
        self.resume()

    def _speed_action(self, name: str) -> UserAction:
        def choose() -> None:
            self._auto_speed = name

        return UserAction(name, choose, checked=lambda: self._auto_speed == name)
