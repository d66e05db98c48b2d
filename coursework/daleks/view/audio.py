"""Sound in the window, and the menu item that turns it off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell
from coursework.ui.sound import Effect, can_play
from coursework.ui.timers import FRAME

if TYPE_CHECKING:
    from coursework.ui.speaker import Speaker


class Audio:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._timer = shell.timer()
        self._speaker: Speaker | None = None
        self._works = can_play()
        label = "Sound" if self._works else "Sound (no player was found on this machine)"
        self.switch = UserAction(
            label, self._toggle, "m", when=lambda: self._works, checked=self._is_on
        )

    @property
    def status(self) -> str:
        if not self._works:
            return "no sound player"
        return "sound on" if self._is_on() else "sound off"

    def play(self, effect: Effect) -> None:
        if self._is_on():  # a frame later, so that starting the player never delays the picture
            self._timer.start(FRAME, lambda: self._play_now(effect))

    def close(self) -> None:
        if self._speaker is not None:
            self._speaker.close()

    def _play_now(self, effect: Effect) -> None:
        from coursework.ui.speaker import Speaker  # it would slow the window's opening

        self._speaker = self._speaker or Speaker()
        self._speaker.play(effect)
        self._works = self._speaker.works

    def _is_on(self) -> bool:
        return self._works and self._shell.settings.sound

    def _toggle(self) -> None:
        self._shell.change_settings(sound=not self._shell.settings.sound)
