"""An action is declared once, and its menu item, button, keys and line of Help are made from it."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

from coursework.ui.look.theme import platform_of
from coursework.ui.shell import keys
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
        self.platform = platform_of(window)
        self.keyed: list[UserAction] = []
        self._window = window
        self._attempt = attempt
        self._is_busy = is_busy
        self._by_sequence: dict[str, list[tuple[str, UserAction]]] = {}
        self._buttons: dict[ttk.Button, UserAction] = {}
        self._shown: dict[ttk.Button, tuple[str, str]] = {}
        self._held = keys.HeldKeys(window)
        self._ignoring_repeats = False

    def is_enabled(self, action: UserAction) -> bool:
        return (action.anytime or not self._is_busy()) and action.when()

    def perform(self, action: UserAction) -> None:
        if self.is_enabled(action):
            self._attempt(action.run, action.passive)

    def bind(self, *actions: UserAction) -> None:
        """Make the actions' keys work. Of several that share a key, the first enabled one runs."""
        for action in actions:
            if action.keys and action not in self.keyed:
                self.keyed.append(action)
                for key in action.keys:
                    self._bind_key(key, action)

    def key_labels(self, action: UserAction) -> list[str]:
        return list(dict.fromkeys(keys.label(key, self.platform) for key in action.keys))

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
        self._buttons[button] = action
        self.bind(action)
        return button

    def entry(
        self, parent: tk.Misc, on_enter: UserAction, on_escape: Callable[[], object]
    ) -> ttk.Entry:
        def on_key(event: tk.Event[tk.Misc]) -> str | None:
            if self._is_ignored(event):
                return "break"
            if event.keysym in ("Return", "KP_Enter"):
                self.perform(on_enter)
            elif event.keysym == "Escape":
                on_escape()
            else:
                return None
            return "break"

        entry = TextField(parent, width=6)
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

    def _bind_key(self, key: str, action: UserAction) -> None:
        for sequence in keys.sequences(key, self.platform):
            if sequence not in self._by_sequence:
                self._by_sequence[sequence] = []
                self._window.bind(sequence, partial(self._on_key, sequence))
            self._by_sequence[sequence].append((key, action))

    def _is_ignored(self, event: tk.Event[tk.Misc]) -> bool:
        is_repeat = self._held.press(event)
        if not is_repeat:
            self._ignoring_repeats = False
        return self._ignoring_repeats

    def _on_key(self, sequence: str, event: tk.Event[tk.Misc]) -> str | None:
        if self._is_ignored(event):
            return None
        for key, action in self._by_sequence[sequence]:
            if keys.is_meant_for_window(key, event, self.platform) and self.is_enabled(action):
                self._ignoring_repeats = action.once
                self.perform(action)
                return "break"
        return None
