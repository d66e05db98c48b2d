"""The names by which actions ask for keys, and their labels for people.

A key is a Tk keysym ("F5", "Left", "q"), a keypad key ("Keypad 7"), or the key in the place that a
letter has on a US keyboard ("Position q"). It may follow "Shift+" or "Mod+", which is Command on
macOS and Ctrl everywhere else.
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
SIGNS = {
    "/": "slash", "*": "asterisk", "+": "plus", "-": "minus", "=": "equal",
    ",": "comma", ".": "period", "[": "bracketleft", "]": "bracketright", " ": "space",
}  # fmt: skip
LABELS = {name: sign for sign, name in SIGNS.items()} | {
    "Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "Prior": "Page Up", "Next": "Page Down",
    "space": "Space", "Return": "Enter", "Escape": "Esc", "BackSpace": "Backspace",
}  # fmt: skip
KEYPAD_SIGNS = {
    "KP_Divide": "slash", "KP_Multiply": "asterisk", "KP_Add": "plus", "KP_Subtract": "minus",
    "KP_Enter": "Return",
}  # fmt: skip
# What the keypad's digits become when NumLock is off. X11 puts "KP_" before each.
WITHOUT_NUMLOCK = {
    "Home": "7", "Up": "8", "Prior": "9",
    "Left": "4", "Begin": "5", "Clear": "5", "Right": "6",
    "End": "1", "Down": "2", "Next": "3",
}  # fmt: skip
SCROLLING_KEYS = ("Up", "Down", "Left", "Right", "Prior", "Next", "Home", "End")
# With Ctrl or Command, these edit a text field. The letters are given with the event that Tk uses.
EDITING_LETTERS = {
    "a": "<<SelectAll>>", "c": "<<Copy>>", "v": "<<Paste>>", "x": "<<Cut>>",
    "z": "<<Undo>>", "y": "<<Redo>>",
}  # fmt: skip
EDITING_KEYS = (*EDITING_LETTERS, "BackSpace", "Delete", "Insert", *SCROLLING_KEYS)


def names_of(keysym: str, platform: str) -> list[str]:
    """The names that a keysym answers to."""
    bare = keysym.removeprefix("KP_")
    if bare.isdigit():
        return [bare, f"Keypad {bare}"]
    if bare in WITHOUT_NUMLOCK and (bare != keysym or platform == "win32"):
        return [keysym, f"Keypad {WITHOUT_NUMLOCK[bare]}"]
    if len(keysym) == 1:  # Caps Lock changes a letter, and Tk 9 gives a sign in place of its name
        return [SIGNS.get(keysym, keysym.lower())]
    return [KEYPAD_SIGNS.get(keysym, keysym)]


def label(key: str, platform: str) -> str:
    *modifiers, name = key.split("+")
    command = "Command" if platform == "aqua" else "Ctrl"
    name = LABELS.get(name, name.removeprefix("Keypad ").capitalize())
    return "+".join([*modifiers, name]).replace("Mod", command)


def belongs_to(widget: tk.Misc, key: str) -> bool:
    """Does the widget that has the focus use this key itself? Tk tells its window all the same."""
    name = key.rpartition("+")[2]
    if isinstance(widget, ttk.Entry):
        is_function_key = name[0] == "F" and name[1:].isdigit()
        return name in EDITING_KEYS if key.startswith("Mod+") else not is_function_key
    if isinstance(widget, tk.Text):
        return key in SCROLLING_KEYS
    return isinstance(widget, (ttk.Button, ttk.Menubutton)) and key in ("space", "Return")
