"""Moving through a run: the controls under the board, and the clock behind Play."""

from __future__ import annotations

import tkinter as tk
from functools import partial
from typing import NamedTuple

from coursework.robot.editing.playback import Playback
from coursework.robot.editing.session import Session
from coursework.robot.reading.script import MOST_COMMANDS
from coursework.robot.view.narration import progress_words
from coursework.robot.view.timeline import Timeline
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.menus import SEPARATOR, Item, menu_button
from coursework.ui.shell.services import Shell
from coursework.ui.timers import Timer
from coursework.ui.widgets.basic import Label
from coursework.ui.widgets.flow import FlowRow


class Speed(NamedTuple):
    label: str
    milliseconds: int
    steps: int = 1


SPEEDS = (
    Speed("¼×", 1600),
    Speed("½×", 800),
    Speed("1×", 400),
    Speed("2×", 200),
    Speed("4×", 100),
    Speed("16×", 25),
    Speed("1000×", 20, 50),
    Speed("Instant", 0, MOST_COMMANDS),
)
# A search plays this many times faster than a run, and in no more ticks than this.
SEARCH_SPEED_UP = 5
MOST_SEARCH_TICKS = 80
LONGEST_GLIDE = 0.16  # seconds


class Player(FlowRow):
    def __init__(self, parent: tk.Misc, session: Session, shell: Shell) -> None:
        super().__init__(parent)
        self._session, self._shell = session, shell
        self._clock = Timer(self)
        self.speed = SPEEDS[2]

        self.play = UserAction(
            "Play or pause", self._toggle, "space", when=self._can_play, once=True
        )
        self.again = UserAction("Run again", self._start, when=self._can_play)
        step = UserAction("Step", partial(self._move, 1), "Right", "Next", when=self._can_go_on)
        back = UserAction(
            "Step back", partial(self._move, -1), "Left", "Prior", when=self._can_go_back
        )
        reset = UserAction("Reset", partial(self.seek, 0), "Home", when=self._can_go_back)
        end = UserAction(
            "Go to the end", partial(self.seek, MOST_COMMANDS), "End", when=self._can_go_on
        )
        faster = UserAction("Faster", partial(self._change_speed, 1), "plus", "equal")
        slower = UserAction("Slower", partial(self._change_speed, -1), "minus")
        speeds = [self._speed_action(speed) for speed in SPEEDS]
        self.items: list[Item] = [self.play, step, back, reset, end, SEPARATOR, faster, slower]
        self.items.append(("Speed", speeds))

        button = partial(shell.controls.button, self)
        self._play_button = button(self.play, "Play", "Primary.TButton")
        self._play_button.configure(width=7)
        self.add(button(reset), button(back, "Back"), self._play_button, button(step))
        self.timeline = Timeline(self, self.request)
        self.add(self.timeline, stretch=True)
        self.counter = Label(self, kind="Quiet")
        self.counter.configure(anchor="e")
        self._speed_button = menu_button(self, shell.controls, self.speed.label, speeds)
        self.add(self.counter, self._speed_button)

    @property
    def is_playing(self) -> bool:
        return self._clock.is_running

    @property
    def glide(self) -> float:
        """How long a step should take to show, in seconds."""
        pace = self._interval / 1000 if self.is_playing else LONGEST_GLIDE
        return min(pace, LONGEST_GLIDE) if pace >= 0.1 else 0

    def show(self) -> None:
        playback = self._playback
        width = len(progress_words(playback, playback.last_place)) - 1
        if width != self.counter["width"]:
            self.counter.configure(width=width)  # so that counting shifts nothing
        self.timeline.show(playback.place, playback.last_place)
        self.counter.show(progress_words(playback, playback.place))
        label = "Pause" if self.is_playing else "Play"
        if self._play_button["text"] != label:
            self._play_button.configure(text=label)

    def pause(self) -> None:
        self._clock.cancel()

    def replay_search(self) -> None:
        if self._playback.is_searching:
            self._wait_for_tick()

    def _wait_for_tick(self) -> None:
        self._clock.start(self._interval, lambda: self._shell.attempt(self._advance, passive=True))

    def seek(self, place: int) -> None:
        self.pause()
        self._session.seek(place)

    def request(self, place: int) -> None:
        self._shell.attempt_if_free(partial(self.seek, place))

    @property
    def _playback(self) -> Playback:
        return self._session.playback

    @property
    def _interval(self) -> int:
        return self.speed.milliseconds // (SEARCH_SPEED_UP if self._playback.is_searching else 1)

    def _can_play(self) -> bool:
        return self._playback.run.steps > 0 or self._playback.is_searching

    def _can_go_on(self) -> bool:
        return self._playback.place < self._playback.last_place

    def _can_go_back(self) -> bool:
        return self._playback.place > 0

    def _move(self, steps: int) -> None:
        self.seek(self._playback.place + steps)

    def _toggle(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self._start()

    def _start(self) -> None:
        if not self._playback.is_searching:
            self._session.set_editing(False)
        if self._can_go_on():
            self._advance()
        else:
            self.seek(0)
            self._wait_for_tick()

    def _advance(self) -> None:
        """Playing stops at the end of a run, and at the end of a search."""
        was_searching = self._playback.is_searching
        stride = self._playback.last_place // MOST_SEARCH_TICKS + 1 if was_searching else 1
        self._move(self.speed.steps * stride)
        if self._can_go_on() and self._playback.is_searching == was_searching:
            self._wait_for_tick()

    def _speed_action(self, speed: Speed) -> UserAction:
        choose = partial(self._set_speed, speed)
        return UserAction(speed.label, choose, checked=lambda: self.speed is speed)

    def _change_speed(self, steps: int) -> None:
        self._set_speed(SPEEDS[max(0, min(SPEEDS.index(self.speed) + steps, len(SPEEDS) - 1))])

    def _set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._speed_button.configure(text=f"{speed.label} ▾")
        if self.is_playing:
            self._wait_for_tick()
