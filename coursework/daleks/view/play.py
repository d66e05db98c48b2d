"""The actions that play the game, and the clock that takes the turns which need no player."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from coursework.core.errors import InputError
from coursework.core.geometry import Coordinate
from coursework.daleks import sounds
from coursework.daleks.game import RefusedError
from coursework.daleks.rules import TELEPORTS, Action, Rules
from coursework.daleks.session import AUTO_SPEEDS, Session
from coursework.daleks.turn import in_words
from coursework.daleks.view.keys import KEYPAD, KEYS
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.keys import REDO, UNDO
from coursework.ui.shell.services import Shell
from coursework.ui.sound import Effect

LAST_STAND = (
    "Hex stays where it is, with no guard, until every magnet has stuck or one has caught it. "
    "Being caught ends the game.\n\nEach magnet that sticks wins back a safe teleport, up to five."
)


class Play:
    def __init__(
        self,
        session: Session,
        shell: Shell,
        play_sound: Callable[[Effect], object],
        on_game_over: Callable[[], object],
    ) -> None:
        self._session, self._shell = session, shell
        self._play_sound, self._on_game_over = play_sound, on_game_over
        self._clock = shell.timer()

        self.turns = {action: self._turn_action(action, self._is_offered) for action in KEYS}
        self.undo = self._action("Undo", session.undo, *UNDO, "u", when=lambda: session.can_undo)
        self.redo = self._action("Redo", session.redo, *REDO, when=lambda: session.can_redo)
        self.hint = self._action("Hint", session.ask_for_hint, "h", when=lambda: session.has_choice)
        self.auto = UserAction(
            "Auto",
            partial(self._do, self._toggle_auto),
            "p",
            once=True,
            when=lambda: not (session.is_over or session.puzzle),
            checked=lambda: session.is_auto,
        )
        self.auto_speeds = [self._speed_action(name) for name in AUTO_SPEEDS]

        shell.controls.bind(*self.turns.values())
        for action in (*TELEPORTS, Action.LAST_STAND):
            # A greyed-out button's key still answers, to say why nothing happens.
            shell.controls.bind(self._turn_action(action, lambda _: self._takes_turns()))

    def click(self, square: Coordinate) -> None:
        if self._takes_turns():
            self._choose(self._session.action_for_click(square))

    def stop_clock(self) -> None:
        self._session.stop_auto()
        self._clock.cancel()

    def set_clock(self) -> None:
        self._clock.cancel()
        if self._session.pause is not None:
            self._clock.start(self._session.pause, self._tick)

    def _do(self, change: Callable[[], object]) -> None:
        """Change the session, and then react to whatever that brought."""
        session = self._session
        level, last_turn = session.game.level, session.last_turn
        try:
            change()
        except RefusedError as refused:
            self._shell.tell(str(refused), "warning")
            self._play_sound(sounds.KNOCKS)
        except InputError:
            session.stop_auto()  # or its next move would wipe the message away
            raise
        finally:
            self.set_clock()
        if session.game.level != level or not session.has_choice:
            self._shell.controls.ignore_held_keys()
        if session.last_turn is not None and session.last_turn is not last_turn:
            self._play_sound(sounds.sound_of(session.last_turn))
            if session.is_over:
                self._on_game_over()

    def _choose(self, action: Action) -> None:
        if action is not Action.LAST_STAND or self._understands_last_stand():
            self._do(partial(self._session.choose, action))

    def _understands_last_stand(self) -> bool:
        """One key can end the game, so a player's first last stand is explained."""
        is_possible = self._session.has_choice and self._is_offered(Action.LAST_STAND)
        if is_possible and self._shell.is_first_time("last-stand"):
            return self._shell.confirm("Make a last stand?", LAST_STAND, "Make a last stand")
        return True

    def _tick(self) -> None:
        if self._shell.desktop.is_asking or self._shell.is_prompting():
            self.set_clock()  # nothing moves behind a question
        else:
            self._shell.attempt(partial(self._do, self._go_on))

    def _go_on(self) -> None:
        advice = self._session.go_on()
        if advice is not None and self._session.has_choice:
            self._shell.tell(f"Auto: {in_words(advice.action)}, as {advice.why}.")

    def _toggle_auto(self) -> None:
        self._session.toggle_auto()
        if self._session.has_choice:
            self._go_on()

    def _takes_turns(self) -> bool:
        return not (self._session.is_over or self._session.game.last_stand)

    def _is_offered(self, action: Action) -> bool:
        game = self._session.game
        if self._session.puzzle is not None and action not in KEYPAD:
            return False
        if action is Action.SAFE_TELEPORT and game.position.safe_teleports == 0:
            return False
        return self._takes_turns() and (game.rules is Rules.FULL or action is not Action.LAST_STAND)

    def _action(
        self, label: str, change: Callable[[], object], *keys: str, when: Callable[[], bool]
    ) -> UserAction:
        return UserAction(label, partial(self._do, change), *keys, when=when)

    def _turn_action(self, action: Action, when: Callable[[Action], bool]) -> UserAction:
        label, choose = in_words(action).capitalize(), partial(self._choose, action)
        once = action not in KEYPAD
        return UserAction(label, choose, *KEYS[action], when=partial(when, action), once=once)

    def _speed_action(self, name: str) -> UserAction:
        choose = partial(self._session.set_auto_speed, name)
        return UserAction(name, choose, checked=lambda: self._session.auto_speed == name)
