"""An action is declared once, and its menu item, button, keys and line of Help are made from it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.ui.shell import keys
from coursework.ui.shell.desktop import Desktop
from coursework.ui.shell.keyboard import Keyboard, Press
from coursework.ui.widgets.basic import TextField

Test = Callable[[], bool]
Attempt = Callable[[Callable[[], object], bool], None]


class UserAction:
    """Something that the user can do.

    `when` says whether it is enabled, and `checked` whether it is the chosen one of its kind. A
    demo or a long job disables every action that is not marked `anytime`. A `passive` one changes
    only how things look, so it also leaves any message in place. Holding a key down performs an
    action again and again, unless it is marked `once`.
    """

    def __init__(
        self,
        label: str,
        run: Callable[[], object],
        *keys: str,
        when: Test = lambda: True,
        checked: Test | None = None,
        anytime: bool = False,
        passive: bool = False,
        once: bool = False,
    ) -> None:
        self.label = label
        self.run = run
        self.keys = keys
        self.when = when
        self.checked = checked
        self.anytime = anytime or passive
        self.passive = passive
        self.once = once


class Controls:
    """One window's actions, and the keys and buttons that perform them."""

    def __init__(self, window: tk.Toplevel, attempt: Attempt, is_busy: Test) -> None:
        self._desktop: Desktop = window.nametowidget(".")
        self._keyboard: Keyboard = self._desktop.keyboard
        self._keyboard.listeners[window] = self._on_key
        self.platform = self._keyboard.platform
        self.keyed: list[UserAction] = []
        self.on_other_key: Callable[[str], object] | None = None  # hears of unused letters
        self._window = window
        self._attempt = attempt
        self._is_busy = is_busy
        self._by_key: dict[str, list[UserAction]] = {}
        self._buttons: dict[ttk.Button, UserAction] = {}
        self._shown: dict[ttk.Button, tuple[str, str]] = {}
        self._ignoring_repeats = False
        self._is_holding = False
        self._waiting: list[Press] = []

    @property
    def is_frozen(self) -> bool:
        """macOS leaves the menus working behind a modal dialog."""
        return self._desktop.is_asking

    def is_enabled(self, action: UserAction) -> bool:
        return (action.anytime or not self._is_busy()) and action.when()

    def perform(self, action: UserAction) -> None:
        if self.is_enabled(action) and not self.is_frozen:
            self._attempt(action.run, action.passive)

    def bind(self, *actions: UserAction) -> None:
        """Make the actions' keys work. Of several that share a key, the first enabled one runs."""
        for action in actions:
            if action.keys and action not in self.keyed:
                self.keyed.append(action)
                for key in action.keys:
                    self._by_key.setdefault(key.lower() if len(key) == 1 else key, []).append(
                        action
                    )

    def key_label(self, key: str) -> str:
        return self._keyboard.label(key)

    def key_labels(self, action: UserAction) -> list[str]:
        """A letter is left out if this layout has it at a position that another action uses."""
        taken = {self.key_label(key) for key in self._by_key if key.startswith("Position ")}
        free = [key for key in action.keys if len(key) > 1 or self.key_label(key) not in taken]
        return list(dict.fromkeys(map(self.key_label, free)))

    def learn_layout(self) -> bool:
        """Find the labels of the keys that are named by position, and say if any has changed."""
        places = "".join(key[-1] for key in self._by_key if key.startswith("Position "))
        return bool(places) and self._keyboard.learn_layout(self._window, places)

    def hold_keys(self) -> None:
        """While a job runs, keys wait for it. Esc does not, so that the job can be cancelled."""
        self._is_holding = True

    def release_keys(self) -> None:
        """Obey the keys that have waited, until one of them starts another job."""
        self._is_holding = False
        while self._waiting and not self._is_holding and self._window in self._desktop.windows:
            self._obey(self._waiting.pop(0))

    def drop_keys(self) -> int:
        """Forget the keys that are waiting, and say how many there were."""
        count, self._waiting, self._is_holding = len(self._waiting), [], False
        return count

    def ignore_held_keys(self) -> None:
        """Stop a key that is being held down from repeating, until a key is pressed afresh."""
        self._ignoring_repeats = True

    def button(
        self, parent: tk.Misc, action: UserAction, text: str = "", style: str = "TButton"
    ) -> ttk.Button:
        command = partial(self.perform, action)
        button = ttk.Button(parent, text=text or action.label, style=style, command=command)
        # A clicked button would keep the focus, and with it the Space key.
        button.bind("<ButtonRelease-1>", lambda _: self._window.focus_set())
        button.bind("<Return>", lambda _: button.invoke())
        button.bind("<Destroy>", lambda _: self._forget(button))
        self._buttons[button] = action
        self.bind(action)
        return button

    def entry(
        self, parent: tk.Misc, on_enter: UserAction, on_escape: Callable[[], object]
    ) -> TextField:
        def on_key(event: tk.Event[tk.Misc]) -> str | None:
            is_ignored = self._is_ignored(self._keyboard.is_repeat(event))
            if not is_ignored and event.keysym not in ("Return", "KP_Enter", "Escape"):
                return None
            self._keyboard.note_press(event)
            if not is_ignored and event.keysym == "Escape":
                on_escape()
            elif not is_ignored:
                self.perform(on_enter)
            return "break"

        entry = TextField(parent)
        entry.bind("<Key>", on_key)
        return entry

    def switch(self, parent: tk.Misc, *choices: UserAction) -> ttk.Frame:
        """Buttons that touch, one of which is checked."""
        frame = ttk.Frame(parent)
        for action in choices:
            button = self.button(frame, action)
            button.configure(width=-6)
            button.pack(side="left", fill="y")
        return frame

    def refresh(self) -> None:
        """Make each button show whether its action is enabled and checked."""
        for button, action in self._buttons.items():
            state = (
                "!disabled" if self.is_enabled(action) else "disabled",
                "selected" if action.checked and action.checked() else "!selected",
            )
            if self._shown.get(button) != state:  # Tk repaints even if nothing changes
                self._shown[button] = state
                button.state(state)

    def _forget(self, button: ttk.Button) -> None:
        del self._buttons[button]
        self._shown.pop(button, None)

    def _is_ignored(self, is_repeat: bool) -> bool:
        if not is_repeat:
            self._ignoring_repeats = False
        return self._ignoring_repeats

    def _actions_for(self, press: Press) -> list[UserAction]:
        for names in press.meanings:
            if known := [name for name in names if name in self._by_key]:
                free = [name for name in known if not keys.belongs_to(press.widget, name)]
                return [action for name in free for action in self._by_key[name]]
        return []

    def _on_key(self, press: Press) -> bool:
        if self._is_ignored(press.is_repeat):
            return False
        if self._is_holding and ["Escape"] not in press.meanings:
            actions = self._actions_for(press)
            if any(not action.anytime or self._waiting for action in actions):
                if not press.is_repeat:  # or a held key would run on long after it was let go
                    self._waiting.append(press)
                return True
        return self._obey(press)

    def _obey(self, press: Press) -> bool:
        for action in self._actions_for(press):
            if self.is_enabled(action):
                self._ignoring_repeats = action.once
                self.perform(action)
                return True
        is_typed = press.char.isalnum() and not keys.belongs_to(press.widget, press.char)
        if is_typed and self.on_other_key is not None:
            self.on_other_key(press.char)
        return False
