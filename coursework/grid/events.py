"""Tk's events, told to a board's listener as squares and the names of keys, and a board's timer."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable, Iterator

from coursework.core.geometry import Coordinate
from coursework.grid.checks import check_listener
from coursework.ui.look.theme import platform_of
from coursework.ui.timers import Timer

# The methods that a listener may have, with their parameters. It needs at least one.
EVENTS = {
    "square_clicked": ("square",),
    "square_right_clicked": ("square",),
    "square_dragged": ("square",),  # each further square that is crossed with the button down
    "drag_ended": (),
    "key_pressed": ("key",),
}
SHORTCUT = {"x11": 0x4 | 0x8, "win32": 0x4 | 0x20000, "aqua": 0x4 | 0x8}  # Ctrl, Alt or Command
MODIFIERS = ("Shift", "Control", "Alt", "Meta", "Super", "Win", "Caps", "Num", "ISO_Level")


class Events:
    def __init__(
        self, canvas: tk.Canvas, square_at: Callable[[int, int], Coordinate | None]
    ) -> None:
        self._canvas = canvas
        self._square_at = square_at
        self._listener: object = None
        self._last: Coordinate | None = None  # where the button was last seen down
        self._hears_keys = False
        self._timer = Timer(canvas)
        self._tick: Callable[[], None] | None = None
        canvas.bind("<Button-1>", self.on_click)
        canvas.bind("<B1-Motion>", self._on_drag)
        canvas.bind("<ButtonRelease-1>", self._on_release)
        canvas.bind("<<ContextMenu>>", self._on_right_click)  # its button differs by platform
        canvas.bind("<Destroy>", lambda _: self.set_listener(None), add=True)

    def set_listener(self, listener: object) -> None:
        if listener is not None:
            check_listener(listener, EVENTS)
        self._listener = listener
        if hasattr(listener, "key_pressed") and not self._hears_keys:
            # The window hears its keys wherever the focus is, so nobody need click the board first.
            self._canvas.winfo_toplevel().bind("<Key>", self._on_key, add=True)
            self._hears_keys = True

    def _tell(self, event: str, *arguments: object) -> None:
        if method := getattr(self._listener, event, None):
            method(*arguments)

    def on_click(self, event: tk.Event[tk.Canvas]) -> None:
        self._canvas.winfo_toplevel().focus_set()  # take the keys back from any text field
        square = self._square_at(event.x, event.y)
        self._last = square
        if square is not None:
            self._tell("square_clicked", square)

    def _on_right_click(self, event: tk.Event[tk.Canvas]) -> None:
        if square := self._square_at(event.x, event.y):
            self._tell("square_right_clicked", square)

    def _on_drag(self, event: tk.Event[tk.Canvas]) -> None:
        square = self._square_at(event.x, event.y)
        if square is not None and self._last is not None:
            last, self._last = self._last, square
            for crossed in squares_after(last, square):
                self._tell("square_dragged", crossed)

    def _on_release(self, _event: tk.Event[tk.Canvas]) -> None:
        self._last = None
        self._tell("drag_ended")

    def _on_key(self, event: tk.Event[tk.Misc]) -> None:
        if self._listener is None or isinstance(event.widget, tk.Entry | tk.Text | tk.Spinbox):
            return
        is_shortcut = int(event.state) & SHORTCUT[platform_of(self._canvas)]
        if not is_shortcut and not event.keysym.startswith(MODIFIERS):
            self._tell("key_pressed", name_of_key(event))

    def start_timer(self, seconds: float, function: Callable[[], object]) -> None:
        """The wait starts after each call, so a slow function still lets the window be painted."""
        milliseconds = max(1, round(seconds * 1000))

        def tick() -> None:
            function()
            if self._tick is tick:  # the function has not stopped the timer, or started another
                self._timer.start(milliseconds, tick)

        self._tick = tick
        self._timer.start(milliseconds, tick)

    def stop_timer(self) -> None:
        self._tick = None
        self._timer.cancel()


def name_of_key(event: tk.Event[tk.Misc]) -> str:
    """What a key types, in lower case, or else Tk's name for it: "a", "+", "Left", "space"."""
    if event.char.strip() and event.char.isprintable():
        return event.char.lower()
    return "Return" if event.keysym == "KP_Enter" else event.keysym.removeprefix("KP_")


def squares_after(start: Coordinate, end: Coordinate) -> Iterator[Coordinate]:
    """The squares along a straight line. A quick drag skips over several between events."""
    rows, cols = end.row - start.row, end.col - start.col
    steps = max(abs(rows), abs(cols))
    for step in range(1, steps + 1):
        yield Coordinate(
            start.row + round(rows * step / steps), start.col + round(cols * step / steps)
        )
