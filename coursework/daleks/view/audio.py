"""Sound in the window, and the menu item that turns it off."""

from __future__ import annotations

from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.services import Shell
from coursework.ui.sound import Effect, Speaker
from coursework.ui.timers import FRAME


class Audio:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._timer = shell.timer()
        self.speaker = Speaker()
        label = "Sound" if self.speaker.works else "Sound (no player was found on this machine)"
        self.switch = UserAction(
            label, self._toggle, "m", when=lambda: self.speaker.works, checked=self._is_on
        )

    @property
    def status(self) -> str:
        if not self.speaker.works:
            return "no sound player"
        return "sound on" if self._is_on() else "sound off"

    def play(self, effect: Effect) -> None:
        if self._is_on():  # a frame later, so that starting the player never delays the picture
            self._timer.start(FRAME, lambda: self.speaker.play(effect))

    def _is_on(self) -> bool:
        return self.speaker.works and self._shell.settings.sound

    def _toggle(self) -> None:
        self._shell.change_settings(sound=not self._shell.settings.sound)
