"""The real keyboard: where its keys are, what its layout calls them, and which is being held."""

from __future__ import annotations

import sys
import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from coursework.ui.look.theme import platform_of
from coursework.ui.shell import keys

if sys.platform == "win32":
    import ctypes

# What is at each place on a US keyboard. A PC numbers its places in rows, and macOS in no order.
PC_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl", 44: "zxcvbnm,./"}
PC_PLACES = {first + n: key for first, row in PC_ROWS.items() for n, key in enumerate(row)}
MAC_PLACES = dict(enumerate("asdfhgzxcv§bqweryt123465=97-80]ou[ip⏎lj'k;\\,/nm."))
X11_OFFSET = 8  # what X11 adds to a PC's numbers
X11_RETURN = 36

SHIFT, CONTROL = 0x1, 0x4  # bits of an event's state
COMMAND = {"x11": CONTROL, "win32": CONTROL, "aqua": 0x8}
ALT = {"x11": 0x8, "win32": 0x20000, "aqua": 0x10}
LONGEST_REPEAT_DELAY = 1100  # milliseconds before a held key starts to repeat


class Press(NamedTuple):
    widget: tk.Misc
    char: str  # what it would type, or "" if it is a shortcut
    meanings: list[list[str]]  # its names as an action's key, the best match first
    is_repeat: bool


class Keyboard:
    """It hears every key in the program, and passes it to the listener of the key's window."""

    def __init__(self, root: tk.Tk) -> None:
        self.platform = platform_of(root)
        self.listeners: dict[tk.Misc, Callable[[Press], bool]] = {}
        self._letters: dict[str, str] = {}  # what this layout has at each place
        self._has_places = True
        self._held = (0, 0)  # only the last key pressed can repeat: its code, and the time
        self._released_at: int | None = None
        root.bind_all("<Key>", self._on_press)
        root.bind_all("<KeyRelease>", self._on_release)

    def label(self, key: str) -> str:
        if key.startswith("Position "):
            key = self._letters.get(key[-1], key[-1])
        return keys.label(key, self.platform)

    def learn_layout(self, window: tk.Misc, places: str) -> bool:
        """Ask Tk what is at some places, which works only with the focus. Say if it is news."""
        before = dict(self._letters)
        if self.platform == "aqua":  # its letters are learnt as they are pressed
            return False
        codes = [X11_RETURN] if self.platform == "x11" else []
        for code in codes + [self._code_at(n) for n, key in PC_PLACES.items() if key in places]:
            window.event_generate("<KeyRelease>", keycode=code)  # a release types nothing
        return self._letters != before

    def is_repeat(self, event: tk.Event[tk.Misc]) -> bool:
        """Is this press only the echo of a key that is being held down?"""
        code, pressed_at = self._held
        if event.time == 0 or self._physical(event) != code:  # generated events have no time
            return False
        if self._released_at is not None:  # X11 and macOS send a release along with each repeat
            return self._released_at == event.time
        # Windows sends none. The time limit is for a release that went to another program.
        return self.platform != "aqua" and 0 <= event.time - pressed_at < LONGEST_REPEAT_DELAY

    def note_press(self, event: tk.Event[tk.Misc]) -> None:
        """A binding that stops a press from reaching the Keyboard must report it here."""
        self._held, self._released_at = (self._physical(event), event.time), None

    def meanings(self, event: tk.Event[tk.Misc]) -> list[list[str]]:
        state, platform = int(event.state), self.platform
        if state & ALT[platform]:
            return []
        prefix = "Mod+" if state & COMMAND[platform] else ""
        if platform == "aqua" and state & CONTROL:
            prefix += "Control+"
        place = self._place_of(event)
        names = [keys.names_of(event.keysym, platform)]
        if place:
            names.insert(0, [f"Position {place}"])
            # Russian has no Latin letters, and AZERTY has its digits behind Shift.
            if not is_ascii(event) or (place.isdigit() and not state & SHIFT):
                names.append(keys.names_of(place, platform))
        prefixes = [f"{prefix}Shift+", prefix] if state & SHIFT else [prefix]
        return [[start + name for name in group] for start in prefixes for group in names]

    def _on_press(self, event: tk.Event[tk.Misc]) -> str | None:
        is_repeat = self.is_repeat(event)
        self.note_press(event)
        widget = event.widget
        if not isinstance(widget, tk.Misc):  # a menu or a file dialog, which Tk made by itself
            return None
        is_shortcut = int(event.state) & (CONTROL | COMMAND[self.platform] | ALT[self.platform])
        press = Press(widget, "" if is_shortcut else event.char, self.meanings(event), is_repeat)
        if not is_ascii(event):
            edit_by_position(press)
        listener = self.listeners.get(widget.winfo_toplevel())
        return "break" if listener is not None and listener(press) else None

    def _on_release(self, event: tk.Event[tk.Misc]) -> None:
        if event.time != 0 and self._physical(event) == self._held[0]:
            self._released_at = event.time
        if self.platform == "x11" and event.keycode == X11_RETURN:
            self._has_places = event.keysym == "Return"  # XQuartz and some VNC servers differ
        place = self._place_of(event)
        if place.isalpha() and is_ascii(event) and not int(event.state) & SHIFT:
            letter = chr(event.keysym_num).lower()
            is_news = letter != self._letters.get(place, place)
            self._letters[place] = letter
            if is_news and event.time != 0 and isinstance(event.widget, tk.Misc):
                event.widget.event_generate("<<LayoutChanged>>", when="tail")

    def _physical(self, event: tk.Event[tk.Misc]) -> int:
        """On macOS the rest of a keycode holds Shift and the character, which can change."""
        return event.keycode >> 24 & 0xFF if self.platform == "aqua" else event.keycode

    def _place_of(self, event: tk.Event[tk.Misc]) -> str:
        """What a US keyboard has where this key is, or ""."""
        code = self._physical(event)
        if self.platform == "aqua":
            return MAC_PLACES.get(code, "")
        if event.keysym.startswith("KP_"):
            return ""
        if not self._has_places:
            return event.keysym.lower() if len(event.keysym) == 1 else ""
        if sys.platform == "win32":  # its keycodes follow the layout, and its scan codes do not
            is_keypad = 0x60 <= code <= 0x6F
            code = 0 if is_keypad else ctypes.windll.user32.MapVirtualKeyW(code, 0)
        else:
            code -= X11_OFFSET
        return PC_PLACES.get(code, "")

    def _code_at(self, place: int) -> int:
        if sys.platform == "win32":
            return int(ctypes.windll.user32.MapVirtualKeyW(place, 1))
        return place + X11_OFFSET


def is_ascii(event: tk.Event[tk.Misc]) -> bool:
    return isinstance(event.keysym_num, int) and ord(" ") < event.keysym_num <= ord("~")


def edit_by_position(press: Press) -> None:
    """Tk's own Copy, Paste and the like know only Latin letters."""
    for letter, virtual_event in keys.EDITING_LETTERS.items():
        if [f"Mod+{letter}"] in press.meanings:
            press.widget.event_generate(virtual_event)
