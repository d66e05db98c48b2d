"""Keys: from the names that actions use, to Tk's event sequences and to labels for people.

A key is a Tk keysym ("F5", "Left", "q") or a keypad key ("Keypad 7"). It may follow "Shift+" or
"Mod+", which is Command on macOS and Ctrl everywhere else.
"""

from __future__ import annotations

import tkinter as tk
from tkinter import ttk

from coursework.core.geometry import Direction

ARROWS = {
    Direction.NORTH: "Up",
    Direction.SOUTH: "Down",
    Direction.EAST: "Right",
    Direction.WEST: "Left",
}
UNDO = ("Mod+z",)
REDO = ("Mod+Shift+z", "Mod+y")
# What the keypad's digits become when NumLock is off.
WITHOUT_NUMLOCK = {
    "7": "Home", "8": "Up", "9": "Prior",
    "4": "Left", "5": "Begin", "6": "Right",
    "1": "End", "2": "Down", "3": "Next",
}  # fmt: skip
ALSO_KNOWN_AS = {
    "slash": ["KP_Divide"],
    "asterisk": ["KP_Multiply"],
    "plus": ["KP_Add"],
    "minus": ["KP_Subtract"],
    "Return": ["KP_Enter"],
    **{digit: [f"KP_{digit}"] for digit in "0123456789"},
}
LABELS = {
    "Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Prior": "Page Up", "Next": "Page Down",
    "space": "Space", "Return": "Enter", "Escape": "Esc", "BackSpace": "Backspace",
    "slash": "/", "asterisk": "*", "plus": "+", "minus": "-", "equal": "=",
    "comma": ",", "period": ".", "bracketleft": "[", "bracketright": "]",
}  # fmt: skip

# The bits of an event's state that mean Ctrl, Alt or Command, on each of Tk's platforms.
SHORTCUT_MODIFIERS = {"x11": 0x4 | 0x8, "win32": 0x4 | 0x20000, "aqua": 0x4 | 0x8 | 0x10}
SCROLLING_KEYS = ("Up", "Down", "Left", "Right", "Prior", "Next", "Home", "End")


def sequences(key: str, platform: str) -> list[str]:
    """Every event sequence by which a key can arrive."""
    *modifiers, name = key.split("+")
    command = "Command" if platform == "aqua" else "Control"
    prefix = "".join(f"{modifier}-" for modifier in modifiers).replace("Mod", command)
    return [f"<{prefix}Key-{keysym}>" for keysym in keysyms(name, platform)]


def keysyms(name: str, platform: str) -> list[str]:
    if name.startswith("Keypad "):
        digit = name[-1]
        unlocked = WITHOUT_NUMLOCK[digit]
        extra = {"x11": [f"KP_{unlocked}"], "win32": [unlocked.replace("Begin", "Clear")]}
        return keysyms(digit, platform) + extra.get(platform, [])
    if len(name) == 1 and name.isalpha():
        return [name.lower(), name.upper()]  # Caps Lock changes the keysym
    return [name, *ALSO_KNOWN_AS.get(name, [])]


def label(key: str, platform: str) -> str:
    *modifiers, name = key.split("+")
    command = "Command" if platform == "aqua" else "Ctrl"
    name = LABELS.get(name, name.removeprefix("Keypad ").capitalize())
    return "+".join([*modifiers, name]).replace("Mod", command)


def is_meant_for_window(key: str, event: tk.Event[tk.Misc], platform: str) -> bool:
    """Tk offers a window every key, even one that is part of a shortcut or is being typed."""
    if key.startswith("Mod+"):
        return True
    if int(event.state) & SHORTCUT_MODIFIERS[platform]:
        return False
    if isinstance(event.widget, ttk.Entry):
        return key[0] == "F" and key[1:].isdigit()
    if isinstance(event.widget, tk.Text):
        return key not in SCROLLING_KEYS
    if isinstance(event.widget, (ttk.Button, ttk.Menubutton)):
        return key not in ("space", "Return")
    return True


class HeldKeys:
    """Tells a key that is repeating because it is held down from one that was pressed afresh."""

    def __init__(self, window: tk.Misc) -> None:
        self._window = window
        self._down: set[int] = set()
        self._last_release = (0, 0)
        window.bind("<KeyRelease>", self._release, add=True)
        window.bind("<FocusOut>", self._leave, add=True)

    def press(self, event: tk.Event[tk.Misc]) -> bool:
        """Note a press, and say whether it is a repeat."""
        # Windows and macOS repeat only the press. X11 sends a release too, at the same instant.
        repeat = event.keycode in self._down or self._last_release == (event.keycode, event.time)
        self._down.add(event.keycode)
        return repeat and event.time != 0  # an event made by a program has no time, and no finger

    def _leave(self, _event: tk.Event[tk.Misc]) -> None:
        """The release will go to another window, unless the focus is still within this one."""
        if not str(self._window.tk.call("focus")).startswith(str(self._window)):
            self._down.clear()

    def _release(self, event: tk.Event[tk.Misc]) -> None:
        self._down.discard(event.keycode)
        self._last_release = (event.keycode, event.time)
